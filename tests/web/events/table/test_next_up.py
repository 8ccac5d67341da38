import pytest
from sqlalchemy import select

from scorekeeper.pairing.soundness import read_event
from scorekeeper.store.database import db
from scorekeeper.store.models import EventRecord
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
