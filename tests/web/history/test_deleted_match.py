"""What a deleted match's addresses say, and to whom."""

from datetime import timedelta

import pytest
from sqlalchemy import update

from scorekeeper.store.database import db, writing
from scorekeeper.store.models import MatchRecord, now
from tests.support.clients import Script
from tests.support.club_pages import join, open_form, words


@pytest.fixture
def deleted(script):
    match_id = script.create()["id"]
    script.call("DELETE", f"/matches/{match_id}")
    return f"/matches/{match_id}"


def test_each_of_its_pages_offers_to_restore_it(app, script, member, deleted):
    member.get(Script(app, "Other Club").invite_url)
    for page in ("", "/review", "/recap", "/details", "/log", "/rules", "/what-if", "/export.csv"):
        answer = member.get(deleted + page)
        assert (answer.status_code, "This match was deleted" in words(answer)) == (404, True)
    assert "The match is back" in words(open_form(member, answer, "Restore it")())
    assert script.get(deleted).status_code == 200


def test_the_api_tells_its_club(script, member, deleted):
    answers = [
        script.get(deleted),
        script.post(f"{deleted}/changes", {}),
        member.get(f"/api/v1{deleted}/revision?known=1"),
    ]
    assert {(each.status_code, each.json["code"]) for each in answers} == {(404, "match_deleted")}


def test_nobody_else_can_tell_it_from_no_match(app, stranger, deleted):
    other = Script(app)
    for outsider in (other, stranger, join(app, other.invite_url)):
        assert outsider.get(deleted).data == outsider.get("/matches/never-played").data


def test_one_past_restoring_is_not_offered(app, script, deleted):
    with app.app_context(), writing():
        db.session.execute(update(MatchRecord).values(deleted_at=now() - timedelta(days=31)))
    assert script.get(deleted).json["code"] == "not_found"
