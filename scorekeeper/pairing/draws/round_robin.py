"""Everyone meets everyone, by the circle method."""

from collections.abc import Iterator

from scorekeeper.pairing.draws.fixtures import Fixture


def rounds_in_cycle(count: int) -> int:
    return count if count % 2 else count - 1


def draw_round_robin(count: int, cycles: int = 1, rounds: int | None = None) -> list[Fixture]:
    """In round order, with each round's bye last. ``rounds`` stops it early."""
    if count < 2:
        raise ValueError("A round robin needs at least two entrants.")
    length = rounds_in_cycle(count)
    total = length * cycles if rounds is None else min(rounds, length * cycles)
    fixtures = []
    for at in range(total):
        cycle, turn = divmod(at, length)
        for sides in _round(count, turn):
            swap = cycle % 2 and sides[1]
            fixtures.append(Fixture(at + 1, (sides[1], sides[0]) if swap else sides))
    return fixtures


def _round(count: int, turn: int) -> Iterator[tuple[tuple[int, ...], tuple[int, ...]]]:
    """Seeds face each other across a circle. The one left over meets seed 0, or has the bye.

    It turns so that the closest match at the top, seed 0 against seed 1, comes late.
    """
    length = rounds_in_cycle(count)
    circle = range(count - length, count)
    centre = length - 1 - turn
    if length < count:
        yield ((circle[centre],), (0,)) if turn % 2 else ((0,), (circle[centre],))
    for step in range(1, length // 2 + 1):
        behind, ahead = circle[(centre - step) % length], circle[(centre + step) % length]
        yield (behind,), (ahead,)
    if length == count:
        yield (circle[centre],), ()
