import pytest

from scorekeeper.files.found import Found
from scorekeeper.files.guidance import Seating
from scorekeeper.scoring import parse_match
from scorekeeper.services.transfer.seats import TypedNames

SHEET = ("Ann", "Bob", "Cat", "Dan")


def read_as(names):
    return Found(parse_match({"players": list(names)}), seating=Seating("partners", SHEET))


@pytest.mark.parametrize(
    ("shown", "typed", "order"),
    [
        ("Ann Bob Cat Dan", "Ann Bob Cat Dan", None),
        ("Ann Bob Cat Dan", "Ann Rob Cat Dan", None),
        ("Ann Bob Cat Dan", "Ann Ann Cat Dan", None),
        ("Ann Bob Cat Dan", "ann CAT bob Dan", "0 2 1 3"),
        ("Ann Bob Cat Dan", "Ann Cat Rob Danny", "0 2 1 3"),
        ("Ann Rob Kit Dan", "Ann Kit Rob Dan", "0 2 1 3"),
    ],
)
def test_a_moved_name_takes_its_entries_along_and_a_new_one_renames(shown, typed, order):
    names = TypedNames(typed.split(), SHEET, shown.split())
    assert names.seating_answer(read_as(SHEET)) == ({"partners": order} if order else {})
    seated = [SHEET[int(at)] for at in (order or "0 1 2 3").split()]
    assert names.names_for(read_as(seated), seated) == typed.split()


def test_a_renaming_follows_its_player_when_the_partners_change():
    names, seated = (
        TypedNames(["Ann", "Rob", "Cat", "Dan"], SHEET, SHEET),
        ["Ann", "Cat", "Bob", "Dan"],
    )
    assert names.seating_answer(read_as(seated)) == {}
    assert names.names_for(read_as(seated), seated) == ["Ann", "Cat", "Rob", "Dan"]
