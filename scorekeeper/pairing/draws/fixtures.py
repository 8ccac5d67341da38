"""A game as a draw gives it, before it belongs to an event."""

from dataclasses import dataclass
from typing import Literal

from scorekeeper.pairing.facts import Bracket


@dataclass(frozen=True, slots=True)
class Source:
    fixture: int  # an earlier one's place in the same draw
    takes: Literal["winner", "loser"]


@dataclass(frozen=True, slots=True)
class Fixture:
    """Seeds count from 0. With no ``sources``, an empty side makes it a bye."""

    round: int
    sides: tuple[tuple[int, ...], tuple[int, ...]] = ((), ())
    sources: tuple[Source, Source] | None = None
    bracket: Bracket | None = None
