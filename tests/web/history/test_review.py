from base64 import b64encode
from datetime import timedelta
from xml.etree import ElementTree

import pytest
from bs4 import BeautifulSoup
from sqlalchemy import select

from scorekeeper.paths import STATIC
from scorekeeper.scoring import PRESETS
from scorekeeper.services.history import reviews
from scorekeeper.store.database import db, writing
from scorekeeper.store.models import LogEntry, now
from tests.support.season import MATCHES, ONE_HAND, RULES, win

PLAYED = "2025-03-07T20:00:37Z"
OPENED = {
    "day": "2025-03-07",
    "time": "20:00",
    "zone": "UTC",
    "was_played_at": PLAYED,
    "was_place": "",
    "was_notes": "",
}


@pytest.fixture
def save(member, script):
    win(script, id="m", played_at=PLAYED)
    return lambda **fields: member.submit("/matches/m/details", OPENED | fields)


def test_details_are_saved_and_an_untouched_time_keeps_its_seconds(save, script):
    assert save(place=" The  porch ", notes="One\r\nTwo").status_code == 303
    match = script.view("m")["match"]
    assert (match["place"], match["notes"], match["played_at"]) == ("The porch", "One\nTwo", PLAYED)


def test_a_time_is_read_in_the_zone_that_it_was_shown_in(save, script):
    save(zone="America/Chicago", day="2025-07-04", time="19:30")
    assert script.view("m")["match"]["played_at"] == "2025-07-05T00:30:00Z"


def test_bad_details_are_explained_and_nothing_typed_is_lost(save, script):
    faults = [
        ({"day": ""}, "Give the date"),
        ({"day": "0025-03-07"}, "Give a date"),
        ({"day": "1900-01-01"}, "from 1901 to 2998"),
        ({"time": "late"}, "Give a time"),
        ({"time": ""}, "Give a time"),
        ({"place": "x" * 201}, "at most 200"),
    ]
    for fields, cause in faults:
        response = save(notes="Keep me", **fields)
        assert response.status_code == 422
        assert cause in response.text
        assert "Keep me" in response.text
    assert script.view("m")["revision"] == 1


def test_someone_elses_edit_is_shown_before_it_is_replaced(save, script):
    script.change("m", field="notes", was="", now="Theirs")
    assert save(place="Porch").status_code == 303
    clash = save(time="21:00", notes="Mine")
    assert clash.status_code == 409
    assert "changed this to “Theirs”" in clash.text
    assert 'name="was_notes" type="hidden" value="Theirs"' in clash.text
    assert script.view("m")["match"]["played_at"] == PLAYED
    save(notes="Mine", was_notes="Theirs")
    assert script.view("m")["match"]["notes"] == "Mine"


def test_playing_time_leaves_out_a_correction_made_next_day(app, member, script):
    script.create(id="m")
    for hand in (1, 2, 3):
        script.change("m", hand=hand, was=None, now=ONE_HAND[0])
    with app.app_context(), writing():
        for entry, minutes in zip(db.session.scalars(select(LogEntry)), (0, 52, 900), strict=True):
            entry.at = now() + timedelta(minutes=minutes)
    assert "52 min" in member.get("/matches/m/review").text


def test_every_table_and_ending_has_a_page_and_a_well_formed_picture(member, script):
    name = '<b x="&">'
    for place, (key, rules) in enumerate(PRESETS.items()):
        players = [name, *[""] * (rules.table.players - 1)]
        ended = (None, "called", "abandoned")[place % 3]
        script.create(id=key, rules=key, players=players, place=name, notes=name, ended=ended)
        for page in ("review", "recap", "details", "recap.svg"):
            response = member.get(f"/matches/{key}/{page}")
            assert response.status_code == 200
            assert name not in response.text
        assert name in "".join(ElementTree.fromstring(response.text).itertext())
    for path in ("/history", "/players", "/players/1", "/players/1/edit"):
        assert "&lt;b x=" in member.get(path).text
        assert name not in member.get(path).text


def test_the_pad_stamps_each_side_in_the_hand_where_it_happened(member, script):
    script.create(id="m", rules=RULES, **MATCHES["second"])
    page = BeautifulSoup(member.get("/matches/m/review").text, "html.parser")
    stamped = [[each.text for each in side.select(".stamp")] for side in page.select(".hand-side")]
    assert stamped == [["Set"], [], ["Nil failed"], ["10 for 2"]]


def test_the_picture_carries_the_typeface(save, member):
    face = b64encode((STATIC / "fonts/fraunces.woff2").read_bytes()).decode()
    assert f"url(data:font/woff2;base64,{face})" in member.get("/matches/m/recap.svg").text


def test_a_stranger_finds_nothing(save, stranger):
    for page in ("review", "recap", "recap.svg", "details"):
        assert stranger.get(f"/matches/m/{page}").status_code == 404
    assert stranger.submit("/matches/m/delete").status_code == 404


def test_each_partners_bid_is_listed_with_their_tricks_where_those_were_entered(member, script):
    script.create(id="m", rules=RULES, **MATCHES["third"])
    page = BeautifulSoup(member.get("/matches/m/review").text, "html.parser")
    assert [each.text for each in page.select(".own-bid")] == [
        *("Ann bid 5, took 3", "Bob bid 2, took 2", "Cat bid 2, took 4", "Dan bid 3, took 4"),
        *("Cat bid 4", "Dan bid 4", "Cat bid 3", "Dan bid 3"),
    ]
    nil_hand = page.select_one("#hand-2").text
    assert "Bob bid 5" in nil_hand
    assert "Ann made blind nil" in nil_hand


def test_the_findings_come_early_and_are_worked_out_again_only_after_a_change(
    member, script, monkeypatch
):
    def page():
        return BeautifulSoup(member.get("/matches/m/review").text, "html.parser")

    one_short, exact = ({"bids": [7, bid], "tricks": [7, 6]} for bid in (7, 6))
    script.create(id="m", hands=[one_short], ended="called")
    headings = [each.text for each in page().select("main h2")]
    assert headings[:3] == ["Chances to win", "Where it was lost", "Where the margin came from"]
    with monkeypatch.context() as patch:
        patch.setattr(reviews, "findings", None)
        assert "scored 130 more" in page().select_one(".findings").text
    script.change("m", hand=1, was=one_short, now=exact)
    assert not page().select(".findings")


def test_going_back_keeps_the_lists_filter_and_place(member, script):
    win(script, id="m")
    win(script, id="other")

    def back(match_id, referrer):
        page = member.client.get(f"/matches/{match_id}/review", headers={"Referer": referrer})
        return BeautifulSoup(page.text, "html.parser").select_one(".brand")["href"]

    filtered = "/history?player=Ann&cursor=29990101T000000Z-1"
    assert 'id="match-m"' in member.get(filtered).text
    assert back("m", f"http://localhost{filtered}") == f"{filtered}#match-m"
    assert back("m", "http://localhost/matches/m/recap") == f"{filtered}#match-m"
    for listing in ("/players/1/matches", "/players/1/hands"):
        assert back("m", f"http://localhost{listing}") == f"{listing}#match-m"
        assert 'id="match-m"' in member.get(listing).text
    assert back("other", "http://localhost/matches/other") == "/history"
    assert back("other", "http://localhost//elsewhere/history") == "/history"
