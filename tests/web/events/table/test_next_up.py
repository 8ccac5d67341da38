from datetime import timedelta

import pytest
from sqlalchemy import select

from scorekeeper.pairing.soundness import read_event
from scorekeeper.services.events.table import night as nights
from scorekeeper.store.database import db
from scorekeeper.store.models import EventRecord, now
from tests.support.clients import NAMES
from tests.support.events import LOST, ONE_HAND, WON


def next_up(script, match_id, *waiting):
    sent = {"waiting": [{"players": list(players)} for players in waiting]}
    return script.post(f"/matches/{match_id}/next-up", sent)


def finished(script, hand=WON, **match):
    return script.create(**{"rules": ONE_HAND, "players": NAMES, "hands": [hand]} | match)["id"]


def test_the_winners_keep_their_seats_and_the_losers_go_last(script):
    first = finished(script, LOST, teams=["", "Aces"], place="Home")
    revision = script.view(first)["revision"]
    answers = [next_up(script, first, ("Eve", "Fay"), ("Gus", "Hal"), ("Ivy",)) for _ in "ab"]
    assert answers[0].json == answers[1].json
    match, event = answers[0].json["view"]["match"], answers[0].json["event"]
    assert (match["players"], match["teams"]) == (["Eve", "Bob", "Fay", "Dan"], ["", "Aces"])
    assert (match["place"], match["hands"]) == ("Home", [{"dealer": 0}])
    assert (event["up_next"], event["night"]["singles"]) == (["Gus & Hal", "Ann & Cat"], ["Ivy"])
    assert [row["name"] for row in event["night"]["standings"]] == ["Aces", "Ann & Cat"]
    assert len(script.get("/events").json["events"]) == 1
    assert script.view(first)["revision"] > revision


@pytest.mark.parametrize(
    ("players", "sitting", "seated", "singles"),
    [
        (NAMES, ("Bob", "Eve"), ["Ann", "Bob", "Cat", "Eve"], ["Dan"]),
        ([], ("Eve", "Fay"), ["Player 1", "Eve", "Player 3", "Fay"], []),
        (["Ann", "Bob", "", ""], ("Bob", "Eve"), ["Ann", "Bob", "Player 3", "Eve"], []),
    ],
)
def test_who_may_sit_down(app, script, players, sitting, seated, singles):
    opened = next_up(script, finished(script, players=players or None), sitting).json
    assert opened["view"]["match"]["players"] == seated
    assert opened["event"]["night"]["singles"] == singles
    with app.app_context():
        read_event(db.session.scalar(select(EventRecord.document)))  # as an archive's would be


def test_one_a_side_needs_one_name(script):
    rules = ONE_HAND | {"table": {"players": 2, "sides": 2}}
    first = finished(script, {"points": [100, 0]}, rules=rules, players=["Ann", "Bob"])
    assert next_up(script, first, ("Eve",)).json["view"]["match"]["players"] == ["Ann", "Eve"]


def test_refusals_begin_nothing(script):
    first = finished(script)
    assert next_up(script, first, ("Ann", "Eve")).json["code"] == "entered_twice"
    assert next_up(script, first, ("Eve", "eve")).json["code"] == "entered_twice"
    assert next_up(script, first, ("Eve",)).json["code"] == "name_needed"
    assert next_up(script, script.create()["id"], ("Eve", "Fay")).json["code"] == "no_winner"
    script.create(rematch_of=first)
    assert next_up(script, first, ("Eve", "Fay")).json["code"] == "has_rematch"
    assert script.get("/events").json["events"] == []


def test_undoing_the_winning_trick_takes_back_the_next_game(script):
    first = finished(script)
    opened = next_up(script, first, ("Eve", "Fay")).json
    script.change(first, hand=1, was=WON, now={"bids": WON["bids"]})
    path = f"/events/{opened['event']['id']}/matches/{opened['view']['id']}"
    event = script.get(path).json["event"]
    assert (event["next"]["match"], event["up_next"]) == (first, ["Eve & Fay"])


