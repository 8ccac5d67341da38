from random import Random

import pytest

from scorekeeper.insight.chances.course import chances_now, course_of, percent
from scorekeeper.insight.chances.deals import DealMaker
from scorekeeper.insight.chances.estimator import CERTAIN, ENOUGH_HANDS, Estimator, learn
from scorekeeper.insight.chances.general import general_hands
from scorekeeper.scoring import PRESETS, Hand, parse_match, parse_rules, score
from tests.support.random_matches import random_match

# 70 to 60, for whichever side is in the first place. So each hand is the toss of a coin.
TOSS = {"bids": [7, 6], "tricks": [7, 6]}
# Played in both orders, since a run of hands keeps its order.
TOSSES = [TOSS, {"bids": [6, 7], "tricks": [6, 7]}]


def drawing_on(rules, hands):
    hands = [Hand.model_validate(hand) if isinstance(hand, dict) else hand for hand in hands]
    return Estimator(rules, hands, list(map(DealMaker(rules).deal, hands)), len(hands))


def played(pool=TOSSES, **facts):
    match = parse_match(facts)
    return match, score(match), drawing_on(match.rules, pool)


def near(chance):
    return pytest.approx(chance * CERTAIN, abs=0.025 * CERTAIN)


def test_the_chances_are_those_that_can_be_worked_out():
    """In a match of five tosses, the side that wins three wins."""
    hands = [TOSS, TOSS, TOSSES[1], TOSSES[1], TOSS]
    after = course_of(*played(rules={"end": {"hands": 5}}, hands=hands)).after
    assert [after[hand][0] for hand in (1, 2, 3)] == [near(11 / 16), near(7 / 8), near(3 / 4)]
    assert [after[hand] for hand in (0, 4, 5)] == [(5000, 5000), (5000, 5000), (CERTAIN, 0)]


def test_a_last_hand_counts_now_but_leaves_the_hand_before_as_it_was():
    marked = played(hands=[TOSS, TOSS, {"last": True}])
    assert chances_now(*marked) == (CERTAIN - 1, 1)
    assert course_of(*marked).after == course_of(*played(hands=[TOSS, TOSS])).after


@pytest.mark.parametrize(
    ("end", "chance"),
    [
        # Two tosses ahead, it loses 60 more by 32 to 28 or worse, and draws at 31 to 29.
        ({"target": None}, 0.601),
        # Twenty minutes are taken for five hands, so three are left.
        ({"target": None, "minutes": 20}, 7 / 8),
    ],
)
def test_rules_with_no_end_are_played_out_only_so_far(end, chance):
    assert chances_now(*played(rules={"end": end}, hands=[TOSS, TOSS]))[0] == near(chance)


def test_a_first_hand_that_bids_itself_is_played_out_so():
    """Bid, the hand would set both sides alike. Unbid, it is 90 to 40 for either."""
    rules = {"bidding": {"first_hand": "bids_itself"}, "end": {"hands": 1}}
    pool, start = [{"bids": [10, 10], "tricks": [9, 4]}], [{"score": 30}, {"score": 0}]
    assert course_of(*played(pool, rules=rules, start=start)).after[0] == (5000, 5000)


@pytest.mark.parametrize(("lead", "chance"), [(90, 1), (110, 0.5)])
def test_a_blind_bid_is_dealt_only_to_a_side_far_enough_behind(lead, chance):
    blind = {"bids": [["blind_nil", 6], 7], "tricks": [[0, 6], 7]}  # 260 to 70
    start = [{"score": lead}, {"score": 0}]
    match = played([TOSS, blind], rules={"end": {"hands": 1}}, start=start)
    assert chances_now(*match)[0] == near(chance)


def test_a_side_that_is_out_has_no_chance_and_sides_that_stand_alike_have_the_same():
    rules = {"table": {"players": 3, "sides": 3}, "end": {"sets": 1}}
    hand = {"bids": [6, 4, 4], "tricks": [5, 4, 4]}
    pool = general_hands(parse_rules(rules), 20)
    assert chances_now(*played(pool, rules=rules, hands=[hand])) == (0, 5000, 5000)


def test_any_match_has_chances_that_add_up_and_never_look_ahead():
    rng = Random(17)
    for _ in range(15):
        written = random_match(rng, most_hands=3)
        pool = general_hands(parse_rules(written["rules"]), 10)
        match, sheet, estimator = played(pool, **written)
        after = course_of(match, sheet, estimator).after
        for hand, shares in after.items():
            assert sum(shares) == CERTAIN
            is_last = bool(sheet.result) and sheet.result.hand == hand
            assert (CERTAIN in shares) == is_last
            assert not is_last or shares[sheet.result.winner] == CERTAIN
        sooner = course_of(
            *played(pool, **written | {"hands": written["hands"][:1], "ended": None})
        )
        assert sooner.after.items() <= after.items()


def test_it_learns_only_from_enough_hands_that_these_rules_would_allow():
    unusable = [
        {"points": [70, 60]},
        {"tricks": [7, 6]},
        {"bids": [["nil", 6], 7], "tricks": [[0, 6], 7]},
        {"bids": [3, 6], "tricks": [7, 6]},  # under the minimum
    ]
    hands = [Hand.model_validate(each) for each in unusable + [TOSS] * ENOUGH_HANDS]
    assert learn(PRESETS["tournament"], hands).learned_from == ENOUGH_HANDS
    assert learn(PRESETS["tournament"], hands[:-1]).learned_from == 0


def test_only_a_certainty_is_written_as_one():
    shares = (0, 1, 49, 51, 5650, 4350, 9999, CERTAIN)
    assert " ".join(map(percent, shares)) == "0% <1% <1% 1% 56% 44% >99% 100%"
