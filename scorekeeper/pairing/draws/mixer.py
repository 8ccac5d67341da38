"""Single players, who change partners every round."""

from itertools import cycle, islice

from scorekeeper.pairing.draws.designs import design
from scorekeeper.pairing.draws.fixtures import Fixture
from scorekeeper.pairing.draws.opponents import Table, seat, unevenness
from scorekeeper.pairing.draws.partners import partner_rounds


def default_rounds(count: int) -> int:
    """As many as fit with no partner twice."""
    _check(count)
    return count * (count - 1) // 2 // (2 * (count // 4))


def draw_mixer(count: int, rounds: int | None = None) -> list[Fixture]:
    """In round order. Those who sit out a round have no fixture in it."""
    _check(count)
    if rounds is None:
        rounds = default_rounds(count)
    seated = _tables_by_round(count, rounds)
    return [Fixture(number, table) for number, tables in enumerate(seated, 1) for table in tables]


def _tables_by_round(count: int, rounds: int) -> list[list[Table]]:
    known = design(count)
    if known and (rounds >= len(known) or count < 8):
        return list(islice(cycle(known), rounds))
    found = seat(count, list(islice(partner_rounds(count), rounds)))
    # A design is even only when whole, so a short mixer may do better without it.
    return min(known[:rounds], found, key=unevenness) if known else found


def _check(count: int) -> None:
    if count < 4:
        raise ValueError("A mixer needs at least four players.")
