"""A finished sheet that is opened again, after the event has moved on."""

import pytest

from scorekeeper.pairing.errors import EventError
from tests.support.halls import Hall

LEAGUE = {"format": "round_robin"}


def test_it_has_no_table_while_its_players_are_at_another_game():
    hall = Hall(2, LEAGUE | {"cycles": 2})
    hall.play("g1")
    hall.bid("g2")
    hall.bid("g1")
    assert [(game.state, game.table) for game in hall.event.games] == [
        ("playing", None),
        ("playing", 1),
    ]
    hall.play("g1")
    assert hall.game("g1").table == 1


def test_a_game_to_be_played_again_leaves_its_table_to_those_who_have_sat_down():
    hall = Hall(4, LEAGUE, tables=1)
    hall.play("g1")
    hall.void("g1")
    assert [game.id for game in hall.games("ready")] == ["g2"]


def test_it_is_not_forfeited_because_a_side_has_gone_home_since():
    hall = Hall(2, LEAGUE)
    hall.play("g1")
    hall.withdraw(0)
    hall.bid("g1")
    assert hall.game("g1").state == "playing"


def test_an_entrant_cannot_return_while_one_of_them_plays_for_another():
    hall = Hall(3, LEAGUE)
    hall.withdraw(0)
    hall.substitute(1, "Bob 1", "Ann 0")
    with pytest.raises(EventError, match="entered twice"):
        hall.withdraw(0, False)
