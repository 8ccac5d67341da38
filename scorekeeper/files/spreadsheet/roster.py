"""Who a name on a sheet stands for."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from scorekeeper.files.spreadsheet.grid import key, words
from scorekeeper.scoring import Match
from scorekeeper.scoring.names import is_placeholder

T = TypeVar("T")

_JOINERS = re.compile(r" ?[&+/,] ?| and ", re.IGNORECASE)
_USUAL = (
    ("us", "we", "our", "ours", "home", "ns", "n s"),
    ("them", "they", "their", "theirs", "away", "visitors", "ew", "e w"),
)


@dataclass(frozen=True, slots=True)
class Owner:
    side: int
    seat: int | None = None  # None for the side as a whole


def partners_in(name: str) -> list[str]:
    """ "Ann & Cat" is Ann and Cat."""
    parts = [part.strip() for part in _JOINERS.split(name)]
    return parts if all(parts) else [name]


def in_seat_order(sides: Sequence[Sequence[T]]) -> list[T]:
    return [each for partners in zip(*sides, strict=True) for each in partners]


def usual_side(name: str) -> int | None:
    """The side that "We", "Away" or "Team 2" is at most tables."""
    said = words(name)
    if numbered := re.fullmatch("(?:team|side|pair|t) ?[1-6a-f]|[a-c]", said):
        return "123456abcdef".index(numbered[0][-1]) % 6
    return next((side for side, names in enumerate(_USUAL) if said in names), None)


def _are_distinct(labels: Sequence[str]) -> bool:
    return len(set(map(key, labels))) == len(labels)


class Roster:
    """A label for each seat and side that no other has, and the way back from a label."""

    def __init__(self, match: Match) -> None:
        self.match, self.table = match, match.rules.table
        partnered = self.table.side_size > 1
        players, sides = list(match.players), range(self.table.sides)
        namings = [
            (players, names)
            for names in (match.side_names, [self._by_its_seats(side) for side in sides])
            if _are_distinct(players + (names if partnered else []))
        ]
        numbered_seats = [f"Seat {seat + 1}" for seat in range(self.table.players)]
        namings.append((numbered_seats, [f"Side {side + 1}" for side in sides]))
        self.seats, self.sides = namings[0]
        self._owners: dict[str, Owner] = {}
        for seat_labels, side_labels in namings:
            self._know_seats(seat_labels)
            self._know_sides(side_labels)
        if not partnered:
            self.sides = self.seats

    def also_call(self, name: str, side: int) -> None:
        self._owners[key(name)] = Owner(side)

    def is_made_up(self, name: str) -> bool:
        """Whether it is what we call a side that has no name, such as "Team A"."""
        unnamed = filter(self._is_unnamed, range(self.table.sides))
        return any(key(name) == key(self.match.side_name(side)) for side in unnamed)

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

    def _is_unnamed(self, side: int) -> bool:
        names = [self.match.players[seat] for seat in self.table.seats(side)]
        has_name = bool(self.match.teams and self.match.teams[side])
        return len(names) > 1 and not has_name and all(map(is_placeholder, names))

    def _by_its_seats(self, side: int) -> str:
        """Earlier releases exported an unnamed side as "Players 1 & 3"."""
        if not self._is_unnamed(side):
            return self.match.side_name(side)
        return "Players " + " & ".join(str(seat + 1) for seat in self.table.seats(side))

    def _know_seats(self, labels: Sequence[str]) -> None:
        for seat, label in enumerate(labels):
            self._owners.setdefault(key(label), self.seat(seat))

    def _know_sides(self, labels: Sequence[str]) -> None:
        for side, label in enumerate(labels):
            self._owners.setdefault(key(label), Owner(side))
