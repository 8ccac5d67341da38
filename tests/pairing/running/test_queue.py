"""Rise and fly: who stays, who waits, and people changing partners."""

import random
from collections import deque

import pytest

from scorekeeper.pairing.errors import EventConflictError
from scorekeeper.pairing.running.queue import line_of
from tests.support.halls import Hall

QUEUE = {"format": "rise_and_fly"}


@pytest.mark.parametrize(("count", "streak"), [(2, None), (6, None), (3, 1), (5, 2), (6, 3)])
def test_losers_join_the_back_and_winners_on_a_streak_get_up_behind_them(count, streak):
    hall, chance = Hall(count, QUEUE | {"streak": streak}), random.Random(count)
    waiting, seated, runs = deque(range(count)), [], [0] * count
    for _ in range(20):
        seated += [waiting.popleft() for _ in range(2 - len(seated))]
        (game,) = hall.games("ready")
        assert (set(game.entrants), line_of(hall.event, 0).queue) == (set(seated), list(waiting))
        winner, loser = chance.sample(seated, 2)
        hall.play(game.id, game.entrants.index(winner))
        runs[winner], runs[loser], seated = runs[winner] + 1, 0, [winner]
        waiting.append(loser)
        if runs[winner] == streak:
            runs[winner] = 0
            waiting.append(seated.pop())


def test_winners_keep_a_table_that_their_game_was_moved_to():
    hall = Hall(4, QUEUE, tables=2)
    hall.play("g2")
    hall.move("g1", 2)
    hall.withdraw(3)
    hall.play("g1")
    assert [(game.table, game.entrants) for game in hall.games("ready") if 0 in game.entrants] == [
        (2, [0, 2])
    ]


def test_a_pair_that_is_playing_can_change_its_mind_about_leaving_but_not_split():
    hall = Hall(2, QUEUE)
    hall.bid("g1")
    hall.withdraw(0)
    with pytest.raises(EventConflictError, match="Ann 0 is at the table"):
        hall.enter("Ann 0")
    hall.withdraw(0, False)
    hall.play("g1")
    assert hall.meetings("ready") == [[0, 1]]


def test_nobody_goes_on_to_a_knockout_in_two_pairs():
    hall = Hall(3, QUEUE, {"format": "knockout"})
    hall.play("g1")
    hall.withdraw(2)
    hall.enter("Ann 1", "Eve")
    assert hall.event.singles == ["Bob 1"]
    hall.go_on()
    assert sorted(hall.event.stages[1].seeds) == [0, 2, 3]
