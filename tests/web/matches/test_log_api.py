# ruff: noqa: E501  (the tables of cases read best one to a line)
from datetime import UTC, datetime, timedelta

import pytest
from sqlalchemy import update

from scorekeeper.store.database import db, writing
from scorekeeper.store.models import LogEntry
from tests.support.clients import NAMES, Script
from tests.support.club_pages import watch_path
from tests.support.shared_app import one_app_for_the_module

app = one_app_for_the_module()

BIDS = {"bids": [[3, 4], [3, 2]]}
SCORED = BIDS | {"tricks": [8, 5]}
MO = {"side": 0, "key": "little_mo"}
RENEGE = {"side": 1, "key": "renege", "seat": 3}
TYPED = {"points": [62, -70]}
SPILT = {"side": 0, "points": -20, "note": "Spilt tea"}


def entries(script, match_id):
    return script.get(f"/matches/{match_id}/log").json["entries"]


def send(script, match_id, **change):
    answer = script.change(match_id, **change)
    assert answer.status_code == 200, answer.json["error"]


@pytest.mark.parametrize(
    ("was", "now", "lines", "is_correction"),
    [
        (None, {"bids": [None, [3, None]]}, ["Bob’s bid: 3"], False),
        (None, {"bids": [7, None]}, ["Bid for Ann & Cat: 7"], False),
        (None, {"dealer": 1}, ["Dealer: Bob"], False),
        (BIDS, {"bids": [[3, 4], [4, 2]]}, ["Bob’s bid: 3 to 4"], True),
        (BIDS, {"bids": [[3, "nil"], [3, 2]]}, ["Cat’s bid: 4 to Nil"], True),
        (BIDS, {"bids": [[3, 4], [3, None]]}, ["Dan’s bid: 2 taken back"], True),
        ({"bids": [7, None]}, None, ["Bid for Ann & Cat: 7 taken back"], True),
        (BIDS, BIDS | {"tricks": [0, 13]}, ["Tricks for Ann & Cat: 0", "Tricks for Bob & Dan: 13"], False),
        (SCORED, BIDS | {"tricks": [7, 6]}, ["Tricks for Ann & Cat: 8 to 7", "Tricks for Bob & Dan: 5 to 6"], True),
        (SCORED, BIDS | {"tricks": [[3, 5], 5]}, ["Tricks for Ann & Cat: 8 to Ann 3 and Cat 5"], False),
        (BIDS, {"bids": [8, [3, 2]]}, ["Bid for Ann & Cat: Ann 3 and Cat 4 to 8"], True),
        (None, {"specials": [MO]}, ["Special bid for Ann & Cat: Little Mo"], False),
        ({"specials": [MO]}, {"specials": [MO | {"made": False}]}, ["Little Mo for Ann & Cat: failed"], False),
        ({"specials": [MO]}, {"specials": [MO | {"key": "big_mo"}]}, ["Special bid for Ann & Cat: Little Mo to Big Mo"], True),
        (BIDS, BIDS | {"penalties": [RENEGE]}, ["Penalty for Dan: Renege"], False),
        (SCORED, SCORED | {"penalties": [RENEGE]}, ["Penalty for Dan: Renege"], True),
        (BIDS | {"penalties": [RENEGE] * 2}, BIDS | {"penalties": [RENEGE]}, ["Penalty for Dan: Renege taken back"], True),
        (None, {"adjustments": [SPILT]}, ["Adjustment for Ann & Cat: −20 (Spilt tea)"], False),
        (None, TYPED, ["Typed score for Ann & Cat: +62", "Typed score for Bob & Dan: −70"], False),
        (TYPED, {"points": [62, 0]}, ["Typed score for Bob & Dan: −70 to 0"], True),
        (TYPED, TYPED | {"penalties": [RENEGE]}, ["Penalty for Dan: Renege"], True),
        (BIDS, BIDS | {"last": True}, ["Marked as the last hand"], False),
        (BIDS | {"last": True}, BIDS, ["No longer the last hand"], True),
        (SCORED, SCORED | {"void": True}, ["Struck out"], True),
        (SCORED | {"void": True}, SCORED, ["Put back on the sheet"], True),
    ],
)  # fmt: skip
def test_a_change_to_a_hand_is_said_in_the_tables_words(script, was, now, lines, is_correction):
    match_id = script.create(players=NAMES, hands=[was] if was else [])["id"]
    send(script, match_id, hand=1, was=was, now=now)
    (entry,) = entries(script, match_id)
    assert (entry["lines"], entry["correction"]) == (lines, is_correction)


