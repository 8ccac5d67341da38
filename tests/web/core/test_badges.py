import re

import pytest

from scorekeeper.paths import STATIC
from scorekeeper.web.core.badges import COLOURS, initials
from tests.support.season import board, win

FAMILY = "👨‍👩‍👧"


@pytest.mark.parametrize(
    ("name", "letters"),
    [
        ("ann", "A"),
        ("Mary Jo Smith", "MS"),
        ("Player 3", "P3"),
        ("“Big” (Al)", "BA"),
        ("Mom & Dad", "MD"),
        ("e\u0301mile", "É"),
        ("ßen", "ß"),
        (f"{FAMILY} Smiths", FAMILY),
        ("👍🏽👍", "👍🏽"),
        ("🇯🇲🇬🇧", "🇯🇲"),
        ("李 小龙", "李"),
        ("किरण", "कि"),
        ("דוד לוי", "דל"),
        ("علي حسن", "ع\u200cح"),
        ("???", "?"),
        ("", ""),
    ],
)
def test_initials_are_whole_letters(name, letters):
    assert initials(name) == letters


def test_alike_names_get_different_initials_in_whatever_order_they_come():
    names = ["Ann", "Andy", "Anna", "Bob", "Jo Smith", "Jo Stone"]
    for among in (names, names[::-1]):
        shown = [initials(name, among) for name in names]
        assert len(set(shown)) == len(names)
        assert shown == [initials(name, names) for name in names]
    assert initials("Bob", names) == "B"
    assert [initials(name, ["Ann", "Andy"]) for name in ("Ann", "Andy")] == ["An", "Ad"]


def colours_on(page):
    found = re.findall(r'badge player-(\d+)" data-initials="(\w+)"', page.text)
    return {(letters, int(colour)) for colour, letters in found}


def test_players_have_colours_of_their_own_on_every_page_and_keep_them(member, script):
    win(script, ["Gus", "Cat", "Femi", "Zoe"])
    first = colours_on(member.get("/players"))
    assert sorted(colour for _, colour in first) == [0, 1, 2, 3]
    win(script, ["Ann", "Bob", "cat", "GUS"])
    member.submit(f"/players/{board(script)['Zoe']['id']}/edit", {"name": "Zadie"})
    later = colours_on(member.get("/players"))
    assert first < later == colours_on(member.get("/history"))
    assert sorted(colour for _, colour in later) == [0, 1, 2, 3, 4, 5]


def test_a_club_record_shows_who_holds_it(member, script):
    win(script, ["Ann", "Bob", "Cat", ""])
    records = member.get("/players").text.split("Club records")[1].split("</ul>")[0]
    holders = [re.findall(r'data-initials="(\w+)"', row) for row in records.split("<li>")[1:]]
    assert holders == [["A", "C"], ["A", "C", "B"]]  # the best hand, and the longest match


def test_every_colour_has_a_style():
    styled = re.findall(r"^\.player-(\d+)", (STATIC / "css/core/badge.css").read_text(), re.M)
    assert sorted(map(int, styled)) == list(range(COLOURS))
