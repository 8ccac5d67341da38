"""Knockouts as they run, with the faults that other bracket programs have shipped."""

import pytest

from scorekeeper.pairing.running.games import forfeit
from scorekeeper.pairing.running.stages import winner_of
from tests.support.halls import Hall

ONE_LIFE, TWO_LIVES = {"format": "knockout"}, {"format": "knockout", "lives": 2}
NOBODY_CAME = forfeit({0, 1})


def play_out(hall):
    """The better seed wins every game. Gives who met, the winner first."""
    met = []
    while ready := hall.games("ready"):
        met.append(sorted(ready[0].entrants))
        hall.play(ready[0].id, ready[0].entrants.index(met[-1][0]))
    assert hall.games("waiting") == []
    return met


def test_there_is_a_second_final_only_if_the_unbeaten_side_loses_the_first():
    hall = Hall(2, TWO_LIVES)
    hall.play("g1", 0)
    hall.play("g2", 1)
    assert (hall.meetings("ready"), winner_of(hall.event)) == ([[0, 1]], None)
    hall.play("g2", 0)
    assert (hall.meetings("ready"), winner_of(hall.event)) == ([], 0)


@pytest.mark.parametrize(("stage", "met"), [(ONE_LIFE, [[1, 2]]), (TWO_LIVES, [[1, 2], [1, 2]])])
def test_a_bracket_does_not_stall_when_both_sides_fail_to_show(stage, met):
    hall = Hall(4, stage)
    hall.enter_result("g1", NOBODY_CAME)
    assert (play_out(hall), winner_of(hall.event)) == (met, 1)


def test_nobody_wins_if_neither_finalist_shows():
    hall = Hall(2, ONE_LIFE)
    hall.enter_result("g1", NOBODY_CAME)
    hall.go_on()
    assert (hall.event.ended, winner_of(hall.event)) == (True, None)


def test_two_byes_meeting_in_the_losers_bracket_do_not_block_it():
    hall = Hall(5, TWO_LIVES)
    met = play_out(hall)
    assert any(game.bracket == "losers" and not game.entrants for game in hall.games("bye"))
    assert sorted(loser for _, loser in met) == [1, 1, 2, 2, 3, 3, 4, 4]


def test_a_late_fourth_entrant_brings_the_game_for_third_place():
    hall = Hall(3, ONE_LIFE | {"third_place": True})
    hall.bid("g2")
    hall.enter("Eve", "Fay")
    hall.play("g2")
    assert play_out(hall) == [[0, 3], [2, 3], [0, 1]]


def test_one_who_withdraws_forfeits_both_lives_as_their_games_come():
    hall = Hall(4, TWO_LIVES)
    hall.withdraw(0)
    assert play_out(hall) == [[1, 2], [1, 3], [2, 3], [1, 2]]
