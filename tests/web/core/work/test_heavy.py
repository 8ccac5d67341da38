"""What counts as heavy. With every place taken, exactly that is refused."""

import pytest
from sqlalchemy import select

from scorekeeper.store.database import db
from scorekeeper.store.models import Player
from scorekeeper.web.core.work import heavy
from scorekeeper.web.core.work.places import Places
from tests.support.archives import HAND
from tests.support.clients import NAMES
from tests.support.furnished import routes


@pytest.fixture
def places(app, monkeypatch):
    monkeypatch.setitem(app.extensions, "work_places", Places())
    return app.extensions["work_places"]


def test_every_listed_route_exists(app):
    known = {(method, rule.endpoint) for method, rule in routes(app)}
    assert {*heavy.HEAVY, *(("GET", each) for each in heavy.LEADS_TO_HEAVY)} <= known


def test_only_a_long_matchs_pages_need_a_place(script, member, places, monkeypatch):
    monkeypatch.setattr(heavy, "FEW_HANDS", 1)
    monkeypatch.setattr(heavy, "FEW_HANDS_TO_RESCORE", 1)
    short, long = (script.create(hands=[HAND] * count)["id"] for count in (1, 2))
    for sender in "abcdef":
        places.take(sender)
    for page in ("review", "what-if", "export.csv"):
        assert member.get(f"/matches/{short}/{page}").status_code == 200
        assert member.get(f"/matches/{long}/{page}").status_code == 429
    assert member.get(f"/matches/{long}").status_code == 200


def test_only_a_player_with_many_matches_waits_for_a_turn(script, member, places, monkeypatch):
    monkeypatch.setattr(heavy, "FEW_MATCHES", 1)
    turns = []
    monkeypatch.setattr(places, "wait_for_turn", lambda place, _meanwhile: turns.append(place))
    script.create(players=NAMES)
    script.create(players=["Ann", "Eve", "", ""])
    with member.client.application.app_context():
        ids = dict(db.session.execute(select(Player.name, Player.id)).all())

    def takes_a_turn(who, action, **fields):
        turns.clear()
        assert member.submit(f"/players/{ids[who]}/{action}", fields).status_code in (200, 303)
        return bool(turns)

    assert not takes_a_turn("Bob", "edit", name="Rob")
    assert takes_a_turn("Ann", "edit", name="Anne")
    assert not takes_a_turn("Cat", "merge", into=ids["Eve"])
    assert takes_a_turn("Cat", "merge", into=ids["Eve"], confirmed="yes")
