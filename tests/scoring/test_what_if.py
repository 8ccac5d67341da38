import pytest

from scorekeeper.scoring import PRESETS, parse_match, parse_rules
from scorekeeper.scoring.rulebook.what_if import what_if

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
