"""The general model: made-up hands of steady players, for a club with too few of its own.

It uses only ``Random.random`` and arithmetic, which give the same on every Python and platform.
"""

from collections.abc import Callable, Sequence
from itertools import accumulate, pairwise
from random import Random

from scorekeeper.scoring import Hand, Rules
from scorekeeper.scoring.match import Entry

# These are in even shares of the tricks: 3.25 tricks, for four players of 13 cards.
_CARDS = 0.95  # how far the worth of a player's cards can stray from a share
_PLAY = 0.8  # and how far what they take can stray from that
_NIL_BELOW = 0.45
_CAUTION = 0.1  # how far under their cards' worth players bid


def general_hands(rules: Rules, count: int) -> list[Hand]:
    uniform = Random(17).random
    return [_hand(rules, lambda: uniform() - uniform()) for _ in range(count)]


def _hand(rules: Rules, stray: Callable[[], float]) -> Hand:
    table = rules.table
    cards = [1 + _CARDS * stray() for _ in range(table.players)]
    worth = [each * table.players / _sum(cards) for each in cards]
    # A poor hand is the more certain, or no nil would be made.
    played = [max(0.01, each + _PLAY * min(1, 0.3 + each) * stray()) for each in worth]
    played = [
        each * 0.25 if was < _NIL_BELOW else each for each, was in zip(played, worth, strict=True)
    ]
    edges = [round(table.tricks * edge / _sum(played)) for edge in accumulate(played, initial=0.0)]
    took = [after - before for before, after in pairwise(edges)]
    seats = [table.seats(side) for side in range(table.sides)]
    return Hand(
        bids=tuple(_bid(rules, [worth[seat] for seat in side]) for side in seats),
        tricks=tuple(tuple(took[seat] for seat in side) for side in seats),
    )


def _sum(values: Sequence[float]) -> float:
    """The built-in rounds differently from Python 3.12 on."""
    return list(accumulate(values))[-1]


def _bid(rules: Rules, worth: Sequence[float]) -> Entry:
    bidding, table = rules.bidding, rules.table
    weakest = worth.index(min(worth))
    must_nil = bidding.forced == "suicide" and len(worth) > 1
    has_nil = rules.nil.points is not None and (must_nil or worth[weakest] < _NIL_BELOW)
    bidders = [each for at, each in enumerate(worth) if not (has_nil and at == weakest)]
    if not bidders:
        return "nil"
    wanted = round((_sum(bidders) - _CAUTION * len(bidders)) * table.tricks / table.players)
    bid = min(max(wanted, bidding.minimum, 1), bidding.maximum or table.tricks, table.tricks)
    if bid == bidding.barred and bid > 1:
        bid -= 1
    if not has_nil:
        return bid
    entry: list[int | str] = [0] * len(worth)
    entry[weakest], entry[weakest - 1] = "nil", bid
    return tuple(entry)