def rename(script, match_id, players):
    was = script.view(match_id)["match"]["players"]
    script.change(match_id, field="players", was=was, now=players)
    return script.get(f"/matches/{match_id}/event").json["event"]["night"]


def test_sides_that_began_unnamed_take_the_names_typed_on_any_sheet(app, script):
    first = finished(script, players=None)
    second = next_up(script, first, ("Eve", "Fay")).json["view"]["id"]
    night = rename(script, second, ["Ann", "Eve", "Cat", "Fay"])
    assert [each["name"] for each in night["seated"]] == ["Ann & Cat", "Eve & Fay"]
    assert not script.view(second)["match"].get("teams")
    assert script.view(first)["match"]["players"] == ["Ann", "Player 2", "Cat", "Player 4"]
    night = rename(script, first, NAMES)
    assert [row["name"] for row in night["standings"]] == ["Ann & Cat", "Bob & Dan"]
    with app.app_context():
        read_event(db.session.scalar(select(EventRecord.document)))


@pytest.mark.parametrize(
    ("players", "seated"),
    [
        (["Ann", "Eva", "Cat", "Fay"], ["Ann & Cat", "Eva & Fay"]),
        (["Eve", "Ann", "Fay", "Kit"], ["Ann & Kit", "Eve & Fay"]),
        (["Ann", "Bob", "Cat", "Fay"], ["Ann & Cat", "Eve & Fay"]),
        (["Mo", "Eve", "Ned", "Fay"], ["Ann & Cat", "Eve & Fay"]),
    ],
)
def test_a_changed_name_carries_on_unless_it_makes_another_pair(script, players, seated):
    first = finished(script)
    second = next_up(script, first, ("Eve", "Fay")).json["view"]["id"]
    assert [each["name"] for each in rename(script, second, players)["seated"]] == seated
    assert script.view(first)["match"]["players"] == list(NAMES)


def test_those_yet_to_play_leave_no_gap_in_the_places(script):
    night = next_up(script, finished(script), ("Eve", "Fay")).json["event"]["night"]
    assert [row["place"] for row in night["standings"]] == [1, 2]


def test_a_blank_game_that_was_redrawn_says_so_and_can_be_restored(member, script):
    first = finished(script)
    opened = next_up(script, first, ("Eve", "Fay")).json
    blank = opened["view"]["id"]
    script.change(first, hand=1, was=WON, now=LOST)
    script.get(f"/events/{opened['event']['id']}")
    assert "This game has been drawn again." in member.get(f"/matches/{blank}").text
    script.post(f"/matches/{blank}/restore", {})
    assert script.get(f"/matches/{blank}/event").json == {"event": None}


@pytest.mark.parametrize(("hours", "ended"), [(11, False), (13, True)])
def test_a_night_is_over_by_another_day(script, monkeypatch, hours, ended):
    first = finished(script)
    second = next_up(script, first, ("Eve", "Fay")).json["view"]["id"]
    script.change(second, hand=1, was={"dealer": 0}, now={"dealer": 0, "bids": WON["bids"]})
    monkeypatch.setattr(nights, "now", lambda: now() + timedelta(hours=hours))
    event = script.get(f"/matches/{first}/event").json["event"]
    assert (event["ended"], event["next"] is None) == (ended, ended)
    assert (script.get(f"/matches/{second}/event").json["event"] is None) == ended


def test_a_correction_says_that_a_later_game_has_begun(script):
    first = finished(script)
    second = next_up(script, first, ("Eve", "Fay")).json["view"]["id"]
    script.change(second, hand=1, was={"dealer": 0}, now={"dealer": 0, "bids": WON["bids"]})
    assert not script.get(f"/matches/{first}/event").json["event"]["has_question"]
    script.change(first, hand=1, was=WON, now=LOST)
    assert script.get(f"/matches/{first}/event").json["event"]["has_question"]
