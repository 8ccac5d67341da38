"""A page acts on the club that it was opened in, whatever another tab has chosen since."""

import json
from io import BytesIO

import pytest
from bs4 import BeautifulSoup

from tests.support.clients import NAMES, Script
from tests.support.club_pages import open_form, press, words


@pytest.fixture
def other(app):
    return Script(app, "Other Club")


def match_ids(script):
    return [each["id"] for each in script.get("/matches").json["matches"]]


def test_an_import_goes_to_the_club_that_its_preview_named(script, other, member):
    file = (BytesIO(json.dumps({"rules": "family", "players": NAMES}).encode()), "match.json")
    save = open_form(member, member.submit("/import", {"files": file}), "Save 1 match")
    member.get(other.invite_url)
    assert "Imported 1 match." in words(save())
    assert (len(match_ids(script)), match_ids(other)) == (1, [])
    save()
    assert len(match_ids(script)) == 1


def test_deleting_spares_another_clubs_copy_of_the_match(script, other, member):
    for club in (script, other):
        club.create(id="in-both-clubs")
    delete = open_form(member, member.get("/matches/in-both-clubs/details"), "Delete this match")
    member.get(other.invite_url)
    bin_page = delete()
    assert (match_ids(script), match_ids(other)) == ([], ["in-both-clubs"])
    open_form(member, bin_page, "Restore")()
    assert match_ids(script) == ["in-both-clubs"]


def test_the_archive_is_that_of_the_club_on_the_page(other, member):
    page = BeautifulSoup(member.get("/export").text, "html.parser")
    member.get(other.invite_url)
    (link,) = (each["href"] for each in page("a") if "Download the archive" in each.text)
    with member.get(link) as download:
        assert "friday-club" in download.headers["Content-Disposition"].lower()


def test_a_form_of_a_club_that_was_left_does_nothing(script, other, member):
    file = (BytesIO(json.dumps({"players": NAMES}).encode()), "match.json")
    save = open_form(member, member.submit("/import", {"files": file}), "Save 1 match")
    join = open_form(member, member.get("/join"), "Join")
    press(member, "Leave club")
    assert join(code=other.invite_url.rsplit("/", 1)[1]).status_code == 200
    assert "a club that this device is not in. Nothing was changed." in words(save())
    assert match_ids(script) == match_ids(other) == []


def test_every_link_stays_in_the_club_of_its_page(script, other, member):
    script.create(players=NAMES)
    member.get(other.invite_url)
    member.get(script.invite_url)
    pages = ["/history", "/history/deleted", "/players", "/import", "/export", "/blank", "/club"]
    links = {
        link["href"]
        for path in pages
        for link in BeautifulSoup(member.get(path).text, "html.parser").select("a[href]")
    }
    assert len(links) > len(pages)
    # A match finds its own club, and the help belongs to none.
    plain = [each for each in links if "club=" not in each and "/matches/" not in each]
    assert [each for each in plain if not each.startswith("/help")] == []


def test_a_link_to_hand_on_names_no_club(other, member):
    member.get(other.invite_url)
    assert f"{other.invite_url}</p>" in member.get("/club").text
