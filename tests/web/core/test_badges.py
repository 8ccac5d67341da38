import re

import pytest

from scorekeeper.paths import STATIC
from scorekeeper.web.core.badges import COLOURS, initials, player_colour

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


def test_a_colour_follows_the_player_and_not_the_spelling():
    assert player_colour("Mary Jo") == player_colour(" maryjo\u200b")


def test_every_colour_is_used_and_has_a_style():
    styled = re.findall(r"\.player-(\d+)", (STATIC / "css/core/badge.css").read_text())
    used = {player_colour(f"Name {number}") for number in range(200)}
    assert used == set(map(int, styled)) == set(range(COLOURS))
