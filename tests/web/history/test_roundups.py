from xml.etree import ElementTree

from bs4 import BeautifulSoup

from tests.support.club_pages import words
from tests.support.season import play_season, win


def rows(page, selector):
    found = BeautifulSoup(page.text, "html.parser").select(selector)
    return [" ".join(each.text.split()) for each in found]


def test_a_night_and_a_year_rank_by_their_own_finished_matches(member, script):
    play_season(script)
    # One win each, so the points decide: 11 + 252 against 203 − 149.
    night = member.get("/history/2025-03-07")
    assert rows(night, ".standings li")[::2] == [
        "1 Bob 1 won of 2 263 points",
        "3 Ann 1 won of 2 54 points",
    ]
    assert "Bob & Dan won the night" in words(night)
    assert rows(night, ".moments li")[:2] == ["Best hand Bob & Dan +200", "Nil made Ann 1"]
    year = member.get("/history/year/2025")
    assert rows(year, ".standings li")[0] == "1 Ann 3 won of 4 437 points"
    assert "4 matches on 3 nights" in words(year)
    assert "Most nils made Ann 2" in rows(year, ".moments li")
    links = [each["href"] for each in BeautifulSoup(year.text, "html.parser").select(".moments a")]
    assert "/matches/third/review#hand-2" in links
    assert any(each.endswith("to=2025-12-31#bidding") for each in links)
    assert "1. Ann: 3 wins in 4 · 437 points" in member.get("/history/year/2025/recap").text
    picture = ElementTree.fromstring(member.get("/history/2025-03-07/recap.svg").text)
    assert {"Bob & Dan", "1 of 2", "263"} <= {t.strip("\u2068\u2069") for t in picture.itertext()}


def test_the_small_hours_of_new_year_belong_to_the_old_one(member, script):
    win(script, played_at="2024-01-01T01:00:00Z")
    assert "1 match on 1 night" in words(member.get("/history/year/2023"))
    quiet = member.get("/history/year/2024")
    assert "No match was finished in 2024." in quiet.text
    assert rows(quiet, "[aria-label=Years] a") == ["2023"]
    assert member.get("/history/year/2024/recap.svg").status_code == 200
    for path in ("year/0", "year/99999999999999999999", "never/recap", "never/recap.svg"):
        assert member.get(f"/history/{path}").status_code == 404
