"""Playing positions out to the end with hands drawn at random. Importing this imports NumPy.

It counts in whole numbers, and its draws come from a hash, so it answers alike everywhere.
"""

import hashlib
from collections.abc import Sequence
from dataclasses import replace
from functools import cache

import numpy as np

from scorekeeper.insight.chances.deals import Deal
from scorekeeper.insight.chances.positions import Position
from scorekeeper.insight.chances.tables import Array, Deals, Tables
from scorekeeper.pairing.setting_up.estimate import MINUTES_A_HAND
from scorekeeper.scoring import Rules

LONGEST = 60  # hands in a play-out, after which the leader is taken to win
WIN = 60  # what one win counts for, so that any number of sides can share it
_MOST_DRAWS = 1200


@cache
def _draws(step: int) -> Array:
    """Every position gets the same hands, so that a swing is not the luck of the draw."""
    return np.frombuffer(hashlib.shake_128(b"hand %d" % step).digest(4 * _MOST_DRAWS), "<u4")


def _turned(position: Position, by: int) -> Position:
    turned = {name: row[by:] + row[:by] for name, row in position.by_side().items()}
    return replace(position, **turned)


def _hands_left(rules: Rules, position: Position) -> int:
    if rules.end.minutes is None:
        return LONGEST
    return min(LONGEST, max(2, rules.end.minutes // MINUTES_A_HAND + 1 - position.hands))


class Pool:
    """The hands that play-outs draw from."""

    def __init__(self, deals: Sequence[Deal]) -> None:
        self.size, self.sides = len(deals), len(deals[0].sides)
        trailers = [
            next((at for at, side in enumerate(deal.sides) if side.needs_to_trail), None)
            for deal in deals
        ]
        plain = [at for at, trailer in enumerate(trailers) if trailer is None] or [0]
        # For each deal, the one to use when a given side is far enough behind to bid blind, and
        # in the last row when none is. So a blind bid goes only to a side that may make it.
        self._instead = np.tile(np.arange(self.size), (self.sides + 1, 1))
        every = list(deals)
        for at, (deal, trailer) in enumerate(zip(deals, trailers, strict=True)):
            if trailer is not None:
                self._instead[-1, at] = plain[at % len(plain)]
                for side in range(self.sides):
                    by = trailer - side
                    self._instead[side, at] = len(every)
                    sides = deal.sides[by:] + deal.sides[:by]
                    charges = deal.charges[by:] + deal.charges[:by]
                    every.append(deal._replace(sides=sides, charges=charges))
        self._has_blinds, self._deals = len(every) > self.size, Deals.of(every)

    def deal(self, rules: Rules, draws: Array, totals: Array) -> Deals:
        picks = draws % self.size
        if self._has_blinds:
            may_bid_blind = np.ptp(totals, axis=0) >= rules.blind.behind
            picks = self._instead[np.where(may_bid_blind, totals.argmin(axis=0), -1), picks]
        return self._deals.take(picks)


def play_out(
    rules: Rules, first: Pool, later: Pool, positions: Sequence[Position], times: int
) -> list[list[int]]:
    """What each side wins from each position, in ``WIN``s. The next hand is drawn from ``first``.

    Each run of hands is played once with every side in each place, so no seat is luckier.
    """
    sides = rules.table.sides
    runs, starts = times // sides, [_turned(each, by) for each in positions for by in range(sides)]
    start_of, run_of = np.divmod(np.arange(len(starts) * runs), runs)
    hands_left = np.array([_hands_left(rules, each) for each in starts])
    tables, playing = Tables.at(starts).take(start_of), np.arange(len(start_of))
    won = np.zeros((sides, len(playing)), np.int8)
    for step in range(hands_left.max()):
        dealt = (later if step else first).deal(rules, _draws(step)[run_of[playing]], tables.totals)
        winners = tables.play(rules, dealt)
        if step + 1 >= hands_left.min():
            is_stopped = (hands_left[start_of[playing]] == step + 1) & ~winners.any(axis=0)
            winners |= tables.leaders() & is_stopped
        is_over = winners.any(axis=0)
        if is_over.any():
            winners = winners[:, is_over]
            won[:, playing[is_over]] = winners * (WIN // winners.sum(axis=0))
            going_on = np.flatnonzero(~is_over)
            tables, playing = tables.take(going_on), playing[going_on]
        if not len(playing):
            break
    by_turn = won.reshape(sides, len(positions), sides, runs).sum(axis=-1, dtype=np.int64)
    wins: Array = np.sum([np.roll(by_turn[..., by], by, axis=0) for by in range(sides)], axis=0)
    return [[int(each) for each in row] for row in wins.T]
