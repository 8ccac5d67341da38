from scorekeeper.insight.stats.counts import Rate, count_hands
from scorekeeper.scoring import parse_match, score


def test_bids_made_counts_bids_and_not_every_kind_of_set():
    rules = {
        "bidding": {
            "first_hand": "bids_itself",
            "first_hand_minimum": 4,
            "first_hand_short": "set",
        },
        "contract": {"over": 3},
        "nil": {"failed": "counts"},
    }
    hands = [
        {"tricks": [3, 10]},  # set, with no bid
        {"bids": [["nil", 4], 7], "tricks": [[1, 5], 7]},  # set by the nil, but 4 is made
        {"bids": [4, 6], "tricks": [7, 6]},  # three over, so failed
        {"points": [50, 50]},
    ]
    match = parse_match({"rules": rules, "hands": hands})
    counts = count_hands(match, score(match), [0, 2])
    assert counts.rates()["bids_made"] == Rate(1, 2)
    assert (counts.hands, counts.typed) == (3, 1)


def test_overtricks_are_bags_only_where_the_rules_have_bags():
    for rules, wanted in (("standard", Rate(2, 1)), ("tournament", Rate(0, 0))):
        match = parse_match({"rules": rules, "hands": [{"bids": [5, 6], "tricks": [7, 6]}]})
        assert count_hands(match, score(match), [0]).rates()["bags_per_hand"] == wanted
