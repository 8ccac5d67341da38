"""Entering a round robin or a mixer after it is drawn."""

import pytest

from scorekeeper.pairing.errors import EventConflictError
from tests.support.halls import Hall


def test_in_a_round_robin_they_take_every_bye_and_so_meet_everyone():
    hall = Hall(3, {"format": "round_robin", "cycles": 2})
    hall.play("g1")
    hall.enter("Eve", "Fay")
    theirs = [game.entrants[0] for game in hall.event.games if 3 in game.entrants]
    assert (sorted(theirs), hall.games("bye")) == ([0, 0, 1, 1, 2, 2], [])


def test_a_mixer_is_drawn_again_until_it_starts():
    hall = Hall(4, {"format": "mixer"})
    hall.enter("Eve")
    assert sum(4 in game.entrants for game in hall.event.games) == 4
    hall.bid(hall.games("ready")[0].id)
    with pytest.raises(EventConflictError, match="no bye is left"):
        hall.enter("Fay")
