"""Who a name on a sheet stands for."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from scorekeeper.files.spreadsheet.grid import key
from scorekeeper.scoring import Match

_JOINERS = re.compile(r" ?[&+/,] ?| and ", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Owner:
    side: int
    seat: int | None = None  # None for the side as a whole


def partners_in(name: str) -> list[str]:
    """ "Ann & Cat" is Ann and Cat."""
    parts = [part.strip() for part in _JOINERS.split(name)]
    return parts if all(parts) else [name]


class Roster:
    """A label for each seat and side that no other has, and the way back from a label."""

    def __init__(self, match: Match) -> None:
        self.match, self.table = match, match.rules.table
        partnered = self.table.side_size > 1
        self.seats, self.sides = list(match.players), match.side_names
        numbered_seats = [f"Seat {seat + 1}" for seat in range(self.table.players)]
        numbered_sides = [f"Side {side + 1}" for side in range(self.table.sides)]
        labels = self.seats + (self.sides if partnered else [])
        if len(set(map(key, labels))) < len(labels):
            self.seats, self.sides = numbered_seats, numbered_sides
        self._owners: dict[str, Owner] = {}
        self._know_seats(self.seats)
        self._know_sides(self.sides)
        self._know_seats(numbered_seats)
        self._know_sides(numbered_sides)
        if not partnered:
            self.sides = self.seats

    def seat(self, seat: int) -> Owner:
        # Someone who plays alone is a side.
        return Owner(seat % self.table.sides, seat if self.table.side_size > 1 else None)

    def label(self, owner: Owner) -> str:
        return self.sides[owner.side] if owner.seat is None else self.seats[owner.seat]

    def find(self, name: str) -> Owner | None:
        if known := self._owners.get(key(name)):
            return known
        sides = self.sides_named_in(name)
        return Owner(sides.pop()) if len(sides) == 1 else None

    def find_seat(self, name: str) -> int | None:
        owner = self.find(name)
        if owner is None:
            return None
        return owner.side if self.table.side_size == 1 else owner.seat

    def sides_named_in(self, name: str) -> set[int]:
        """The sides of the players in "Ann & Cat"; none unless all of them are at the table."""
        owners = [self._owners.get(key(part)) for part in partners_in(name)]
        return {owner.side for owner in owners if owner} if all(owners) else set()

    def _know_seats(self, labels: Sequence[str]) -> None:
        for seat, label in enumerate(labels):
            self._owners.setdefault(key(label), self.seat(seat))

    def _know_sides(self, labels: Sequence[str]) -> None:
        for side, label in enumerate(labels):
            self._owners.setdefault(key(label), Owner(side))
