"""The expected values are worked out from tests/support/season.py."""

import re

from bs4 import BeautifulSoup

from tests.support.clients import NAMES
from tests.support.club_pages import words
from tests.support.season import MATCHES, ONE_HAND, board, play_season, win


def read(member, path):
    response = member.get(path)
    assert response.status_code == 200, path
    return BeautifulSoup(response.text, "html.parser")


def text(element):
    return " ".join(element.text.split())


def page_of(script, *names):
    players = board(script)
    return "/players/" + "-".join(players[name]["id"] for name in names)


def behind(member, path):
    """What a list links to, as "first#hand-1" or "first"."""
    links = re.findall(r'href="/matches/([^/]+)/review([^"]*)"', member.get(path).text)
    return ["".join(link) for link in links]


def bars(member, path, heading):
    lines = read(member, path).find("h3", string=heading).parent.select(".bar")
    return {text(line.strong): text(line.b) for line in lines}


def test_every_figure_opens_as_many_hands_or_matches_as_it_says(member, script):
    play_season(script)
    win(script, hands=[{"bids": [["nil", "nil"], 7], "tricks": [[0, 1], 12]}, {"points": [9, 0]}])
    for names in (["Ann"], ["Ann", "Cat"]):
        figures = read(member, page_of(script, *names)).select(".stat a, .bar, .who-figure")
        assert len(figures) > 20
        for link in figures:
            said = re.search(r"\d+ of (\d+)|over (\d+) hand", text(link))
            if said:
                assert len(behind(member, link["href"])) == int(said[1] or said[2]), link["href"]


def test_the_splits_and_their_hands(member, script):
    play_season(script)
    ann = page_of(script, "Ann")
    by_score = {"Ahead": "2 of 2", "Level": "2 of 4", "Behind": "2 of 2"}
    assert bars(member, ann, "Bids made") == by_score
    assert bars(member, ann, "Bids made, by their own turn") == {
        "First": "2 of 3",
        "Last": "3 of 3",
    }
    missed = behind(member, f"{ann}/hands?figure=level&only=missed")
    assert missed == ["third#hand-1", "second#hand-1"]
    # The struck hand keeps its number.
    assert behind(member, f"{ann}/hands?figure=nils") == ["first#hand-3"]
    special = "/hands?figure=special&name=10 for 2"
    assert behind(member, page_of(script, "Dan") + special) == ["second#hand-2"]
    assert behind(member, f"/players/all-players{special}") == ["second#hand-2"] * 2
    assert len(behind(member, f"{ann}/hands?from=2025-03-14&to=2025-03-14")) == 3


def test_the_clubs_average_is_of_all_its_players_or_all_its_partnerships(member, script):
    play_season(script)
    # Each side made 6 of its 8 bids. One seat was unnamed, in a hand that its side made.
    assert "The club: 74% 23 of 31" in words(member.get(page_of(script, "Ann") + "/hands"))
    pair = page_of(script, "Ann", "Cat")
    assert "The club: 11 of 15 Too few to say" in words(member.get(f"{pair}/hands"))
    assert "Club 74%" in words(member.get(page_of(script, "Ann")))
    assert len(behind(member, "/players/all-partnerships/hands")) == 15


def test_nil_by_partner_follows_a_merge_a_correction_and_a_deletion(member, script):
    nil = {"bids": [["nil", 6], 6], "tricks": [[0, 6], 7]}
    for partner in ("Cat", "Kat", ""):
        win(script, ["Ann", "Bob", partner, "Dan"], id=f"with{partner}", hands=[nil])
    alone = {"bids": ["nil", 8, 8], "tricks": [1, 8, 8]}
    win(script, NAMES[:3], id="alone", rules="three_player", hands=[alone])
    member.submit(
        page_of(script, "Kat") + "/merge", {"into": board(script)["Cat"]["id"], "confirmed": "yes"}
    )
    ann = page_of(script, "Ann")
    assert bars(member, ann, "Nil made") == {
        "With Cat": "2 of 2",
        "With an unnamed partner": "1 of 1",
        "Playing alone": "0 of 1",
    }
    assert behind(member, f"{ann}/hands?figure=nils&with=unnamed") == ["with#hand-1"]
    script.change("withKat", hand=1, was=nil, now=nil | {"tricks": [[1, 6], 6]})
    script.call("DELETE", "/matches/alone")
    assert bars(member, page_of(script, "Ann", "Cat"), "Nil made") == {"Ann": "1 of 2"}
    assert len(behind(member, "/players/all-players/hands?figure=nils")) == 3


