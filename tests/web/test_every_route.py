"""Every route, as everyone who should not get in. A new route fails here until it is listed."""

import re

import pytest
from sqlalchemy import select

from scorekeeper.store.database import db
from scorekeeper.web.core.access import COOKIE
from tests.support.clients import Script, Visitor
from tests.support.club_pages import join, watch_path
from tests.support.furnished import Furnished, routes
from tests.support.shared_app import one_app_for_the_module

app = one_app_for_the_module()

# The address names something that one club owns.
OWNED = """
    table.show table.badges table.share log.show log.replace_link exports.match
    review.show review.recap review.picture review.details review.delete
    match_rules.card match_rules.keep match_rules.choose match_rules.edit match_rules.apply
    match_rules.compare history.restore history.erase club.sign_out club_move.move
    players.show players.edit players.merge players.retire players.bring_back
    rules.show rules.copy rules.edit rules.rename rules.default rules_sharing.share
    rules_sharing.download deleted_rules.delete deleted_rules.restore
    api_matches.show api_matches.revision api_matches.change api_log.show api_transfer.export
    api_watch.replace_link api_history.delete api_history.restore api_statistics.show
    api_rule_sets.show api_rule_sets.replace api_rule_sets.amend api_rule_sets.set_default
    api_rule_sets.clear_default api_rule_sets.delete api_streams.stream
    tv_link.offer tv_link.choose
"""
# It needs a club, and works on the visitor's own.
MEMBERS = """
    history.night history.deleted exports.archive
    api_history.index api_history.night api_transfer.archive api_transfer.restore
    api_rule_sets.index api_rule_sets.create api_statistics.leaderboard api_statistics.records
    tv_link.make tv_link.replace tv_link.turn_off
    club.rename club.name_device club.replace_invite club.make_token club.switch club.leave
"""
# It works with no club, and shows the visitor's own if they have one.
ANYONE = """
    club.show history.index players.index rules.index rules_sharing.upload join.by_code
    exports.index exports.blank exports.blank_file imports.choose imports.preview_or_save
    api_clubs.csrf api_losses.index api_matches.create home.index
    questions.ask questions.finish work.progress work.cancel
"""
# It is the same for everyone, and never reads a cookie.
PUBLIC = """
    static health.check offline.service_worker offline.manifest offline.table offline.elsewhere
    api_document.show api_clubs.create help.show
"""
# The address is itself the secret.
LINKS = """
    watch.show watch.board api_matches.watch api_watch.revision api_streams.watch
    tv.show tv.board api_watch.tv_revision api_streams.follow_tv
    rules_sharing.receive join.by_link
"""

NAMES, TEXT = ["Hush Ann", "Hush Bob", "Hush Cat", "Hush Dan"], "Hush Club"
OUTSIDERS = ["stranger", "watcher", "other member", "signed out", "other token", "revoked token"]


def listed(app, *groups):
    order = " ".join(groups).split()
    found = [(method, rule) for method, rule in routes(app) if rule.endpoint in order]
    return sorted(found, key=lambda route: order.index(route[1].endpoint))


@pytest.fixture(scope="module")
def club(app):
    return Furnished(app, NAMES, TEXT)


def asker(phone, token=None):
    headers = {"X-CSRFToken": phone.csrf_token()}
    if token:
        headers["Authorization"] = f"Bearer {token}"
    return lambda method, path: phone.client.open(
        path, method=method, headers=headers, json={}, buffered=True
    )


def outsider(app, club, who):
    if who == "other member":
        return asker(join(app, Script(app).invite_url))
    if who == "other token":
        return asker(Visitor(app), Script(app).token)
    phone, token = Visitor(app), None
    if who == "watcher":
        assert phone.get(watch_path(club.finished)).status_code == 200
        phone.client.set_cookie(COOKIE, club.finished["watch_url"].rsplit("/", 1)[1])
    elif who == "signed out":
        phone.get(club.script.invite_url)
        sign_out_newest(club)
    elif who == "revoked token":
        made = club.member.submit("/club/tokens", {"token_name": "Old"})
        token = re.search(r"Bearer ([\w-]{43})", made.text)[1]
        assert asker(phone, token)("GET", "/api/v1/matches").status_code == 200
        sign_out_newest(club)
    return asker(phone, token)


