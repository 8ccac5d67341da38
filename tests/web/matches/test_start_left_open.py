"""A start form that was left open while the club changed."""

import pytest
from sqlalchemy import select

from scorekeeper.services.history import players
from scorekeeper.store.database import db
from scorekeeper.store.models import Player
from tests.support.club_pages import open_form, words


def left_open(member, page=None):
    return open_form(member, page or member.get("/"), "Start match")


def started(script, table):
    return script.view(table.request.path.split("/")[-1])["match"]


@pytest.fixture
def ours(script):
    return script.post("/rule-sets", {"preset": "family", "name": "Ours"}).json["key"]


def edit(script, key, **changes):
    assert script.call("PATCH", f"/rule-sets/{key}", json=changes).status_code == 200


@pytest.mark.parametrize(
    "changes",
    [
        {"nil": {"blind_points": 150}},
        {"table": {"players": 5, "sides": 5, "tricks": 10}, "specials": []},
    ],
)
def test_edited_rules_are_shown_before_they_are_played(member, script, ours, changes):
    start = left_open(member)
    edit(script, ours, **changes)
    asked = start(rules=ours, target="250", **{"players-0": "Ann"})
    assert "These rules were changed meanwhile." in words(asked)
    assert script.get("/matches").json["matches"] == []
    match = started(script, left_open(member, asked)(rules=ours))
    expected = script.get(f"/rule-sets/{ours}").json["rules"]
    expected["end"]["target"] = 250
    assert (match["rules"], match["players"][0]) == (expected, "Ann")


def test_a_switch_that_was_turned_stays_turned(member, script, ours):
    start = left_open(member)
    edit(script, ours, nil={"points": 60})
    asked = start(rules=ours, blind_nil="y")
    match = started(script, left_open(member, asked)(rules=ours))
    assert match["rules"]["nil"]["blind_points"] == 2 * 60


def test_a_new_name_or_an_edit_to_other_rules_stops_nothing(member, script, ours):
    start = left_open(member)
    edit(script, ours, name="Gran’s")
    assert started(script, start(rules=ours))["rules"]["name"] == "Gran’s"
    edit(script, ours, end={"target": 200})
    assert started(script, start(rules="family"))["rules"]["name"] == "Family"


@pytest.mark.parametrize("johns_matches", [0, 1, 3])  # a merge keeps the id with more matches
def test_an_offered_name_follows_a_rename_or_merge(app, member, script, johns_matches):
    for name in ["Jonh"] + ["John"] * johns_matches:
        script.create(players=[name, "", "", ""])
    member.submit("/", {"players-0": "Jonh", "players-1": "Bob"})
    start = left_open(member)
    with app.app_context():
        found = {each.name: each for each in db.session.scalars(select(Player))}
        jonh = found["Jonh"]
        if johns_matches:
            players.merge(jonh.club_id, jonh.id, found["John"].id, "A phone")
        else:
            players.rename(jonh.club_id, jonh.id, "John", "A phone")
    assert started(script, start())["players"][:2] == ["John", "Bob"]
    assert started(script, start(**{"players-0": "Eve"}))["players"][:2] == ["Eve", "Bob"]


def test_an_offered_name_does_not_follow_a_seat_that_changed_hands(member, script):
    script.create(players=["Ann", "", "", ""])
    last = started(script, member.submit("/", {"players-0": "Ann"}, follow_redirects=True))
    start, names = left_open(member), last["players"]
    changed = script.change(last["id"], field="players", was=names, now=["Eve", *names[1:]])
    assert changed.status_code == 200
    assert started(script, start())["players"][0] == "Ann"
