"""Respelling a seat's name, and names with invisible characters, from today and from 0.1.0."""

import json
import shutil
import sqlite3
from contextlib import closing
from io import BytesIO

import pytest

from scorekeeper.files.writing import export_match
from scorekeeper.scoring import parse_match
from tests.releases import record
from tests.support.archives import HAND, archive_of, match_line
from tests.support.clients import Script
from tests.support.club_pages import join, open_form, words
from tests.support.season import board, win

TWINS = ["Ann\u200b", "Ann", "\ufeffCat", "\u200b"]
TOLD_APART = ["Ann 2", "Ann", "Cat", "Player 4"]


def reseat(script, view, *names):
    return script.change(view["id"], field="players", was=view["match"]["players"], now=names)


def import_file(member, content):
    preview = member.submit("/import", {"files": (BytesIO(content), "match")})
    assert "Imported 1 match." in words(open_form(member, preview, "Save 1 match")())


def seatings(script):
    return [each["players"] for each in script.get("/matches").json["matches"]]


def test_retyping_a_seats_own_name_respells_its_player_in_every_match(script):
    earlier, view = (win(script, ["ann marie", "Bob", "Cat", "Dan"]) for _ in range(2))
    before = board(script)["ann marie"]
    reseat(script, view, "Ann Marie", "Bob", "Cat", "Dan")
    assert board(script)["Ann Marie"] == before | {"name": "Ann Marie"}
    assert [names[0] for names in seatings(script)] == ["Ann Marie"] * 2
    for each in (earlier, view):
        (entry,) = script.get(f"/matches/{each['id']}/log").json["entries"]
        assert (entry["was"][0], entry["now"][0]) == ("ann marie", "Ann Marie")


def test_a_name_typed_into_another_seat_only_finds_its_player(script):
    win(script)
    view = script.create(players=["", "bob", "", ""])
    seated = reseat(script, view, "ann", "", "BOB", "").json["match"]["players"]
    assert seated == ["Ann", "Player 2", "Bob", "Player 4"]


def test_invisible_characters_make_no_new_player_or_team(script):
    refused = script.post("/matches", {"players": ["Ann", "Ann\u200b", "Cat", "Dan"]})
    assert "two seats are named ann." in refused.json["error"].lower()
    win(script)
    view = win(script, ["ann\u200b", "\u2060", "Eve\ufeff", "Player 1\u200b"], teams=["\u200b", ""])
    assert view["match"]["players"] == ["Ann", "Player 2", "Eve", "Player 4"]
    assert "teams" not in view["match"]
    named = script.change(view["id"], field="teams", now=["Aces\u200b", "\u3164"])
    assert named.json["match"]["teams"] == ["Aces", ""]


@pytest.mark.parametrize("kind", ["json", "csv", "xlsx"])
def test_an_export_with_such_names_imports(script, member, kind):
    hand = HAND | {"dealer": 0, "adjustments": [{"side": 1, "seat": 3, "points": 5}]}
    match = parse_match({"players": TWINS, "teams": ["\u200b", "Kings"], "hands": [hand]})
    import_file(member, export_match(match, kind).content)
    (listed,) = script.get("/matches").json["matches"]
    assert (listed["players"], listed["sides"]) == (TOLD_APART, ["Ann 2 & Cat", "Kings"])
    assert listed["totals"] == [62, -70 + 5]


def test_an_archive_with_such_names_imports_once(script):
    players = [{"player": {"name": name, "retired": name == TWINS[0]}} for name in TWINS]
    alone = match_line("m2", [TWINS[0], "", "", ""])
    archive = archive_of(*players, match_line("m1", TWINS), alone)
    first, again = (script.call("POST", "/archive", data=archive).json for _ in range(2))
    assert first["added"] == {"matches": 2, "players": 3, "rule_sets": 0}
    assert (again["already_here"], again["changed_here"]) == (2, 0)
    assert script.view("m1")["match"]["players"] == TOLD_APART
    assert script.view("m2")["match"]["players"][0] == "Ann 2"
    assert board(script)["Ann 2"]["retired"]


def rename_as_released(database, spellings):
    """0.1.0 kept invisible characters in a name, and in its key."""
    for old, new in spellings.items():
        renaming = "UPDATE players SET name = ?, name_key = ? WHERE name = ?"
        database.execute(renaming, (new, new.lower(), old))
    rows = database.execute("SELECT id, document, summary FROM matches").fetchall()
    for match_id, *written in rows:
        document, summary = map(json.loads, written)
        names = [spellings.get(name, name) for name in document["players"]]
        document["players"] = summary["players"] = names
        summary["sides"] = parse_match(document).side_names
        renaming = "UPDATE matches SET document = ?, summary = ? WHERE id = ?"
        database.execute(renaming, (json.dumps(document), json.dumps(summary), match_id))


@pytest.mark.sqlite
def test_a_database_with_such_names_opens_whole(make_app, tmp_path):
    path = shutil.copy(record.RELEASES / "0.1.0" / "scorekeeper.db", tmp_path)
    with closing(sqlite3.connect(path)) as database, database:
        assert database.execute("SELECT * FROM alembic_version").fetchall() == [("0002",)]
        rename_as_released(database, {"Bob": "Ann\u200b", "Cat": "\ufeffCat", "Dan": "\u200b"})
    app = make_app(DATA=tmp_path)
    club, names = Script(app), ["Ann", "Ann 2", "Cat", "Player 4"]
    club.token = record.TOKEN

    view = club.view("finished")
    assert (view["match"]["players"], view["sheet"]["totals"]) == (names, [402, 120])
    assert view["match"]["hands"] == record.FINISHED
    assert names in seatings(club)
    played = {name: (each["matches"], each["wins"]) for name, each in board(club).items()}
    assert played == {
        "Ann": (2, 1), "Ann 2": (1, 0), "Cat": (1, 1), "Zoë 🂡": (1, 1), "דוד": (1, 0)
    }  # fmt: skip

    elsewhere = Script(app)
    import_file(join(app, elsewhere.invite_url), club.get("/matches/finished/export.csv").data)
    assert seatings(elsewhere) == [names]
    with club.get("/archive") as archive:
        assert elsewhere.call("POST", "/archive", data=archive.data).status_code == 200
    assert reseat(club, view, *names[:3], "Dan").json["match"]["players"][3] == "Dan"
    assert win(club, ["cat", "", "", ""])["match"]["players"][0] == "Cat"