def test_the_matches_behind_wins_streaks_and_rivals(member, script):
    play_season(script)
    win(script, id="paper", hands=[], start=[{"score": 200}, {"score": 500}])
    ann, cat = page_of(script, "Ann"), board(script)["Cat"]["id"]
    assert behind(member, f"{ann}/matches") == ["paper", "fourth", "third", "second", "first"]
    assert behind(member, f"{ann}/matches?run=longest") == ["fourth", "third"]
    assert behind(member, f"{ann}/matches?against={cat}") == ["third"]
    assert behind(member, f"{ann}/matches?run=streak&to=2025-03-07") == ["second"]
    rating = board(script)["Ann"]["rating"]["value"]
    assert f"Lost Rating {rating:,} (−" in words(member.get(f"{ann}/matches"))


def test_a_few_hands_judge_nobody(member, script):
    script.create(**MATCHES["second"] | {"rules": "family", "ended": "called"})
    for path in ("/players", page_of(script, "Ann"), page_of(script, "Ann", "Cat")):
        page = text(read(member, path).main)
        assert not re.search(r"Overbids|Underbids|Bids true|Best partner\b|Best with|\d%", page)
        assert "Too few hands" in page


def test_what_a_club_does_not_record_or_play_is_left_out(member, script):
    win(script, hands=[{"points": [60, -70]}])
    assert not read(member, "/players").select(".standouts")
    page = text(read(member, page_of(script, "Ann")).main)
    assert "Only scores were kept" in page
    assert not re.search("Never bid|Too few hands", page)
    alone = {"bids": ["nil", 8, 8], "tricks": [1, 8, 8]}
    win(script, NAMES[:3], rules="three_player", hands=[alone])
    assert "Nil by partner" not in member.get(page_of(script, "Ann")).text


def test_enough_hands_give_verdicts_a_form_chart_and_pages(member, script):
    short = [{"bids": [[4, 4], [2, 2]], "tricks": [7, 6]}]
    for day, hands in ((1, short * 30), (2, ONE_HAND * 31)):
        rules = {"end": {"target": 9000, "floor": None}}
        win(script, id=f"m{day}", rules=rules, hands=hands, played_at=f"2025-03-0{day}T20:00:00Z")
    ann = page_of(script, "Ann")
    page = read(member, ann)
    assert "Making more bids than before" in page.text
    # 30 tricks short, then 31 over.
    assert "Bids true" in page.text
    first, second = page.select(".form-chart a")
    assert "made 0 of 30 bids, 0%. Club 50%." in first.title.text
    assert len(behind(member, second["href"])) == 31
    earlier = read(member, f"{ann}/hands").select_one(".pager a")["href"]
    assert behind(member, earlier) == [f"m1#hand-{number}" for number in range(1, 31)]
    assert "32 to 61 of 61" in words(member.get(f"{ann}/hands?page=99"))
    assert "Surest bidder Bob 61 of 61 bids made" in words(member.get("/players"))


def test_a_list_that_cannot_be_given_says_why(member, script):
    win(script)
    ann = page_of(script, "Ann")
    for wrong in ("hands?figure=luck", "hands?with=0", "hands?figure=special", "matches?against=x"):
        assert member.get(f"{ann}/{wrong}").status_code == 404
    causes = {
        "hands?from=soon": "Give a date",
        "hands?nights=2025-03-02_2025-03-01": "two dates in order",
        "hands?only=some": "made, missed",
        "matches?run=far": "lately, streak",
    }
    for wrong, cause in causes.items():
        response = member.get(f"{ann}/{wrong}")
        assert (response.status_code, cause in response.text) == (422, True)
