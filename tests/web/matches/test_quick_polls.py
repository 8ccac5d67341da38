"""The short cut for polls answers as the app would, and only to whom the app would."""

import gzip
import json

import pytest
from flask import request_started
from sqlalchemy import delete

from scorekeeper.store.database import db, writing
from scorekeeper.store.models import Membership
from scorekeeper.web.core.access import COOKIE
from tests.support.clients import Script
from tests.support.club_pages import join

POLL = "/api/v1/matches/m/revision?known=1"


@pytest.fixture(autouse=True)
def _match(script):
    script.create(id="m")


@pytest.mark.sqlite
@pytest.mark.parametrize("known", [0, 2, 3])
def test_a_browsers_poll_skips_the_app_and_says_the_same(app, script, member, known):
    script.change("m", field="notes", was="", now='Zoë said "nil" 🂡')
    script.create(id="next", rematch_of="m")
    path, entered = f"/matches/m/revision?known={known}", []
    with request_started.connected_to(lambda _app: entered.append(1), app):
        quick = member.get(f"/api/v1{path}")
        assert not entered
        whole = script.get(path)
        assert entered
    assert quick.json == whole.json
    assert (quick.json["revision"], quick.json["rematch"]) == (2, "next")
    assert ("match" in quick.json) == (known != 2)
    for name in ("Content-Type", "Cache-Control", "X-Content-Type-Options", "Vary"):
        assert quick.headers[name] == whole.headers[name]


def test_news_is_zipped_for_a_browser_that_takes_it(script, member):
    script.change("m", hand=1, now={"bids": [4, None]})
    zipped = member.get(POLL, headers={"Accept-Encoding": "gzip, deflate"})
    assert json.loads(gzip.decompress(zipped.data))["match"]["hands"] == [{"bids": [4, None]}]


def test_outsiders_are_refused(app, script, member, stranger):
    assert stranger.get(POLL).status_code == 404
    assert join(app, Script(app, "Other club").invite_url).get(POLL).status_code == 404
    stranger.client.set_cookie(COOKIE, script.token)
    assert stranger.get(POLL).status_code == 404
    assert member.get(POLL, headers={"Authorization": "Bearer wrong"}).status_code == 401
    assert member.get(f"{POLL}&club=another").status_code == 404
    with app.app_context(), writing():
        db.session.execute(delete(Membership))
    assert member.get(POLL).status_code == 404


def test_a_deleted_match_is_not_found(script, member):
    script.call("DELETE", "/matches/m")
    assert member.get(POLL).status_code == 404


def test_of_two_clubs_with_one_id_the_current_one_answers(app, member):
    other = Script(app, "Other club")
    other.create(id="m")
    other.change("m", hand=1, now={"bids": [4, None]})
    member.get(other.invite_url)
    assert member.get(POLL).json["revision"] == 2
