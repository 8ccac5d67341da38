"""Seeded evenings of three phones that lose their signal, over a network that is at fault too."""

from collections import Counter

import pytest

from tests.browser.support.simulation.oracle import cells, judge
from tests.browser.support.table import load_test_module
from tests.support.clients import NAMES
from tests.support.nonsense import LENGTH

TRUTH = [
    {"bids": [[3, 3], [4, 2]], "tricks": [7, 6]},
    {"bids": [["nil", 4], [3, 3]], "tricks": [[0, 5], 8]},
    {"bids": [[2, 2], [4, 4]], "tricks": [5, 8]},
]
# Entries that no longer fit and are entered over, and hands that move along onto one another.
RARE_SEEDS = (7002, 7016, 7064, 7070)
EVENINGS = 5


@pytest.fixture
def simulate(blank_member, script):
    page = blank_member()
    page.goto("/healthz")
    load_test_module(page, "simulation/schedule.js")

    def run(seeds, careless, rarely=0):
        for seed in seeds:
            print(f"seed {seed}")
            rules = {"preset": "family", "end": {"target": 100 if seed % 3 else 200}}
            view = script.create(players=NAMES, rules=rules, hands=TRUTH[: seed % 2])
            given = [seed, view, TRUTH, careless, rarely]
            yield judge(page.evaluate("(given) => test.simulate(...given)", given))

    return run


def test_phones_that_agree_are_never_asked_or_told(simulate):
    truth, faults = (
        cells({"hands": TRUTH * 3, "players": NAMES, "start": [{"score": 0}] * 2}),
        set(),
    )
    for evening in simulate(range(3 * LENGTH), careless=False):
        assert evening.events["chose"] == []
        assert not any(screen["sentences"] for screen in evening.events["saw"])
        for state in evening.events["stored"]:
            assert state["cells"].items() <= truth.items()
        faults |= {fault["name"] for fault in evening.events["fault"]}
    assert faults == {"dropped", "repeated", "delayed", "lost", "reload"}


@pytest.mark.parametrize("batch", range(1, 1 + LENGTH))
def test_nothing_is_changed_or_dropped_unless_someone_who_saw_it_chose_that(simulate, batch):
    counts = Counter()
    for evening in simulate(range(1000 * batch, 1000 * batch + EVENINGS), careless=True):
        counts.update(
            questions=len(evening.events["chose"]),
            rematches=len(evening.states) - 1,
            offline_entries=sum(each["isOffline"] for each in evening.events["did"]),
            rule_notices=sum("rules" in screen for screen in evening.events["saw"]),
            other_notices=sum(bool(screen["sentences"]) for screen in evening.events["saw"]),
        )
    assert min(counts.values()) >= 3, counts


def test_the_same_holds_with_typed_scores_last_hands_and_forfeits(simulate):
    stored = set()
    for evening in simulate(range(8000, 8000 + 3 * LENGTH), careless=True, rarely=0.3):
        for state in evening.events["stored"]:
            stored |= {cell[-1] for cell in state["cells"]} | {state["match"].get("ended")}
    assert stored >= {"points", "last", "forfeit 1"}


def test_the_same_holds_in_rare_tangles(simulate):
    assert all(evening.events["did"] for evening in simulate(RARE_SEEDS, careless=True))
