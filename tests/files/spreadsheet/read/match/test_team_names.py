import pytest

from tests.support.sheets import ONE, SIDES, read


@pytest.mark.parametrize(
    "above",
    [
        "Teams,Ann & Cat,vs,Bob & Dan",
        "Teams,Ann,Cat,Bob,Dan",
        "Teams,Them: Bob & Dan,Ann & Cat (Us)",
        "Players,Ann & Cat,Bob & Dan",
        "Partners,Ann and Cat,Bob and Dan",
        "Them,Bob,Dan\nUs,Ann,Cat",
        "Team 2,Bob & Dan\nTeam 1,Ann & Cat",
    ],
)
def test_a_row_can_say_who_us_and_them_are(above):
    assert read(above, SIDES, f"1,{ONE}").match.players == ("Ann", "Bob", "Cat", "Dan")


@pytest.mark.parametrize("label", ["Teams", "Players"])
def test_us_and_them_can_be_one_player_each(label):
    found = read(f"{label},Ann,Bob", SIDES, f"1,{ONE}", rules="two_player")
    assert found.match.players == ("Ann", "Bob")
