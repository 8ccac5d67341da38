"""A start form that was left open while the club changed."""

import pytest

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
    [{"nil": {"blind_points": 150}}, {"table": {"players": 5, "sides": 5, "tricks": 10}}],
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
