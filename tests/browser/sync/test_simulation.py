"""200 seeded schedules of delayed, dropped, repeated and reordered requests, and reloads."""

import json
from collections import Counter

import pytest
from sqlalchemy import select

from scorekeeper.store.database import db
from scorekeeper.store.models import LogEntry
from tests.browser.support.table import load_test_module

TRUTH = [
    {"bids": [[3, 3], [4, 2]], "tricks": [7, 6]},
    {"bids": [["nil", 4], [3, 3]], "tricks": [[0, 5], 8]},
    {"bids": [[2, 2], [4, 4]], "tricks": [5, 8]},
]
SCHEDULES_EACH = 50


@pytest.fixture
def simulate(app, new_member, script):
    page = new_member()
    page.goto("/healthz")
    load_test_module(page, "simulation.js")

    def run(seed, careless):
        view = script.create()
        given = [seed, view, TRUTH, careless]
        outcome = json.loads(page.evaluate("(given) => test.simulate(...given)", given))
        with app.app_context():
            sent = select(LogEntry).where(LogEntry.change_id.in_(outcome["entries"]))
            log = db.session.scalars(sent).all()
        final = script.view(view["id"])
        assert outcome["sheets"] == [final["sheet"]] * 3, f"seed {seed}"
        assert_each_entry_counted_once_or_was_shown(outcome, log, seed)
        return outcome, final["match"]["hands"]

    return run


def cells(hand):
    """A hand's filled cells, by where they are."""
    hand = hand or {}
    found = {("note", each["note"]): True for each in hand.get("adjustments", [])}
    assert len(found) == len(hand.get("adjustments", [])), "an adjustment was doubled"
    for kind in ("bids", "tricks"):
        for side, entry in enumerate(hand.get(kind) or []):
            parts = enumerate(entry) if isinstance(entry, list) else [("side", entry)]
            found |= {(kind, side, part): value for part, value in parts if value is not None}
    return found | ({"void": True} if hand.get("void") else {})


def assert_each_entry_counted_once_or_was_shown(outcome, log, seed):
    logged = Counter(entry.change_id for entry in log)
    # Undoing an entry that only agreed with another phone's has nothing to take back.
    idle = {entry.change_id for entry in log if entry.before == entry.after}
    for entry_id, entry in outcome["entries"].items():
        is_excused = entry_id in outcome["disputed"] or entry.get("about") in idle
        assert logged[entry_id] == 1 or is_excused, f"seed {seed}"
    for entry in log:
        change = outcome["entries"][entry.change_id]
        was, now, before, after = map(
            cells, (change["was"], change["now"], entry.before, entry.after)
        )
        for cell in {*was, *now, *before, *after}:
            if was.get(cell) == now.get(cell):
                assert after.get(cell) == before.get(cell), f"seed {seed}: {cell} was disturbed"
            else:
                assert after.get(cell) == now.get(cell), f"seed {seed}: {cell} did not take effect"
                seen = (was.get(cell), now.get(cell))
                assert before.get(cell) in seen, f"seed {seed}: {cell} was overwritten"


@pytest.mark.parametrize("first_seed", [0, SCHEDULES_EACH])
def test_phones_that_agree_never_see_a_conflict(simulate, first_seed):
    faults = Counter()
    for seed in range(first_seed, first_seed + SCHEDULES_EACH):
        outcome, hands = simulate(seed, careless=False)
        assert outcome["disputed"] == [], f"seed {seed}"
        assert sum(len(hand.get("adjustments", [])) for hand in hands) == outcome["notes"]
        for hand, truth in zip(hands, TRUTH, strict=False):
            assert cells(hand | {"adjustments": []}).items() <= cells(truth).items(), f"seed {seed}"
        faults.update(outcome["faults"])
    assert min(faults.values()) >= SCHEDULES_EACH


@pytest.mark.parametrize("first_seed", [2 * SCHEDULES_EACH, 3 * SCHEDULES_EACH])
def test_phones_that_disagree_lose_nothing_silently(simulate, first_seed):
    ways = set()
    for seed in range(first_seed, first_seed + SCHEDULES_EACH):
        outcome, _ = simulate(seed, careless=True)
        ways.update(outcome["ways"])
    assert ways == {"keepTheirs", "useMine", "addMyOthers", "addAsNext"}
