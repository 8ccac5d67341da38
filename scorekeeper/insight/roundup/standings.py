"""Who did best over some matches: by wins, and then by points."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from scorekeeper.scoring.names import is_placeholder
from scorekeeper.scoring.words import number, plural

_UNNAMED_SIDE = re.compile("Team [ABC]")


class Played(NamedTuple):
    """A finished match."""

    id: str
    players: tuple[str, ...]
    sides: tuple[str, ...]
    totals: tuple[int, ...]
    winner: int | None
    is_forfeit: bool = False

    def named_on(self, side: int) -> tuple[str, ...]:
        return _named_on(self.players[side :: len(self.sides)], self.sides[side])


@lru_cache(maxsize=4096)
def _named_on(seats: tuple[str, ...], side_name: str) -> tuple[str, ...]:
    """A team whose players have no names stands as one, if it has a name itself."""
    named = tuple(name for name in seats if not is_placeholder(name))
    is_nobody = is_placeholder(side_name) or _UNNAMED_SIDE.fullmatch(side_name)
    return named if named or is_nobody else (side_name,)


@dataclass(slots=True)
class Place:
    name: str
    rank: int = 0  # shared by those who are level
    matches: int = 0
    wins: int = 0
    points: int = 0  # their sides' final totals
    streak: int = 0
    longest_streak: int = 0

    @property
    def record(self) -> str:
        return f"{plural(self.wins, 'win')} in {number(self.matches)}"


def standings(matches: Iterable[Played]) -> list[Place]:
    """``matches`` are in the order played."""
    found: dict[str, Place] = {}
    for match in matches:
        for side, total in enumerate(match.totals):
            won = side == match.winner
            for name in match.named_on(side):
                place = found.get(name) or found.setdefault(name, Place(name))
                place.matches += 1
                place.wins += won
                place.points += total
                place.streak = place.streak + 1 if won else 0
                place.longest_streak = max(place.longest_streak, place.streak)
    order = sorted(found.values(), key=lambda each: (-each.wins, -each.points, each.name.lower()))
    ranks: dict[tuple[int, int], int] = {}
    for rank, place in enumerate(order, 1):
        place.rank = ranks.setdefault((place.wins, place.points), rank)
    return order


def headline(places: Sequence[Place], span: str, is_over: bool) -> tuple[str, str]:
    """The leaders' names, if they are few, and the rest of the sentence. ``span`` is "night"."""
    leaders = [each for each in places if each.rank == 1]
    if not (leaders and leaders[0].wins):
        return "", f"The {span} in review"
    if len(leaders) > 3 or len(leaders) == len(places) > 2:
        return "", "Level at the top"
    return " & ".join(each.name for each in leaders), (
        f"won the {span}" if is_over else "on top so far"
    )
