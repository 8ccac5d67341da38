"""The box under the totals, read without a table around it."""

import json
import random

import pytest

from scorekeeper.scoring import PRESETS, parse_match
from tests.browser.support.table import load_test_module
from tests.support.random_matches import random_match

TEN = {"key": "ten", "name": "Ten", "tricks": 10, "win": 200, "lose": 100}
RENEGE = {"key": "renege", "name": "Renege", "tricks": 3, "transfer": True}
UNBID = {"first_hand": "bids_itself"}
CLOSE = [{"score": 438, "bags": 8}, {"score": 343, "bags": 3}]
LEVEL = [{"score": 0, "bags": 0}] * 2

# Changes to the standard rules, the starting scores, the hand so far, and what is said.
SAID = [
    ({}, LEVEL, {}, ["All square", "Ann to bid first"]),
    ({}, CLOSE, {}, ["Us can go out with a bid of 7", "2 more bags cost Us 100"]),
    (
        {"words": {"bag": "sandbag"}, "bags": {"to_others": True}},
        CLOSE,
        {"bids": [7, None]},
        ["Us bid enough to go out", "2 more sandbags for Us: others gain 100"],
    ),
    (
        {"end": {"hands": 1, "sets": 1}},
        LEVEL,
        {},
        ["This is the last hand", "A set would knock either side out"],
    ),
    (
        {"blind": {"behind": 90}, "end": {"target": 1000}, "bags": {"limit": None}},
        CLOSE,
        {},
        ["Them may bid blind nil", "Us ahead by 95"],
    ),
    ({}, CLOSE, {"bids": [7, 5]}, ["|Need 7|Need 5", "1 trick to spare · Us can go out"]),
    (
        {"words": {"trick": "book"}},
        LEVEL,
        {"bids": [["nil", 8], 7]},
        ["|Need 8 + nil|Need 7", "2 books short · someone will be set"],
    ),
    (
        {"specials": [TEN | {"exact": True}], "contract": {"over": 3}},
        LEVEL,
        {"bids": [None, 3], "specials": [{"side": 0, "key": "ten"}]},
        ["|Exactly 10|Need 3–5", "No tricks to spare · Ten"],
    ),
    (
        {"penalties": [RENEGE]},
        LEVEL,
        {"bids": [6, 5], "penalties": [{"side": 0, "key": "renege"}]},
        ["|Need 9|Need 2", "2 tricks to spare"],
    ),
    ({"bidding": UNBID}, LEVEL, {}, ["Every trick scores 10", "This hand bids itself"]),
    (
        {"bidding": UNBID | {"first_hand_minimum": 4}},
        LEVEL,
        {},
        ["|Need 4|Need 4", "Under 4 tricks loses"],
    ),
]


@pytest.fixture
def ask(page):
    page.goto("/healthz")
    load_test_module(page, "what-matters.js")
    call = "([name, given]) => test[name](JSON.parse(given))"
    return lambda name, given: page.evaluate(call, [name, json.dumps(given)])


def test_it_says_the_most_pressing_things_in_the_tables_words(ask):
    for rules, start, hand, expected in SAID:
        match = {"rules": rules, "start": start, "hands": [hand], "teams": ["Us", "Them"]}
        match["players"] = ["Ann", "Bob", "Cat", "Dan"]
        assert ask("lines", parse_match(match).to_json()) == expected

    # 510 against 430 + 60 wins, and against 430 + 90 does not, whatever the others were charged.
    renege = [{"side": 1, "key": "renege"}]
    for theirs, charged, goes_out in [(6, [], True), (9, [], False), (9, renege, False)]:
        match = {"rules": {"penalties": [RENEGE]}, "start": [{"score": 480}, {"score": 430}]}
        match["hands"] = [{"bids": [3, theirs], "penalties": charged}]
        assert ask("keySaysOut", parse_match(match).to_json()) is goes_out


def test_the_scorer_bears_out_all_that_it_says_under_any_rules(ask):
    presets = [parse_match({"rules": key}).to_json()["rules"] for key in PRESETS]
    matches = [
        parse_match(random_match(random.Random(seed), rules) | {"ended": None}).to_json()
        for seed, rules in enumerate(presets + [None] * 80)
    ]
    found = ask("audit", matches)
    assert found["wrong"] == []
    assert min(found["tried"].values()) >= 10, found["tried"]
