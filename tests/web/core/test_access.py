import pytest
from sqlalchemy import select
from sqlalchemy.exc import DatabaseError, OperationalError
from sqlalchemy.exc import TimeoutError as PoolTimeoutError

from scorekeeper.services import clubs
from scorekeeper.store.database import db
from scorekeeper.store.models import Club
from tests.support.clients import Script


def access_of(app, rule):
    return app.view_functions[rule.endpoint].__dict__.get("access")


def test_every_route_declares_its_access(app):
    assert [rule.rule for rule in app.url_map.iter_rules() if not access_of(app, rule)] == []


def test_a_route_that_declares_nothing_never_runs(make_app):
    app = make_app()
    app.add_url_rule("/forgotten", "forgotten", lambda: "open")
    with pytest.raises(KeyError, match="access"):
        app.test_client().get("/forgotten")


def test_another_clubs_match_looks_like_one_that_does_not_exist(app, script):
    outsider, match_id = Script(app), script.create()["id"]
    assert outsider.get(f"/matches/{match_id}").data == outsider.get("/matches/nothing").data


def test_an_entry_for_one_club_does_not_land_in_the_devices_next(app, script, member):
    with app.app_context():
        friday = db.session.scalar(select(Club.public_id))
    work = Script(app, "Work")
    member.get(work.invite_url)
    assert member.post_json(f"/api/v1/matches?club={friday}", {"id": "late"}).status_code == 201
    assert script.get("/matches/late").status_code == 200
    assert work.get("/matches/late").status_code == 404
    assert work.post(f"/matches?club={friday}", {}).status_code == 404


@pytest.mark.parametrize("header", ["Bearer", "Bearer nonsense", "bearer é"])
def test_a_bad_token_is_refused_even_beside_a_good_cookie(member, header):
    answer = member.get("/api/v1/matches", headers={"Authorization": header})
    assert answer.status_code == 401
    assert "not valid" in answer.json["error"]


def test_a_proxys_own_password_does_not_hide_the_cookie(member):
    assert member.get("/api/v1/matches", auth=("family", "secret")).status_code == 200


@pytest.mark.parametrize("path", ["/matches/a%00b", "/watch/%00", "/join/%0A", "/matches/%FF"])
def test_an_unreadable_address_is_not_found(member, path):
    assert member.get(path).status_code == 404


@pytest.mark.parametrize("path", ["/club", "/api/v1/matches"])
@pytest.mark.parametrize(
    "fault",
    [
        OperationalError("SELECT", None, Exception("disk I/O error")),
        DatabaseError("SELECT", None, Exception("database disk image is malformed")),
        PoolTimeoutError(),
    ],
)
def test_a_database_that_is_down_is_a_503_and_signs_nobody_out(member, monkeypatch, path, fault):
    def fail(_secret):
        raise fault

    with monkeypatch.context() as patch:
        patch.setattr(clubs, "identify", fail)
        answer = member.get(path)
    assert answer.status_code == 503
    assert "cannot use its database" in answer.text
    assert member.get(path).status_code == 200


def test_pages_carry_the_policy_that_forbids_inline_script(stranger):
    headers = stranger.get("/join").headers
    assert "default-src 'self'" in headers["Content-Security-Policy"]
    assert "unsafe" not in headers["Content-Security-Policy"]
    assert headers["Referrer-Policy"] == "same-origin"
