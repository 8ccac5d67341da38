"""A club's TV link: which match it shows, and who can see it."""

import gzip
import re
from dataclasses import replace
from datetime import timedelta

import pytest

from scorekeeper.services.matches import changing, stored
from scorekeeper.services.tv import links, tuning
from scorekeeper.store.models import now
from tests.support.clients import NAMES, Script, Visitor
from tests.support.club_pages import make_tv_link, open_form, press, tv_path, words

HAND = {"bids": [6, 7], "tricks": [8, 5]}
OTHERS = ["Eve", "Fay", "Gus", "Hal"]


class Evening:
    """Tables that are known by their first team's name, and a television."""

    def __init__(self, script, member, stranger):
        self.script, self.tv, self.path = script, stranger, make_tv_link(member)
        self.ahead = timedelta()

    def now(self):
        return now() + self.ahead

    def wait(self, minutes):
        self.ahead += timedelta(minutes=minutes)

    def start(self, name, **match):
        started = {"played_at": f"{self.now():%Y-%m-%dT%H:%M:%SZ}"}
        self.script.create(id=name, teams=[name, "Them"], **started | match)

    def play(self, name):
        hand = len(self.script.view(name)["match"]["hands"]) + 1
        assert self.script.change(name, hand=hand, now=HAND).status_code == 200

    def end(self, name):
        assert self.script.change(name, field="ended", now="called").status_code == 200

    def shown(self):
        """Asked twice, since the first look may change what the link remembers."""
        (title,) = {re.search('data-title="([^ "]+)', self.tv.get(self.path).text)[1] for _ in "12"}
        return None if title == "Scorekeeper" else title


@pytest.fixture
def evening(script, member, stranger, monkeypatch):
    made, write_log = Evening(script, member, stranger), changing.write_log
    for module in (tuning, links, stored):
        monkeypatch.setattr(module, "now", made.now)

    def write_late(entries):
        write_log([replace(each, at=made.now()) for each in entries])

    monkeypatch.setattr(changing, "write_log", write_late)
    return made


def test_two_tables_in_play_do_not_take_turns(evening):
    evening.start("a", players=NAMES)
    assert evening.shown() == "a"
    evening.play("a")
    evening.start("b", players=["Ann", *OTHERS[1:]])
    for table in "baba":
        evening.wait(5)
        evening.play(table)
        assert evening.shown() == "a"


def test_a_result_stays_until_the_next_match_starts(evening):
    evening.start("forgotten", players=OTHERS)
    evening.start("a")
    assert evening.shown() == "a"
    evening.end("a")
    for minutes in (30, 7 * 24 * 60):
        evening.wait(minutes)
        assert evening.shown() == "a"
    evening.start("b")
    assert evening.shown() == "b"


@pytest.mark.parametrize(("has_rematch", "then"), [(False, "b"), (True, "again")])
def test_a_result_is_read_before_the_other_table_and_a_rematch_comes_first(
    evening, has_rematch, then
):
    evening.start("a")
    evening.shown()
    evening.start("b")
    evening.wait(1)
    evening.end("a")
    evening.play("b")
    assert evening.shown() == "a"
    if has_rematch:
        evening.start("again", rematch_of="a")
        evening.play("b")
    else:
        evening.wait(2)
    assert evening.shown() == then


@pytest.mark.parametrize(("was_begun", "minutes"), [(True, 15), (False, 2)])
def test_a_match_that_was_left_gives_way_and_does_not_take_the_screen_back(
    evening, was_begun, minutes
):
    evening.start("a")
    if was_begun:
        evening.play("a")
    evening.shown()
    evening.wait(minutes - 1)
    evening.start("b")
    evening.play("b")
    assert evening.shown() == "a"
    evening.wait(1)
    assert evening.shown() == "b"
    evening.play("a")
    assert evening.shown() == "b"


def test_the_same_people_starting_again_are_shown_at_once(evening):
    evening.start("a", players=NAMES)
    evening.play("a")
    evening.shown()
    evening.start("b", players=[*NAMES[:2], *OTHERS[:2]])
    assert evening.shown() == "b"
    evening.play("a")
    assert evening.shown() == "b"


def test_a_forgotten_match_leaves_the_screen_until_it_is_played_again(evening):
    evening.start("a")
    evening.wait(11 * 60)
    assert evening.shown() == "a"
    evening.wait(60)
    assert evening.shown() is None
    evening.play("a")
    assert evening.shown() == "a"


def test_old_deleted_and_other_clubs_matches_are_not_shown(app, evening, script, member):
    evening.start("imported", played_at="2020-01-01T20:00:00Z")
    Script(app, "Another club").create()
    assert evening.shown() is None
    evening.start("a")
    assert evening.shown() == "a"
    script.call("DELETE", "/matches/a")
    assert member.submit("/history/deleted/a/erase").status_code == 303
    assert evening.shown() is None


def test_a_table_can_put_its_match_on_the_tv(evening, member):
    evening.start("a")
    evening.start("b")
    assert evening.shown() == "b"
    assert "This match is on" in words(member.get("/matches/b/tv"))
    chosen = open_form(member, member.get("/matches/a/tv"), "Show this match instead")()
    assert chosen.request.path == "/matches/a"
    evening.play("b")
    assert evening.shown() == "a"


def test_a_tables_share_leads_to_the_link(script, member):
    script.create(id="a")
    assert "Set up a TV" in words(member.get("/matches/a/share"))
    path, share = make_tv_link(member), member.get("/matches/a/share")
    assert path in words(share)
    assert 'href="/matches/a/tv"' in share.text


def test_a_restarted_server_keeps_the_link_and_its_match(app, make_app, evening):
    evening.start("a")
    evening.shown()
    evening.start("b")
    evening.tv = Visitor(make_app(DATA=app.config["DATA"]))
    assert evening.shown() == "a"


@pytest.mark.parametrize(
    ("button", "fields", "has_new"),
    [
        ("Replace TV link", {}, True),
        ("Turn off TV link", {}, False),
        ("Replace invite", {"sign_out_others": "y"}, False),
    ],
)
def test_ending_the_link(member, stranger, button, fields, has_new):
    old = make_tv_link(member)
    press(member, button, **fields)
    answer, new = stranger.get(old), tv_path(member)
    assert (answer.status_code, bool(new)) == (404, has_new)
    assert "replaced or turned off" in words(answer)
    assert not new or stranger.get(new).status_code == 200


def test_a_page_left_open_neither_replaces_a_link_nor_revives_one(member):
    make = open_form(member, member.get("/club"), "Make a TV link")
    path = make_tv_link(member)
    replace_link = open_form(member, member.get("/club"), "Replace TV link")
    make()
    assert tv_path(member) == path
    press(member, "Turn off TV link")
    assert "was turned off" in words(replace_link())
    assert tv_path(member) is None


def test_the_code_can_be_typed_in_any_case_and_stays_out_of_archives(script, member, stranger):
    code = make_tv_link(member).rsplit("/", 1)[1]
    assert stranger.get(f"/tv/{code[:5].upper()}-{code[5:]}").status_code == 200
    assert code.encode() not in gzip.decompress(script.get("/archive", buffered=True).data)
