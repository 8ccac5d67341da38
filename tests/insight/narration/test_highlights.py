import pytest

from scorekeeper.insight.narration.highlights import highlights_of
from scorekeeper.scoring import parse_match, score
from tests.support.clients import NAMES

FAILED_NIL = {"bids": [["nil", 4], 5], "tricks": [[1, 5], 7]}
SHORT = {"first_hand": "bids_itself", "first_hand_minimum": 4, "first_hand_short": "set"}


@pytest.mark.parametrize(
    ("rules", "hand", "told"),
    [
        ({}, {"bids": [6, 5], "tricks": [5, 8]}, "Us got set on 6."),
        (
            {"contract": {"over": 3}, "words": {"trick": "book"}},
            {"bids": [4, 5], "tricks": [7, 6]},
            "Us got set on 4 for taking too many books.",
        ),
        (
            {"contract": {"double": True}, "nil": {"failed": "sets_side", "needs_bid": True}},
            {"bids": [["nil", 3], 5], "tricks": [[0, 6], 7]},
            "Ann failed nil. Us got set on 3 for taking too many tricks.",
        ),
        (
            {"nil": {"failed": "sets_side"}},
            FAILED_NIL,
            "Ann failed nil. Us got set on 4 by the nil.",
        ),
        (
            {"nil": {"failed": "counts"}},
            FAILED_NIL,
            "Ann failed nil. That counted as a set for Us.",
        ),
        ({"bidding": SHORT}, {"tricks": [3, 10]}, "Us got set for falling short of 4 tricks."),
        (
            {"bags": {"limit": 2, "to_others": True}},
            {"bids": [4, 5], "tricks": [7, 6]},
            "Us took the bag penalty, and its points went to Them.",
        ),
        ({}, {"points": [-60, 50]}, ""),
    ],
)
def test_a_set_or_a_penalty_is_told_with_its_true_cause(rules, hand, told):
    facts = {"rules": rules, "players": NAMES, "teams": ["Us", "Them"], "hands": [hand]}
    match = parse_match(facts)
    found = highlights_of(match, 1, 0, score(match).hands[0].sides[0])
    assert " ".join(each.sentence for each in found) == told