@pytest.mark.parametrize(
    ("field", "was", "now", "lines"),
    [
        ("players", NAMES, ["Ann", "Eve", "Cat", "Dan"], ["Seat 2: Bob to Eve"]),
        ("players", None, ["Ann", "", "", ""], ["Seat 1: Ann"]),
        ("teams", None, ["", "Them"], ["Side 2’s team name: Them"]),
        ("start", None, [{"score": -50}, {"bags": 2}], ["Starting score for Ann & Cat: 0 to −50", "Starting bags for Bob & Dan: 0 to 2"]),
        ("ended", None, "called", ["Match called early"]),
        ("ended", None, "won 0", ["Match awarded to Ann & Cat"]),
        ("ended", None, "forfeit 1", ["Match forfeited by Bob & Dan"]),
        ("clock", None, {"since": 1000}, ["Clock started"]),
        ("clock", {"since": 1000}, {"spent": 750}, ["Clock paused after 12 minutes"]),
        ("clock", {"spent": 750}, {"spent": 750, "since": 2000}, ["Clock resumed"]),
        ("clock", {"since": 1000}, {"spent": 2400, "marked": 5}, ["Time ran out"]),
        ("clock", {"spent": 750}, None, ["Clock reset"]),
        ("rules", "standard", {"contract": {"over": 3}, "words": {"trick": "book"}}, ["Rules · Too many over is a set: Never to 3", "Rules · Word for a trick: Trick to Book"]),
        ("carried_on", None, True, ["Carried on from paper"]),
        ("ended", "abandoned", None, ["Match reopened"]),
        ("place", "Home", "Cabin", ["Place: “Home” to “Cabin”"]),
        ("notes", "Rainy", "", ["Notes: “Rainy” taken back"]),
        ("played_at", "2026-12-18T19:30:00Z", "2026-12-04T20:00:00Z", ["Played at: 18 Dec 2026, 19:30 UTC to 4 Dec 2026, 20:00 UTC"]),
        ("rules", "standard", {"name": "Gran’s", "end": {"target": 1000}}, ["Rules: “Standard” to “Gran’s”", "Rules · Play to: 500 to 1,000"]),
    ],
)  # fmt: skip
def test_a_change_to_the_match_is_said_in_the_tables_words(script, field, was, now, lines):
    match_id = script.create(**{"players": NAMES, field: was})["id"]
    send(script, match_id, field=field, was=was, now=now)
    assert [entry["lines"] for entry in entries(script, match_id)] == [lines]


def test_an_entry_says_who_when_and_both_versions(script):
    match_id = script.create(hands=[BIDS])["id"]
    send(script, match_id, hand=1, was=BIDS, now=SCORED)
    (entry,) = entries(script, match_id)
    assert abs(datetime.now(UTC) - datetime.fromisoformat(entry["at"])) < timedelta(minutes=1)
    assert (entry["device"], entry["hand"], entry["field"]) == ("First token", 1, None)
    assert (entry["was"], entry["now"]) == (BIDS, SCORED)


@pytest.mark.parametrize(
    ("again", "line", "is_correction"),
    [(4, "Bob’s bid: 4 (was 3)", True), (3, "Bob’s bid: 3", False)],
)
def test_an_entry_after_an_undo_says_what_it_replaced(script, again, line, is_correction):
    first = {"bids": [None, [3, None]]}
    match_id = script.create(players=NAMES, hands=[first])["id"]
    send(script, match_id, hand=1, was=first, now=None)
    send(script, match_id, hand=1, now={"bids": [None, [again, None]]})
    last = entries(script, match_id)[-1]
    assert (last["lines"], last["correction"]) == ([line], is_correction)


def test_a_change_that_did_nothing_or_was_refused_is_left_out(script):
    match_id = script.create()["id"]
    for _ in range(2):
        send(script, match_id, hand=1, now=BIDS)
    assert script.change(match_id, hand=1, now={"bids": [[9, 4], [3, 2]]}).status_code == 409
    assert len(entries(script, match_id)) == 1


def test_a_penalty_keeps_its_name_after_the_rules_drop_it(script):
    match_id = script.create(players=NAMES, rules="standard")["id"]
    send(script, match_id, hand=1, now={"penalties": [RENEGE]})
    send(script, match_id, hand=1, was={"penalties": [RENEGE]}, now=None)
    send(script, match_id, field="rules", was="standard", now={"penalties": []})
    assert entries(script, match_id)[0]["lines"] == ["Penalty for Dan: Renege"]


def test_a_bonus_is_called_a_bonus(script):
    ace = {"key": "ace", "name": "Ace last", "points": 10, "bonus": True}
    match_id = script.create(players=NAMES, rules={"penalties": [ace]})["id"]
    send(script, match_id, hand=1, now={"penalties": [{"side": 0, "key": "ace"}]})
    assert entries(script, match_id)[0]["lines"] == ["Bonus for Ann & Cat: Ace last"]


def test_replacing_the_watch_link_is_logged_without_the_link(script):
    match_id = script.create()["id"]
    view = script.post(f"/matches/{match_id}/watch-link", None).json
    assert [entry["lines"] for entry in entries(script, match_id)] == [["Watch link replaced"]]
    assert watch_path(view).split("/")[-1] not in script.get(f"/matches/{match_id}/log").text


def test_the_log_is_for_members_only(app, script, stranger):
    match_id = script.create()["id"]
    assert Script(app).get(f"/matches/{match_id}/log").status_code == 404
    assert stranger.get(f"/matches/{match_id}/log").status_code == 404


def test_a_damaged_entry_does_not_hide_the_rest(app, script):
    match_id = script.create(players=NAMES)["id"]
    send(script, match_id, id="damaged", hand=1, now=BIDS)
    send(script, match_id, field="ended", now="called")
    for field, after in [
        (None, {"dealer": 9}),
        (None, "six"),
        ("rules", 5),
        ("start", [1, 2]),
        ("clock", 7),
        ("ended", "forfeit 4"),
    ]:
        damage = {"field": field, "hand": None if field else 1, "after": after}
        with app.app_context(), writing():
            db.session.execute(update(LogEntry).filter_by(change_id="damaged").values(damage))
        lines = [entry["lines"] for entry in entries(script, match_id)]
        assert lines == [["A change that cannot be read"], ["Match called early"]]
