import logging
from io import BytesIO

import pytest

from scorekeeper.services import matches, tv
from scorekeeper.services.clubs import clubs
from scorekeeper.services.rules import rule_sets
from scorekeeper.settings import SettingError
from scorekeeper.web.core.guards.rate_limits import WRONG_CODES_AT_ADDRESS
from tests.support.allowances import use_up
from tests.support.clients import Script, Visitor
from tests.support.club_pages import join, make_tv_link, words

FORWARDED = {"X-Forwarded-Proto": "https", "X-Forwarded-Host": "spades.example"}


@pytest.mark.parametrize(
    ("proxies", "origin"), [(0, "http://localhost/"), (1, "https://spades.example/")]
)
def test_forwarded_headers_count_only_behind_a_stated_proxy(make_app, proxies, origin):
    client = make_app(SCOREKEEPER_PROXIES=proxies).test_client()
    invite_url = client.post("/api/v1/clubs", headers=FORWARDED).json["invite_url"]
    assert invite_url.startswith(origin)
    joined = client.get(invite_url.removeprefix(origin), headers=FORWARDED)
    assert ("Secure" in joined.headers["Set-Cookie"]) == bool(proxies)


@pytest.mark.parametrize(
    ("proxies", "chain", "last"),
    [
        (0, "192.0.2.{}", 429),
        (1, "192.0.2.{}", 404),
        (1, "192.0.2.{}, 198.51.100.1", 429),
        (2, "192.0.2.{}, 198.51.100.1", 404),
    ],
)
def test_a_guesser_cannot_choose_their_own_address(make_app, proxies, chain, last):
    app = make_app(SCOREKEEPER_PROXIES=proxies)
    client = app.test_client(use_cookies=False)
    for first in ("127.0.0.1", "192.0.2.0", "198.51.100.1"):
        use_up(app, WRONG_CODES_AT_ADDRESS, leaving=1, address=first)
    for number in range(2):
        answer = client.get("/join/wrong", headers={"X-Forwarded-For": chain.format(number)})
    assert answer.status_code == last


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("SCOREKEEPER_PROXIES", "-1"),
        ("SCOREKEEPER_NEW_CLUBS", "of"),
        ("SCOREKEEPER_RATE_LIMIT_URL", "reddis://:hush@127.0.0.1"),
    ],
)
def test_a_mistyped_setting_stops_the_app_and_is_named(make_app, monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    with pytest.raises(SettingError, match=name) as raised:
        make_app()
    assert "hush" not in str(raised.value)


def test_with_new_clubs_off_no_door_makes_one_and_old_clubs_carry_on(app, make_app, script):
    share_url = script.post("/rule-sets", {"name": "Gran’s"}).json["share_url"]
    closed = make_app(DATA=app.config["DATA"], SCOREKEEPER_NEW_CLUBS="off")
    stranger = Visitor(closed)
    for answer in (
        stranger.client.post("/api/v1/clubs"),
        stranger.post_json("/api/v1/matches", {}),
        stranger.submit("/", {"rules": "family", "count": "4"}),
        stranger.submit("/rules/family/default"),
        stranger.submit("/rules/upload", {"file": (BytesIO(b"{}"), "our.rules.json")}),
        stranger.submit(share_url),
        stranger.submit("/import", {"files": (BytesIO(b"{}"), "match.json")}),
        *map(stranger.get, ("/rules/family/copy", "/rules/upload", "/import")),
    ):
        assert answer.status_code == 403, answer.request.path
        assert "not taking new clubs" in answer.text
    assert "not taking new clubs" in words(stranger.get("/"))
    with closed.app_context():
        assert len(clubs.all_clubs()) == 1
    member = join(closed, script.invite_url)
    assert "not taking new clubs" not in words(member.get("/"))
    assert member.post_json("/api/v1/matches", {}).status_code == 201
    assert member.submit("/import", {"files": (BytesIO(b"{}"), "match.json")}).status_code == 200


def test_a_crash_is_logged_without_the_secret_in_its_address(make_app, monkeypatch, caplog):
    app = make_app(PROPAGATE_EXCEPTIONS=False)
    script = Script(app)
    watch_url = script.create()["watch_url"]
    tv_path = make_tv_link(join(app, script.invite_url))
    links = [
        script.invite_url,
        f"{watch_url}/board",
        watch_url.replace("/watch", "/api/v1/watch"),
        tv_path,
        script.post("/rule-sets", {"name": "Gran’s"}).json["share_url"],
    ]

    def crash(*_):
        raise RuntimeError(f"could not follow {script.invite_url}")

    monkeypatch.setattr(clubs, "join_club", crash)
    monkeypatch.setattr(matches, "find_watched", crash)
    monkeypatch.setattr(tv, "tune_in", crash)
    monkeypatch.setattr(rule_sets, "find_shared", crash)
    for link in links:
        answer = Visitor(app).get(link)
        assert answer.status_code == 500
        assert "RuntimeError" not in answer.text
        for name in ("uvicorn.error", "uvicorn.access"):
            logging.getLogger(name).error("Exception while serving %s", link)
    assert caplog.text.count("RuntimeError: could not follow") == len(links)
    assert "Exception on /watch/[hidden]/board [GET]" in caplog.text
    for link in (script.invite_url, watch_url, tv_path, links[-1]):
        assert link.rsplit("/", 1)[1] not in caplog.text
