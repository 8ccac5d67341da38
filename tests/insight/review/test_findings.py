import re
from random import Random

import pytest

from scorekeeper.insight.review.findings import findings
from scorekeeper.scoring import parse_match, score
from tests.support.clients import NAMES
from tests.support.random_matches import random_match

EXACT = {"bids": [7, 6], "tricks": [7, 6]}  # 70 and 60
THREE_OVER = {"bids": [7, 3], "tricks": [7, 6]}  # 70 and 33
ONE_SHORT = {"bids": [[4, 3], [3, 4]], "tricks": [[4, 3], [3, 3]]}  # 70 and −70


def told(hands, rules=None, **more):
    written = {"players": NAMES, "teams": ["Us", "Them"], "ended": "called", **more}
    match = parse_match({"rules": rules or {}, "hands": hands, **written})
    return [f"{each.fact} {each.remedy}" for each in findings(match, score(match))]


def test_bags_are_blamed_with_the_fewest_hands_that_would_have_saved_them():
    # 11 bags, so two fewer stay under ten.
    hands = [EXACT, THREE_OVER, THREE_OVER]
    assert told(hands, {"words": {"bag": "sandbag"}}, start=[{}, {"bags": 5}]) == [
        "Sandbag penalties cost Them 100. Bidding one more on hands 2 and 3 would have saved it."
    ]
    assert told(hands, {"bags": {"to_others": True}}, start=[{}, {"bags": 4}]) == [
        "Bags taken by Them gave the other side 100. "
        "Bidding one more on hand 2 would have saved it."
    ]


def test_a_penalty_that_one_more_would_only_have_put_off_is_not_blamed():
    assert told([THREE_OVER] * 3, start=[{}, {"bags": 9}]) == []


def test_a_set_names_the_partner_who_fell_short():
    # 60 in place of −70, twice. Starting 30 ahead, that is 150 to 140.
    assert told([ONE_SHORT] * 2, start=[{}, {"score": 30}]) == [
        "Them got set twice, when Dan bid 8 and took 6 in all. "
        "Bidding one less on hands 1 and 2 would have scored 260 more, and won the match."
    ]


def test_a_partner_is_not_blamed_for_tricks_that_a_penalty_took():
    rules = {"penalties": [{"key": "renege", "name": "Renege", "tricks": 1}]}
    reneged = ONE_SHORT | {"penalties": [{"side": 1, "key": "renege"}]}
    # 5 count of the 7 that were bid: 50 in place of −70.
    assert told([reneged], rules) == [
        "Them got set once. Bidding two less on hand 1 would have scored 120 more."
    ]


@pytest.mark.parametrize("bidding", [{"minimum": 7}, {"barred": 6}, {"forced": "mirrors"}])
def test_no_bid_is_advised_that_the_rules_forbid(bidding):
    assert told([ONE_SHORT], {"bidding": bidding}) == []


def test_a_failed_nil_a_blind_bid_and_a_penalty_are_told_by_weight():
    rules = {
        "blind": {"numbers": True, "behind": 0, "set_per_trick": 20},
        "nil": {"tricks": "bags"},
        "penalties": [{"key": "late", "name": "Late", "points": 150}],
    }
    hands = [
        {"bids": [7, ["nil", 4]], "tricks": [7, [2, 4]]},  # −100 + 40 + 2, against 60
        {"bids": [7, "blind 7"], "tricks": [7, 6]},  # −140, against 60
        EXACT | {"penalties": [{"side": 1, "key": "late"}]},
    ]
    assert told(hands, rules) == [
        "Them failed blind 7 on hand 2. A plain bid of 6 would have scored 200 more.",
        "Them took a penalty on hand 3. Avoiding it would have scored 150 more.",
        "Bob bid nil on hand 1 and took 2 tricks. Bidding 2 would have scored 118 more.",
    ]


def test_nothing_is_found_without_a_mistake_that_mattered_or_a_winner():
    assert told([EXACT] * 3) == []
    assert told([ONE_SHORT], {"end": {"target": None}}, start=[{"score": 900}, {}]) == []
    assert told([ONE_SHORT], ended=None) == []


def test_every_claim_holds_when_the_altered_match_is_read_and_scored_afresh():
    rng, claims = Random(17), set()
    for _ in range(250):
        match = parse_match(random_match(rng))
        sheet = score(match)
        for finding in findings(match, sheet):
            altered, side = parse_match(finding.proof.altered.to_json()), finding.side
            after, said = score(altered), finding.remedy
            pairs = list(zip(match.hands, altered.hands, strict=True))
            changed = [place for place, (was, now) in enumerate(pairs, 1) if was != now]
            assert all(was.tricks == now.tricks for was, now in pairs)
            if named := re.search(r"on hands? ([\d, and]+)", f"{finding.fact} {said}"):
                assert list(map(int, re.findall(r"\d+", named[1]))) == changed
            if gain := re.search(r"scored ([\d,]+) more", said):
                assert f"{after.totals[side] - sheet.totals[side]:,}" == gain[1]
            if "saved it" in said:
                scored = [hand.sides[side] for hand in after.hands if hand.sides]
                assert all(line.kind != "bag_penalty" for each in scored for line in each.lines)
            assert ("won the match" in said) == bool(after.result and after.result.winner == side)
            assert ("kept the match going" in said) == (after.result is None)
            claims.update(re.findall("would have (scored|saved|won|kept)", said) or ["nothing"])
    assert claims == {"scored", "saved", "won", "kept"}
