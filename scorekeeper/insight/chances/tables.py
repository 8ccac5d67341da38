"""Thousands of imagined tables, each scoring a hand at the same time.

This repeats the bag penalty of scoring/side.py and the Referee of scoring/ending.py, for arrays.
A test holds it to them. Every array's first axis is the side, and its last is the table.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from scorekeeper.insight.chances.deals import Deal
from scorekeeper.insight.chances.positions import Position, forfeiting
from scorekeeper.scoring import Rules

Array = NDArray[Any]


def _by_table(values: Sequence[Any], kind: type) -> Array:
    return np.ascontiguousarray(np.moveaxis(np.array(values, kind), 0, -1))


class _Columns:
    def take(self, tables: Array) -> Self:
        return type(self)(**{key: each.take(tables, axis=-1) for key, each in vars(self).items()})


@dataclass
class Deals(_Columns):
    points: Array
    new_bags: Array
    is_set: Array
    claim: Array
    failed_decider: Array
    fell_short: Array
    charges: Array

    @classmethod
    def of(cls, deals: Sequence[Deal]) -> Self:
        def column(name: str, kind: type) -> Array:
            return _by_table([[getattr(side, name) for side in deal.sides] for deal in deals], kind)

        return cls(
            column("points", np.int32),
            column("new_bags", np.int8),
            column("is_set", bool),
            column("claim", np.int8),
            column("failed_decider", bool),
            column("fell_short", bool),
            _by_table([deal.charges for deal in deals], np.int8),
        )


@dataclass
class Tables(_Columns):
    hands: Array
    totals: Array
    bags: Array
    sets: Array
    run_of_sets: Array
    charges: Array
    out: Array
    is_due: Array

    @classmethod
    def at(cls, positions: Sequence[Position]) -> Self:
        kinds = {"out": bool, "is_due": bool, "totals": np.int64}
        return cls(
            **{
                name: _by_table(
                    [getattr(each, name) for each in positions], kinds.get(name, np.int32)
                )
                for name in Position.__slots__
            }
        )

    def leaders(self) -> Array:
        """The best of the sides that are still in."""
        standing = np.where(self.out, np.iinfo(np.int64).min, self.totals)
        leaders: Array = standing == standing.max(axis=0)
        return leaders

    def play(self, rules: Rules, dealt: Deals) -> Array:
        """Score one hand at every table. Gives, for each side, where it has just won."""
        self._score(rules, dealt)
        forfeits = self._forfeits(rules, dealt)
        claims = dealt.claim * ~(self.out | forfeits)
        best_claim = claims.max(axis=0)
        self._judge(rules, dealt, forfeits)
        leaders = self.leaders()
        on_points = leaders & (self.is_due & (leaders.sum(axis=0, dtype=np.int8) == 1))
        winners: Array = np.where(best_claim > 0, claims == best_claim, on_points)
        return winners

    def _score(self, rules: Rules, dealt: Deals) -> None:
        self.hands += 1
        self.totals += dealt.points
        self.bags += dealt.new_bags
        self.sets += dealt.is_set
        self.run_of_sets = (self.run_of_sets + 1) * dealt.is_set
        if (limit := rules.bags.limit) is not None:
            times = self.bags // limit
            self.bags = self.bags - times * limit if rules.bags.carry else self.bags * (times == 0)
            penalty = times * np.int64(rules.bags.penalty)
            self.totals -= penalty
            if rules.bags.to_others:
                self.totals += penalty.sum(axis=0)

    def _forfeits(self, rules: Rules, dealt: Deals) -> Array:
        self.charges += dealt.charges
        forfeits = np.zeros_like(self.out)
        for at, penalty in enumerate(forfeiting(rules)):
            forfeits |= (dealt.charges[:, at] > 0) & (self.charges[:, at] >= penalty.forfeits)
        return forfeits & ~self.out

    def _judge(self, rules: Rules, dealt: Deals, forfeits: Array) -> None:
        end = rules.end
        falls = forfeits | dealt.failed_decider | dealt.fell_short
        if end.sets is not None:
            falls |= self.sets >= end.sets
        if end.sets_in_a_row is not None:
            falls |= self.run_of_sets >= end.sets_in_a_row
        if end.floor is not None:
            falls |= self.totals <= end.floor
        if falls.any():
            self.is_due |= falls.any(axis=0)
            # Someone must be left: if all would go, only the gravest falls count, or else none.
            gravest = self.out | np.where(forfeits.any(axis=0), forfeits, dealt.failed_decider)
            for leaving in (gravest, self.out | falls):
                self.out = np.where(leaving.all(axis=0), self.out, leaving)

        best = self.totals.max(axis=0)
        if end.target is not None:
            self.is_due |= best >= end.target
        if end.lead is not None:
            self.is_due |= (self.totals > best - end.lead).sum(axis=0) == 1
        if end.hands is not None:
            self.is_due |= self.hands >= end.hands
