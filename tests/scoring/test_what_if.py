import random

import pytest

from scorekeeper.scoring import PRESETS, Rules, parse_match, parse_rules
from scorekeeper.scoring.rulebook.what_if import fits, what_if
from scorekeeper.scoring.rules.presets import contradictions
from tests.support.random_matches import random_match
from tests.support.random_rules import random_rules

HAND = {"bids": [4, 9], "tricks": [3, 10]}  # −40 and 91
NEEDS_FOUR = {"first_hand_minimum": 4, "first_hand_short": "always_loses"}


def tried(other, **match):
    return what_if(parse_match(match), parse_rules(other))


def test_a_typed_hand_keeps_its_score_and_may_open_under_any_rules():
    other = tried("cookout", hands=[{"points": [62, -70]}, HAND])
    assert other.sheet.totals == (62 - 40, -70 + 90)
    assert other.kept == ()
    assert other.caveats == ("Hand 1 was typed in as points, which cannot be rescored.",)


def test_a_first_hand_that_bid_itself_is_kept_with_what_being_short_costs():
    other = tried("standard", rules="cookout", hands=[{"tricks": [3, 10]}])
    assert (other.sheet.totals, other.sheet.result) == ((-40, 100), None)
    assert other.kept == ("the first hand",)


@pytest.mark.parametrize("first_hand", ["bid", "bids_itself"])
def test_a_first_hand_minimum_holds_bid_or_not_but_never_on_a_match_from_paper(first_hand):
    rules = {"bidding": NEEDS_FOUR | {"first_hand": first_hand}}
    assert tried(rules, hands=[HAND]).sheet.result.reason == "first_hand"
    for began in ({"carried_on": True}, {"start": [{"score": 120}, {"score": 95}]}):
        other = tried(rules, hands=[HAND], **began)
        assert (other.sheet.result, other.kept) == (None, ())
        assert "first hand are left out" in other.caveats[0]


def test_the_last_hand_stays_the_last_and_another_clock_is_not_run():
    other = tried("standard", rules="timed", hands=[HAND | {"last": True}])
    assert other.sheet.result.reason == "time"
    assert other.caveats == ("Hand 1 was marked as the last, and still is.",)
    assert "40 minutes is left out" in tried("timed", hands=[HAND]).caveats[0]


def test_giving_up_stands_but_a_forfeit_by_penalty_goes_by_the_other_rules():
    other = tried("beginner", hands=[HAND], teams=["Us", "Them"], ended="forfeit 1")
    assert (other.sheet.result.winner, other.caveats) == (0, ("Them forfeited, and that stands.",))
    hands = [HAND | {"penalties": [{"side": 1, "key": "renege"}]}] * 2
    assert tried("standard", rules="timed", hands=hands).sheet.result is None


@pytest.mark.parametrize("key", ["ace", "renege"])
def test_a_bonus_is_kept_even_where_its_key_is_a_penalty_in_the_other_rules(key):
    bonus = {"key": key, "name": "Ace", "points": 10, "bonus": True}
    hand = HAND | {"penalties": [{"side": 1, "key": key}]}
    other = what_if(
        parse_match({"rules": {"penalties": [bonus]}, "hands": [hand]}), PRESETS["family"]
    )
    assert (other.sheet.totals, other.kept) == ((-40, 101), ("Ace",))


def test_a_special_is_kept_where_its_key_is_another_kind_of_bid():
    run = {"key": "run", "name": "Run", "tricks": 6, "win": 250}
    hand = {"bids": [4, None], "tricks": [4, 9], "specials": [{"side": 1, "key": "run"}]}
    other = tried(
        {"specials": [run | {"first": True, "win": 1}]}, rules={"specials": [run]}, hands=[hand]
    )
    assert (other.sheet.totals, other.kept) == ((40, 250), ("Run",))


def test_a_run_is_kept_where_the_other_rules_ask_for_a_longer_one():
    longer = {"key": "little_mo", "name": "Mo", "tricks": 7, "first": True, "win": 1}
    made = {"side": 1, "key": "little_mo", "made": True}
    hand = {"bids": [4, None], "tricks": [4, 9], "specials": [made]}
    other = tried({"specials": [longer]}, rules="family", hands=[hand])
    assert (other.sheet.totals, other.kept) == ((40, 250), ("Little Mo",))


def test_bags_are_kept_where_the_match_began_with_more_than_the_other_limit():
    other = tried({"bags": {"limit": 5}}, start=[{"bags": 7}, {}], hands=[HAND])
    assert (other.sheet.totals, other.kept) == ((-40, 91), ("bags",))


def test_rules_for_another_table_do_not_fit_and_are_refused_in_words():
    match = parse_match({"hands": [HAND]})
    assert not fits(match, PRESETS["solo"])
    assert not fits(match, parse_rules({"table": {"tricks": 12}}))
    assert "4 players on 2 sides" in what_if(match, PRESETS["solo"]).refusal


def test_any_match_can_be_scored_under_any_rules_for_its_table():
    for seed in range(150):
        rng = random.Random(seed)
        match = parse_match(random_match(rng))
        rules = Rules.model_validate(random_rules(rng) | {"table": match.rules.table.model_dump()})
        if not any(contradictions(rules)):
            assert what_if(match, rules).refusal == "", f"seed {seed}"
