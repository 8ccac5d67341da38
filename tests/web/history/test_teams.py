import re
from datetime import date

from bs4 import BeautifulSoup

from tests.support.clients import NAMES
from tests.support.club_pages import words
from tests.support.season import listed, win

LONG_AGO = "2025-03-07T20:00:00Z"
FOUR = "/teams?player=Ann&player=Bob&player=Cat&player=Dan"


def test_the_winners_are_split_up_and_one_tap_starts_that_match(member, script):
    win(script, played_at=LONG_AGO)
    page = member.get("/teams?player=Ann&player=Bob&player=Cat&guests=Eve,+ann+&rules=standard")
    # Ann and Cat won, so the fairest teams part them, whoever is with the newcomer.
    assert "Ann & Cat" not in words(page).partition("Third")[0]
    form = BeautifulSoup(page.text, "html.parser").select_one("form.teams")
    member.submit(form["action"], {"seat": [each["value"] for each in form.select("[name=seat]")]})
    match = script.view(listed(script)[0])["match"]
    assert (match["players"], match["rules"]["name"]) == (["Ann", "Cat", "Bob", "Eve"], "Standard")


def test_tonights_players_are_ticked_and_whoever_sat_out_plays_next(member, script, monkeypatch):
    monkeypatch.setattr("scorekeeper.web.history.teams_page.tonight", lambda: date(2025, 3, 7))
    win(script, played_at=LONG_AGO)
    win(script, ["Ann", "Bob", "Cat", "Eve"], played_at=LONG_AGO)
    page = member.get("/teams")
    assert page.text.count("checked") == 5
    assert len(re.findall("Sitting out: (?:Ann|Bob|Cat) ", words(page))) == 3


def test_a_choice_that_cannot_be_played_says_why_and_starts_nothing(member, script):
    assert member.get("/teams").status_code == 200
    win(script, id="only")
    for query, cause in (
        ("/teams?player=Ann&guests=Keep+me", "need 4 players"),
        (f"{FOUR}&player=Gone", "renamed or has retired"),
        (f"{FOUR}&rules=five_player", "no longer on offer"),
        (f"{FOUR}&guests=Player+2", "unnamed seat"),
        (f"{FOUR}&guests={'x' * 61}", "at most 60"),
        (f"{FOUR}&guests={','.join('abcdefghijklm')}", "at most 16"),
    ):
        for answer in (member.get(query), member.submit(query, {"seat": NAMES})):
            assert (answer.status_code, cause in answer.text) == (422, True), query
    for seats in (NAMES[:3], [*NAMES, "Ann"], [*NAMES[:3], "Zed"]):
        assert "Choose again" in member.submit(FOUR, {"seat": seats}).text
    assert listed(script) == ["only"]
