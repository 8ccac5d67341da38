"""Sheets that list partners side by side, where the names' order is not the seat order."""

import re
from collections.abc import Iterable, Mapping, Sequence

from scorekeeper.files.spreadsheet.grid import key
from scorekeeper.files.spreadsheet.roster import partners_in
from scorekeeper.scoring.rules import Table

_AGAINST = re.compile(r" (?:vs?\.?|versus|against) |[:()]| [-–—] ", re.IGNORECASE)


def in_seat_order(sides: Sequence[Sequence[str]]) -> list[str]:
    return [name for partners in zip(*sides, strict=True) for name in partners]


def sides_named(players: Sequence[str], texts: Iterable[str], table: Table) -> list[list[str]]:
    """The sides, if texts such as "Ann & Cat" or "Ann & Cat v Bob & Dan" give every one."""
    seats = {key(name): seat for seat, name in enumerate(players)}
    sides = set()
    for part in (part for text in texts for part in _AGAINST.split(text[:300])):
        keys = set(map(key, partners_in(part)))
        if len(keys) == table.side_size and keys <= seats.keys():
            sides.add(tuple(sorted(seats[each] for each in keys)))
    if sorted(seat for side in sides for seat in side) != list(range(table.players)):
        return []
    return [[players[seat] for seat in side] for side in sorted(sides)]


def sides_marked(starts: Mapping[str, int], marks: Sequence[int], table: Table) -> list[list[str]]:
    """The sides, if one mark stands before each side's players, or one after.

    ``starts`` has each player's first column, and ``marks`` are columns such as the sides' totals.
    """
    size, players = table.side_size, list(starts)
    passed = [sum(start < mark for start in starts.values()) for mark in marks]
    edges = list(range(0, table.players + 1, size))
    return (
        [players[at : at + size] for at in edges[:-1]] if passed in (edges[:-1], edges[1:]) else []
    )
