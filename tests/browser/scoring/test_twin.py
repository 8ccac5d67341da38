"""The JavaScript scoring, in a real browser, against the worked cases and against Python."""

import json
import random

import pytest

from scorekeeper.scoring import (
    ConflictError,
    ScoringError,
    apply_change,
    parse_change,
    parse_match,
    parse_rules,
    score,
    words,
)
from scorekeeper.scoring.merge import same_hand
from tests.support.cases import REFUSED, SCORED, assert_sheet_says
from tests.support.random_matches import random_hand, random_match


@pytest.fixture
def twin(page):
    """Calls one exported function once for each list of arguments."""
    page.goto("/healthz")

    def call(module, name, calls):
        run = """async ([module, name, calls]) => {
          const exported = (await import(`/static/any/js/scoring/${module}.js`))[name];
          return JSON.stringify(JSON.parse(calls).map((given) => exported(...given)));
        }"""
        return json.loads(page.evaluate(run, [module, name, json.dumps(calls)]))

    return call


def test_the_twin_passes_the_worked_cases(twin):
    matches = [[parse_match(case["match"]).to_json()] for case in SCORED]
    assert twin("check", "firstFault", matches) == [None] * len(SCORED)
    for case, sheet in zip(SCORED, twin("fold", "score", matches), strict=True):
        assert_sheet_says(sheet, case["expect"])


def test_the_twin_refuses_the_same_hands(twin):
    # Rules reach the twin only after the server has read them, so it never refuses those.
    cases = [case for case in REFUSED if case["refused"]["hand"]]
    matches = [
        [parse_match(case["match"] | {"hands": []}).to_json() | {"hands": case["match"]["hands"]}]
        for case in cases
    ]
    faults = twin("check", "firstFault", matches)
    assert [fault["hand"] for fault in faults] == [case["refused"]["hand"] for case in cases]


def test_both_give_the_same_sheet_for_random_matches(twin):
    matches = [parse_match(random_match(random.Random(seed))) for seed in range(1500)]
    sheets = twin("fold", "score", [[match.to_json()] for match in matches])
    for seed, (match, sheet) in enumerate(zip(matches, sheets, strict=True)):
        assert sheet == score(match).to_json(), f"seed {seed}"


def test_both_write_money_alike(twin):
    amounts = [[1200, "$"], [5, "€"], [123456750, "kr"], [100, ""]]
    assert twin("words", "money", amounts) == ["$12", "€0.05", "kr 1,234,567.50", "1"]
    assert twin("words", "money", amounts) == [words.money(*amount) for amount in amounts]


def partly(rng, hand, other):
    """Some of a hand's cells, with now and then one from another deal."""

    def thin(entry):
        if isinstance(entry, list) and rng.random() < 0.15 and str not in map(type, entry):
            return sum(entry)
        if isinstance(entry, list):
            return [cell if rng.random() < 0.8 else None for cell in entry]
        return entry if rng.random() < 0.8 else None

    kept = {key: value for key, value in hand.items() if rng.random() < 0.8}
    kept |= {key: value for key, value in other.items() if rng.random() < 0.1}
    for key in {"bids", "tricks"} & kept.keys():
        if rng.random() < 0.6:
            kept[key] = [thin(entry) for entry in kept[key]]
    return kept | ({"void": True} if rng.random() < 0.05 else {})


def random_changes(count):
    for seed in range(count):
        rng = random.Random(seed)
        rules = random_match(rng)["rules"]
        deals = [random_hand(rng, rules, is_first=True) for _ in range(2)]
        versions = [partly(rng, *deals) for _ in range(3)]
        try:
            was, stored, now = (parse_match({"rules": rules, "hands": [each]}) for each in versions)
        except ScoringError:
            continue
        yield stored, {"hand": 1, "was": was.hands[0].to_json(), "now": now.hands[0].to_json()}


def test_both_merge_random_changes_alike(twin):
    changes = list(random_changes(1500))
    outcomes = twin("changes", "applyChange", [[m.to_json(), change] for m, change in changes])
    conflicts = 0
    for (match, change), outcome in zip(changes, outcomes, strict=True):
        try:
            merged = apply_change(match, parse_change({"id": "c", **change}))
        except ConflictError:
            conflicts += 1
            assert outcome.get("conflict"), change
            continue
        table = parse_rules(outcome["match"]["rules"]).table
        for ours, its in zip(merged.hands, parse_match(outcome["match"]).hands, strict=True):
            assert same_hand(table, ours, its), change
    assert 100 < conflicts < len(changes) - 100
