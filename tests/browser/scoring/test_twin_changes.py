"""Python and the twin follow the same seeded sequences of changes, and agree after every step."""

import json
import random
from collections import Counter
from itertools import product

from scorekeeper.scoring import ConflictError, Match, parse_match, score
from tests.browser.support.table import load_test_module
from tests.support.nonsense import LENGTH
from tests.support.random_changes import PLAIN_FIELDS, attempt, random_steps

# The last few reach refusals that the others miss.
SEEDS, STEPS = (*range(27 * LENGTH), 46, 61, 70), 40
# Unless the sequences reach these, agreeing on them shows little.
MUST_COME_UP = {
    "changed_meanwhile",
    "struck_over_edit",
    "struck_meanwhile",
    "removed_over_edit",
    "typed_over_bids",
    "not_last_hand",
    "hand_skipped",
    "hand_left_open",
    "first_hand_has_bids",
    "tricks_do_not_add_up",
    "start_bags_over_limit",
}
MO, CHARGE = {"side": 0, "key": "little_mo"}, {"side": 0, "key": "misdeal"}
# A hand that leaves room for the cell, and the cell's values.
CELLS = {
    "dealer": ({}, [0, 1]),
    "void": ({"bids": [4, 4]}, [True]),
    "last": ({"bids": [4, 4]}, [True]),
    "points": ({}, [[60, -70], [60, 70]]),
    "bids": ({}, [[each, None] for each in (5, 6, [2, None], [None, 3], [2, 3], ["nil", 3])]),
    "tricks": (
        {"bids": [4, 4]},
        [[6, None], [None, 7], [6, 7], [7, 6], [[2, 4], 7], [[2, None], None]],
    ),
    "specials": (
        {},
        [[MO], [MO | {"made": True}], [MO | {"made": False}], [MO | {"key": "boston"}]],
    ),
    "penalties": ({}, [[CHARGE], [CHARGE, CHARGE], [CHARGE | {"side": 1}]]),
}


def follow(page, first, steps):
    script, known = [], first
    for step in steps:
        news = None if step.stored is known else step.stored.to_json()
        script.append(
            {
                "change": step.change,
                "isQueued": step.is_queued,
                "stored": news,
                "waiting": step.waiting,
            }
        )
        known = step.stored
    run = "(given) => JSON.stringify(test.follow(...JSON.parse(given)))"
    return json.loads(page.evaluate(run, json.dumps([first.to_json(), script])))


def facts(match):
    """A match's JSON without its blanks, which each side spells in its own way."""

    def plain(entry):
        return None if isinstance(entry, list) and set(entry) == {None} else entry

    def hand_facts(hand):
        said = {key: value for key, value in hand.items() if value or key == "dealer"}
        for kind in {"bids", "tricks"} & said.keys():
            said[kind] = plain(
                [tuple(each) if isinstance(each, list) else each for each in map(plain, said[kind])]
            )
        return {key: value for key, value in said.items() if value is not None}

    teams = match.get("teams") or []
    rest = {"teams": any(teams) and teams} | {field: match.get(field) for field in PLAIN_FIELDS}
    return match | rest | {"hands": [hand_facts(hand) for hand in match["hands"]]}


def are_contradictory_rules(step):
    """Only the server checks one setting against another, which no screen with a twin edits."""
    return step.change.get("field") == "rules" and getattr(step.outcome, "code", "") == "illegal"


def assert_same_outcome(ours, its, where):
    if isinstance(ours, Match):
        assert its.get("code") is None, where
        assert facts(its["match"]) == facts(ours.to_json()), where
        return
    is_conflict = isinstance(ours, ConflictError)
    assert (its.get("code"), its.get("conflict")) == (ours.code, is_conflict), where
    # A conflict is shown as two versions, so the twin does not word it in full.
    assert is_conflict or its["error"] == str(ours), where


def test_both_agree_after_every_change_of_a_sequence(page):
    page.goto("/healthz")
    load_test_module(page, "following.js")
    codes, shows = Counter(), None
    for seed in SEEDS:
        first, steps = random_steps(random.Random(seed), STEPS)
        for number, (step, twin) in enumerate(zip(steps, follow(page, first, steps), strict=True)):
            where = f"seed {seed}, step {number}: {step.change}"
            if not are_contradictory_rules(step):
                assert_same_outcome(step.outcome, twin["outcome"], where)
                codes[twin["outcome"].get("code")] += 1
            if twin["shows"] or step.shown is not steps[number - 1].shown:
                shows = twin["shows"] or shows
                assert facts(shows[0]) == facts(step.shown.to_json()), where
                assert shows[1] == score(step.shown).to_json(), where
    assert MUST_COME_UP - codes.keys() == set()
    assert codes[None] > codes.total() / 3


def test_both_merge_every_three_versions_of_one_cell_alike(page):
    """Chance seldom brings three given versions together. Each sender also edits elsewhere."""
    cases = []
    for cell, (around, values) in CELLS.items():
        versions = [around, *(around | {cell: value} for value in values)]
        for was, theirs, mine in product(versions, repeat=3):
            theirs, mine = (
                hand | {"adjustments": [{"side": side, "points": 5}]}
                for side, hand in enumerate((theirs, mine))
            )
            stored = parse_match({"rules": "family", "hands": [theirs]})
            cases.append((stored, {"hand": 1, "was": was, "now": mine}))
    page.goto("/healthz")
    run = """async (cases) => {
      const { applyChange } = await import("/static/any/js/scoring/changes.js");
      return JSON.stringify(JSON.parse(cases).map((each) => applyChange(...each)));
    }"""
    sent = json.dumps([(stored.to_json(), change) for stored, change in cases])
    for (stored, change), its in zip(cases, json.loads(page.evaluate(run, sent)), strict=True):
        assert_same_outcome(attempt(stored, change), its, f"{stored.hands[0].to_json()} {change}")
