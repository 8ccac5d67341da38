"""Sheets that list partners side by side, where the names' order is not the seat order."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations

from scorekeeper.files.spreadsheet.grid import key
from scorekeeper.files.spreadsheet.roster import in_seat_order, partners_in
from scorekeeper.scoring.rules import Table

Order = tuple[int, ...]  # for each seat, where its player comes in the sheet's list

_AGAINST = re.compile(r" (?:vs?\.?|versus|against) |[:()]| [-–—] ", re.IGNORECASE)


def sides_named(players: Sequence[str], texts: Iterable[str], table: Table) -> Order:
    """The seats, if texts such as "Ann & Cat" or "Ann & Cat v Bob & Dan" give every side."""
    seats = {key(name): seat for seat, name in enumerate(players)}
    sides = set()
    for part in (part for text in texts for part in _AGAINST.split(text[:300])):
        keys = set(map(key, partners_in(part)))
        if len(keys) == table.side_size and keys <= seats.keys():
            sides.add(tuple(sorted(seats[each] for each in keys)))
    if sorted(seat for side in sides for seat in side) != list(range(table.players)):
        return ()
    return tuple(in_seat_order(sorted(sides)))


def are_marked_together(starts: Sequence[int], marks: Sequence[int], table: Table) -> bool:
    """Whether one mark stands before each side's players, or one after.

    ``starts`` has each player's first column, and ``marks`` are columns such as the sides' totals.
    """
    passed = [sum(start < mark for start in starts) for mark in marks]
    edges = list(range(0, table.players + 1, table.side_size))
    return passed in (edges[:-1], edges[1:])


def side_by_side(table: Table) -> Order:
    starts = range(0, table.players, table.side_size)
    return tuple(in_seat_order([range(start, start + table.side_size) for start in starts]))


def pairings(table: Table) -> list[Order]:
    """Each way to make the sides, with the first name on the first."""

    def splits(left: list[int]) -> Iterator[list[tuple[int, ...]]]:
        if not left:
            yield []
        for partners in combinations(left[1:], table.side_size - 1) if left else ():
            side = (left[0], *partners)
            yield from ([side, *rest] for rest in splits([at for at in left if at not in side]))

    return [tuple(in_seat_order(sides)) for sides in splits(list(range(table.players)))]


def with_sides_turned(order: Order, table: Table) -> Order:
    """The same partners, for a sheet whose first name is one of "Them"."""
    return tuple(
        in_seat_order([order[side :: table.sides] for side in reversed(range(table.sides))])
    )


def against(names: Sequence[str], order: Order, table: Table) -> str:
    seated = [names[at] for at in order]
    return " against ".join(" & ".join(seated[side :: table.sides]) for side in range(table.sides))
