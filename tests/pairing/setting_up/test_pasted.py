import pytest
from hypothesis import given
from hypothesis import strategies as st

from scorekeeper.pairing.setting_up.pasted import read_list

PAIR, ACES = ("", "Ann", "Cat"), ("Aces", "Ann", "Cat")


def read(text):
    return [(each.name, *each.players) for each in read_list(text)]


@pytest.mark.parametrize(
    "line",
    [
        *("Ann & Cat", "Ann&Cat", "Ann and Cat", "Ann AND Cat", "Ann/Cat", "Ann + Cat", "Ann, Cat"),
        *("Ann w/ Cat", "Ann - Cat", "Ann\tCat", "Ann; Cat", "\u00a0 Ann  &\u2003Cat \u200b"),
        *("1. Ann & Cat", "12) Ann & Cat", "(3) Ann, Cat", "4 - Ann/Cat", "#5 Ann & Cat"),
        *("- Ann & Cat", "•\tAnn & Cat", "* Ann, and Cat", "7\tAnn\tCat", "1.\tAnn\tCat"),
        *("\tAnn\tCat\t", "1,Ann,Cat", '"Ann","Cat"', "Ann & Cat,", "\ufeffAnn & Cat"),
        *("Ann & Cat (paid)", "Ann - paid, Cat [owes $10]", "Ann\tCat\tPAID", "✅ Ann & Cat ✔️"),
        *("Ann & Cat 555-123-4567", "Ann (555) 123 4567 & Cat", "Ann, Cat, cat@example.org"),
    ],
)
def test_a_pair(line):
    assert read(line) == [PAIR]


@pytest.mark.parametrize(
    "line",
    [
        *("Aces: Ann, Cat", "Aces - Ann + Cat", "Aces (Ann, Cat)", "Aces—Ann and Cat"),
        *("Aces\tAnn\tCat", "Aces\tAnn & Cat", "Ann & Cat\tAces", "Ann & Cat (Aces)"),
        *("Aces,Ann,Cat", "Aces, Ann & Cat", "2. Aces: Ann/Cat", "| Aces | Ann | Cat |"),
        *('"Aces": Ann, Cat', "Aces:\tAnn, Cat", "Aces - (Ann, Cat)"),
    ],
)
def test_a_team_with_its_players(line):
    assert read(line) == [ACES]


@pytest.mark.parametrize(
    "name",
    [
        *("Mary-Jo", "Anderson", "Sandy Andrews", "Bob Smith, Jr.", "Al King, III", "O’Neil"),
        *("2 Legit", "4.0 Club", "Ann (B)", "J.R.", "שרה", "Team 1", 'Bob "Ace"', "Player 1"),
        *("Get Paid", "Paid in Full", "Class of 1999", "Agent 007"),
    ],
)
def test_a_name_survives(name):
    assert read(name) == [(name,)]
    assert read(f"{name} & Cat") == [("", name, "Cat")]
    assert read(f"Aces: {name}, Cat") == [("Aces", name, "Cat")]
    assert read(f"{name}: Ann and Cat") == [(name, "Ann", "Cat")]
    assert read(f"Cat\t{name}") == [("", "Cat", name)]


@pytest.mark.parametrize(
    ("text", "entries"),
    [
        ("Team\tPlayer 1\tPlayer 2\nAces\tAnn\tCat\n\tAnn\tCat\nAces\t\t", [ACES, PAIR, ("Aces",)]),
        ("Player 1\tPlayer 2\tTeam name\tPaid?\nAnn\tCat\tAces\tyes\nAnn & Cat", [ACES, PAIR]),
        ("Name,Partner\nAnn,Cat", [PAIR]),
        ("#\tTeam\tPlayers\n1\tAces\tAnn & Cat", [ACES]),
        ("First name\tLast name\nAnn\tLee", [("Ann Lee",)]),
        ("Teams:\n\nAces\n-\nR&B", [("Aces",), ("R&B",)]),
        ("1 Ann & Cat\n2 Aces", [PAIR, ("Aces",)]),
        ("Salt & Pepper: Ann, Cat", [("Salt & Pepper", "Ann", "Cat")]),
        ("Lee, Ann & Roy, Cat", [("", "Lee, Ann", "Roy, Cat")]),
        ("1. Aces\n2) Kings\n3 Ann & Cat\n2 Legit", [("Aces",), ("Kings",), PAIR, ("2 Legit",)]),
        ("Friday night:\nAnn & Cat\nAces", [PAIR, ("Aces",)]),
        ("Spades sign-up\nName,Partner\nAnn,Cat", [PAIR]),
        ("Salt and Pepper:\nAnn & Cat\nAces", [("Salt and Pepper",), PAIR, ("Aces",)]),
        ("Aces:\nKings:\nJacks:", [("Aces",), ("Kings",), ("Jacks",)]),
        ("Aces: Ann", [("Aces", "Ann")]),
    ],
)
def test_a_whole_list(text, entries):
    assert read(text) == entries


def test_lines_are_numbered_as_they_were_typed():
    assert [each.line for each in read_list("\r\nTeam\r\nAces\r\n \r\nKings")] == [3, 5]


@given(st.text(alphabet='Aa1 \t\n,&:-()"|.#'))
def test_no_name_is_ever_empty(text):
    assert all(each.shown and all(each.players) for each in read_list(text))
