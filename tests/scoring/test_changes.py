"""The three-way merge. ``was`` is what the sender saw, ``stored`` what the server has by then."""

import pytest

from scorekeeper.scoring import (
    ConflictError,
    IllegalError,
    MalformedError,
    apply_change,
    parse_change,
    parse_match,
)
from tests.support.clients import NAMES

BID = {"bids": [[3, 3], [4, 2]]}
DONE = BID | {"tricks": [7, 6]}
MISDEAL = {"side": 1, "key": "misdeal"}
RENEGE = {"side": 0, "key": "renege"}
MO = {"side": 0, "key": "little_mo"}


def changed(hands=(), rules="family", **change):
    match = parse_match({"rules": rules, "players": NAMES, "hands": list(hands)})
    return apply_change(match, parse_change({"id": "c", **change})).to_json()


def merged(was, stored, now, **more):
    return changed([stored], hand=1, was=was, now=now, **more)["hands"]


AGREEMENTS = {
    "different partners": (
        None,
        {"bids": [[3, None], None]},
        {"bids": [[None, 2], None]},
        {"bids": [[3, 2], None]},
    ),
    "the same value": (BID, DONE, DONE, DONE),
    "0 and nil": (
        None,
        {"bids": [["nil", None], None]},
        {"bids": [[0, 4], None]},
        {"bids": [["nil", 4], None]},
    ),
    "a list wins over its total": (None, {"bids": [6, 6]}, BID, BID),
    "a stored list wins too": (
        BID,
        BID | {"tricks": [[3, 4], 6]},
        BID | {"tricks": [7, [2, 4]]},
        BID | {"tricks": [[3, 4], [2, 4]]},
    ),
    "a slower phone's first count": (BID, DONE, BID | {"tricks": [7, None]}, DONE),
    "a bid and the tricks": (
        DONE,
        DONE | {"bids": [[2, 3], [4, 2]]},
        DONE | {"tricks": [8, 5]},
        {"bids": [[2, 3], [4, 2]], "tricks": [8, 5]},
    ),
    "the dealer and a bid": (None, {"dealer": 1}, BID, BID | {"dealer": 1}),
    "a special and its outcome": (
        None,
        {"specials": [MO | {"made": True}]},
        {"specials": [MO]},
        {"specials": [MO | {"made": True}]},
    ),
    "one penalty from two phones": (None, *[{"penalties": [MISDEAL]}] * 3),
    "the same penalty again": (
        *[{"penalties": [MISDEAL]}] * 2,
        *[{"penalties": [MISDEAL] * 2}] * 2,
    ),
    "one removed while another is added": (
        {"penalties": [MISDEAL]},
        {"penalties": [MISDEAL, RENEGE]},
        {},
        {"penalties": [RENEGE]},
    ),
    "one of two removed by both": ({"penalties": [MISDEAL] * 2}, *[{"penalties": [MISDEAL]}] * 3),
    "undo keeps another's bid": (
        {"bids": [[3, None], None]},
        {"bids": [[3, None], [4, None]]},
        {},
        {"bids": [None, [4, None]]},
    ),
    "both strike it out": (DONE, *[DONE | {"void": True}] * 3),
    "struck out while it became the last": (
        BID,
        BID | {"last": True},
        BID | {"void": True},
        BID | {"void": True, "last": True},
    ),
    "made the last while it was struck out": (
        BID,
        BID | {"void": True},
        BID | {"last": True},
        BID | {"void": True, "last": True},
    ),
}


@pytest.mark.parametrize("name", AGREEMENTS)
def test_changes_that_agree_are_merged(name):
    was, stored, now, expected = AGREEMENTS[name]
    assert merged(was, stored, now) == [expected]


