"""The most even ways to seat those who are present."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from heapq import nsmallest
from itertools import chain, combinations
from typing import NamedTuple

from scorekeeper.scoring.rules import Table


class Present(NamedTuple):
    name: str
    rating: int
    played: int  # matches tonight


Side = tuple[Present, ...]


@dataclass(frozen=True, slots=True)
class Split:
    sides: tuple[Side, ...]
    sitting_out: list[Present]

    @property
    def ratings(self) -> list[int]:
        """Each side's average."""
        return [round(_strength(side) / len(side)) for side in self.sides]

    @property
    def gap(self) -> int:
        return max(self.ratings) - min(self.ratings)

    @property
    def seating(self) -> list[str]:
        """Round the table, so that partners sit apart."""
        return [player.name for player in chain(*zip(*self.sides, strict=True))]


def fairest(present: Sequence[Present], table: Table, most: int) -> list[Split]:
    """The closest in rating first. Nobody sits out for someone who has played more tonight."""
    if len(present) < table.players:
        return []
    last_in = sorted(each.played for each in present)[table.players - 1]
    due = tuple(each for each in present if each.played < last_in)
    level = [each for each in present if each.played == last_in]
    ways = (
        sides
        for chosen in combinations(level, table.players - len(due))
        for sides in _divide(due + chosen, table.side_size)
    )
    return [
        Split(sides, [each for each in present if each not in chain(*sides)])
        for sides in nsmallest(most, ways, key=_spread)
    ]


def _divide(players: Side, size: int) -> Iterator[tuple[Side, ...]]:
    if len(players) == size:
        yield (players,)
        return
    first, *others = players
    for partners in combinations(others, size - 1):
        for rest in _divide(tuple(each for each in others if each not in partners), size):
            yield ((first, *partners), *rest)


def _strength(side: Side) -> int:
    return sum(each.rating for each in side)


def _spread(sides: tuple[Side, ...]) -> int:
    strengths = list(map(_strength, sides))
    return max(strengths) - min(strengths)
