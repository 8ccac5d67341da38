import json
import random

from scorekeeper.scoring import PRESETS, parse_match, score
from tests.browser.support.table import load_test_module
from tests.support.nonsense import LENGTH
from tests.support.random_matches import random_rules

NINE_BID = {"bids": [[3, 2], [4, None]]}
FOUR_AND_FIVE = {"bids": [4, 5]}
ONE_NIL, TWO_NILS = {"bids": [["nil", 4], 5]}, {"bids": [["nil", "nil"], 5]}
TEN = {"key": "ten", "name": "Ten", "tricks": 10, "win": 200, "lose": 100}
SHORT_IS_SET = {"first_hand": "bids_itself", "first_hand_minimum": 4, "first_hand_short": "set"}

# Changes to the standard rules, the hand so far, and the notes on some of the next keys.
NOTES = [
    ({"bidding": {"maximum": 10}}, NINE_BID, {6: "", 7: "(over 10)"}),
    ({"bidding": {"barred": 7}}, NINE_BID, {2: "", 3: "(no 7)", 4: ""}),
    ({"bidding": {"barred": 7}}, {}, {7: ""}),
    (
        {"bidding": {"table_minimum": 11}},
        NINE_BID,
        {"Nil": "(adds to 9)", 1: "(adds to 10)", 2: ""},
    ),
    ({"bidding": {"table_minimum": 11}}, {}, {1: ""}),
    ({"bidding": {"table_maximum": 12}}, NINE_BID, {3: "", 4: "(adds to 13)"}),
    ({"bidding": {"table_maximum": 12}}, {}, {12: "", 13: "(adds to 13)"}),
    ({"bidding": {"table_even": False}}, NINE_BID, {3: "", 4: "(adds to 13)", 5: ""}),
    ({"bidding": {"table_even": False}}, {}, {13: ""}),
    ({"bidding": {"forced": "suicide"}}, NINE_BID, {"Nil": "", 1: "(needs a nil)"}),
    ({"bidding": {"forced": "suicide"}}, {}, {"Nil": "", 1: ""}),
    ({"bidding": {"minimum": 6}, "words": {"minimum": "board"}}, NINE_BID, {1: "(board is 6)"}),
    ({"contract": {"over": 3}}, FOUR_AND_FIVE, {6: "+42", 7: "−40"}),
    ({"contract": {"double": True}}, FOUR_AND_FIVE, {7: "+43", 8: "−40"}),
    ({"contract": {"set": "flat"}}, FOUR_AND_FIVE, {3: "−100", 4: "+40"}),
    (
        {"specials": [TEN | {"exact": True}]},
        {"bids": [None, 2], "specials": [{"side": 0, "key": "ten"}]},
        {9: "−100", 10: "+200", 11: "−100"},
    ),
    ({"bidding": SHORT_IS_SET}, {}, {3: "−40", 4: "+40"}),
    ({}, ONE_NIL, {0: "+100", 1: "−100"}),
    ({"nil": {"needs_bid": True}}, ONE_NIL, {0: "+100?", 1: "−100"}),
    ({"nil": {"failed": "sets_side"}}, ONE_NIL, {0: "+100", 2: "−138"}),
    ({"nil": {"partners": "together"}}, TWO_NILS, {0: "+200?", 1: "−200"}),
    (
        {"nil": {"partners": "together", "both_win": 400, "both_lose": 300}},
        TWO_NILS,
        {0: "+400?", 1: "−300"},
    ),
]


def test_any_keys_under_any_rules_make_hands_that_the_server_accepts(page):
    page.goto("/healthz")
    load_test_module(page, "mashing.js")
    rule_sets = [*PRESETS, *(random_rules(random.Random(seed)) for seed in range(30 * LENGTH))]
    for seed, rules in enumerate(rule_sets):
        start = json.dumps(parse_match({"rules": rules}).to_json())
        mash = "([start, seed]) => test.mash(JSON.parse(start), seed)"
        played = json.loads(page.evaluate(mash, [start, seed]))
        assert score(parse_match(played["match"])).to_json() == played["sheet"], f"seed {seed}"


def test_keys_say_which_rule_they_break_and_what_they_would_score(page):
    page.goto("/healthz")
    load_test_module(page, "keys.js")

    def notes(rules, hand, keys_page=""):
        match = parse_match({"rules": {"preset": "standard", **rules}, "hands": [hand]})
        read = "([match, page]) => test.notes(JSON.parse(match), page)"
        return page.evaluate(read, [json.dumps(match.to_json()), keys_page])

    for rules, hand, expected in NOTES:
        shown = notes(rules, hand)
        assert {face: shown[str(face)] for face in expected} == expected, rules
    special = TEN | {"exact": True, "decides": True, "only_wins": True}
    assert notes({"specials": [special]}, {}, "more")["Ten"] == "exactly 10 · win it all / −100"