CONFLICTS = {
    "one cell": (None, {"bids": [[3, None], None]}, {"bids": [[4, None], None]}),
    "a list and another total": (None, {"bids": [7, None]}, {"bids": [[3, 3], None]}),
    "half a list and a total": (None, {"bids": [6, None]}, {"bids": [[3, None], None]}),
    "a nil and a total": (None, {"bids": [4, None]}, {"bids": [["nil", 4], None]}),
    "a finished hand's tricks": (
        BID | {"tricks": [[3, 4], [3, 3]]},
        BID | {"tricks": [[4, 3], [3, 3]]},
        BID | {"tricks": [[3, 4], [2, 4]]},
    ),
    "valid apart but not together": (BID, BID | {"tricks": [8, None]}, BID | {"tricks": [None, 8]}),
    "a special over a bid": (None, {"bids": [[3, None], None]}, {"specials": [MO]}),
    "struck out over an unseen edit": (BID, DONE, BID | {"void": True}),
    "an entry into a hand struck out unseen": (None, {"void": True}, DONE),
    "removed over an unseen edit": (BID, DONE, None),
    "the dealer": (None, {"dealer": 1}, {"dealer": 2}),
}


# Any other is "changed_meanwhile".
CONFLICT_CODES = {
    "valid apart but not together": "tricks_do_not_add_up",
    "a special over a bid": "special_with_bid",
    "struck out over an unseen edit": "struck_over_edit",
    "an entry into a hand struck out unseen": "struck_meanwhile",
    "removed over an unseen edit": "removed_over_edit",
}


@pytest.mark.parametrize("name", CONFLICTS)
def test_changes_that_disagree_conflict(name):
    with pytest.raises(ConflictError, match=r"^Hand 1: ") as conflict:
        merged(*CONFLICTS[name])
    assert conflict.value.code == CONFLICT_CODES.get(name, "changed_meanwhile")


@pytest.mark.parametrize("now", [None, {}, {"bids": [[None, None], None]}])
def test_a_last_hand_left_empty_is_dropped(now):
    assert changed([DONE, BID], hand=2, was=BID, now=now)["hands"] == [DONE]


@pytest.mark.parametrize(
    ("change", "cause", "code"),
    [
        ({"hand": 1, "was": DONE, "now": None}, "Strike it out instead", "not_last_hand"),
        (
            {"hand": 1, "was": DONE, "now": BID},
            "only the last hand may be left open",
            "hand_left_open",
        ),
        ({"hand": 4, "was": None, "now": BID}, "no hand 3", "hand_skipped"),
        (
            {"hand": 3, "was": None, "now": BID | {"tricks": [7, 7]}},
            "add up to 14",
            "tricks_do_not_add_up",
        ),
        ({"field": "rules", "was": "family", "now": "five_player"}, "has 4 players", "other_table"),
        ({"field": "players", "was": NAMES, "now": ["Ann"]}, "for 4 players", "wrong_entry_count"),
    ],
)
def test_a_change_that_is_wrong_as_sent_is_refused(change, cause, code):
    with pytest.raises(IllegalError, match=cause) as refusal:
        changed([DONE, DONE], **change)
    assert refusal.value.code == code


@pytest.mark.parametrize(
    "change",
    [
        {"now": {}},
        {"hand": 1, "field": "ended", "now": None},
        {"hand": True, "now": {}},
        {"hand": 1},
    ],
)
def test_a_change_names_one_subject_and_what_it_should_be(change):
    with pytest.raises(MalformedError):
        parse_change({"id": "c", **change})


def test_seats_merge_one_by_one_and_rules_setting_by_setting():
    players = changed(field="players", was=["Ann", "", "Cat", "Dan"], now=["Ann", "", "Eve", "Dan"])
    assert players["players"] == ["Ann", "Bob", "Eve", "Dan"]
    longer = {"end": {"target": 1000}}
    rules = changed(rules={"bags": {"limit": 5}}, field="rules", was="standard", now=longer)[
        "rules"
    ]
    assert (rules["bags"]["limit"], rules["end"]["target"]) == (5, 1000)
    with pytest.raises(ConflictError):
        changed(field="players", was=None, now=["Eve", "", "", ""])


def test_new_rules_never_turn_a_plain_zero_into_a_nil():
    zero = {"bidding": {"zero": True}}
    hand = {"bids": [[0, 4], 6], "tricks": [[0, 5], 8]}
    with pytest.raises(IllegalError, match="Hand 1: its plain bid of 0") as refusal:
        changed([hand], rules=zero, field="rules", was=zero, now="standard")
    assert refusal.value.code == "zero_would_be_nil"