def sign_out_newest(club):
    newest = max(map(int, re.findall(r"/devices/(\d+)/", club.member.get("/club").text)))
    assert club.member.submit(f"/club/devices/{newest}/sign-out").status_code == 303


def everything_stored(app):
    with app.app_context():
        tables = db.metadata.sorted_tables
        return [sorted(map(repr, db.session.execute(select(table)))) for table in tables]


def secrets_of(club):
    links = (club.script.invite_url, club.playing["watch_url"], club.rule_set["share_url"])
    return [club.playing["id"], *(link.rsplit("/", 1)[1] for link in (*links, club.tv_path))]


def assert_tells_nothing(answer, club):
    said = answer.data + str(answer.headers).encode()
    assert [each for each in ("Hush", *secrets_of(club)) if each.encode() in said] == []


def test_every_route_is_listed_once(app):
    known = " ".join([OWNED, MEMBERS, ANYONE, PUBLIC, LINKS]).split()
    assert sorted(known) == sorted({rule.endpoint for rule in app.url_map.iter_rules()})


@pytest.mark.parametrize("who", OUTSIDERS)
def test_an_outsider_sees_and_changes_nothing_of_a_club(app, club, who):
    ask, has_club = outsider(app, club, who), who.startswith("other")
    before = everything_stored(app)
    for method, rule in listed(app, OWNED):
        answer = ask(method, club.path(rule, method))
        assert answer.status_code in ((404,) if has_club else (401, 404)), (method, rule)
        assert_tells_nothing(answer, club)
    for method, rule in listed(app, OWNED, MEMBERS, ANYONE):
        answer = ask(method, f"{club.path(rule, method)}?club={club.id}")
        assert answer.status_code == (401 if who == "revoked token" else 404), (method, rule)
    assert everything_stored(app) == before

    for method, rule in listed(app, PUBLIC, MEMBERS, ANYONE):
        answer = ask(method, club.path(rule, method))
        if rule.endpoint in MEMBERS.split():
            assert (answer.status_code == 401) != has_club, (method, rule)
        assert answer.status_code < 500, (method, rule)
        assert_tells_nothing(answer, club)


def test_a_member_reaches_those_same_addresses(app):
    """Otherwise a mistyped address would pass for a closed door."""
    club = Furnished(app)
    for method, rule in listed(app, PUBLIC, ANYONE, OWNED, MEMBERS):
        if rule.endpoint == "club_move.move":
            continue  # it needs two clubs: see transfer/test_move.py
        status = asker(club.member)(method, club.path(rule, method)).status_code
        if status == 404:  # an earlier route has deleted the thing
            club = Furnished(app)
            status = asker(club.member)(method, club.path(rule, method)).status_code
        assert status in (200, 201, 204, 303, 400, 422), (method, rule)


@pytest.mark.parametrize("secret", ["watch_token", "tv_code"])
def test_a_watching_link_gives_away_no_other_secret(app, club, stranger, secret):
    club.member.submit(f"/matches/{club.playing['id']}/tv")
    for method, rule in listed(app, LINKS):
        if secret in rule.arguments:
            answer = stranger.get(club.path(rule, method))
            assert answer.status_code == 200
            assert [each for each in secrets_of(club) if each in answer.text] == []
    assert stranger.client.get_cookie(COOKIE) is None


def test_one_kind_of_link_opens_no_other(app, club, stranger):
    links = (club.script.invite_url, club.finished["watch_url"], club.rule_set["share_url"])
    ends = (link.rsplit("/", 1)[1] for link in (*links, club.tv_path))
    right = dict(zip(("code", "watch_token", "share_token", "tv_code"), ends, strict=True))
    for method, rule in listed(app, LINKS):
        (name,) = rule.arguments
        for wrong in {*right.values(), club.id, club.finished["id"]} - {right[name]}:
            answer = asker(stranger)(method, club.path(rule, method, **{name: wrong}))
            assert answer.status_code == 404, (method, rule)


def test_every_write_by_cookie_needs_the_csrf_token(app, club):
    before = everything_stored(app)
    for method, rule in listed(app, OWNED, MEMBERS, ANYONE, LINKS):
        if method != "GET":
            answer = club.member.client.open(club.path(rule, method), method=method)
            assert answer.status_code == 400, (method, rule)
            assert "reload it and try again" in answer.text
    assert everything_stored(app) == before
