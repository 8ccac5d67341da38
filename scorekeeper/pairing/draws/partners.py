"""Who partners whom in each round of a mixer. Those in no pair sit out."""

from collections.abc import Iterator
from itertools import cycle
from random import Random

from scorekeeper.pairing.draws.pair_off import Pair, pair_off


def partner_rounds(count: int) -> Iterator[list[Pair]]:
    """Without end, for eight players or more. Sit-outs never differ by more than one."""
    if count % 4 < 2:
        length = count - 1 + count % 2
        return cycle(_across(count, length - 1 - turn) for turn in range(length))
    return _carried_on(count, _two_sit_out(count) if count % 4 == 2 else _three_sit_out(count))


def _across(count: int, centre: int) -> list[Pair]:
    """Pairs that face each other across a circle. Each pair comes up for exactly one centre.

    The circle must be odd, so with an even count the last player stands apart and has the centre.
    """
    size = count - 1 + count % 2
    pairs = [((centre - step) % size, (centre + step) % size) for step in range(1, size // 2 + 1)]
    return pairs if count % 2 else [*pairs, (centre, size)]


def _two_sit_out(count: int) -> Iterator[list[Pair]]:
    """One pair of each turn of the circle sits out, and those pairs then fill two more rounds.

    Neighbours on the circle all have different centres. So ``first`` rests everyone once,
    ``second`` rests all but two again, and between them they use every centre.
    """
    size, half = count - 1, count // 2 - 1
    first = [(low, low + 1) for low in range(count - 2, -1, -2)]
    second = [(low, low + 1) for low in range(1, size - 1, 2) if low + 1 != half] + [(half, size)]
    for low, high in first + second:
        centre = low if high == size else (low + high) * (half + 1) % size
        yield [pair for pair in _across(count, centre) if low not in pair]
    yield second
    yield first[1:]


def _three_sit_out(count: int) -> Iterator[list[Pair]]:
    """The centre sits out with both neighbours, and those pairs then fill two more rounds."""
    for turn in range(count):
        # Steps of three would come back to the same centres if three divides the count.
        lap = 3 * turn // count if count % 3 == 0 else 0
        yield _across(count, (-2 - 3 * turn - lap) % count)[1:]
    # The pairs that were missed form a ring. Links 0, 2 and 4 are left over, and their six
    # players sit out one of these rounds each.
    ring = [(2 * at % count, (2 * at + 2) % count) for at in range(count)]
    yield [ring[1], *ring[5::2]]
    yield [ring[3], *ring[6::2]]


def _carried_on(count: int, first_cycle: Iterator[list[Pair]]) -> Iterator[list[Pair]]:
    """The cycle cannot just repeat: it leaves some pairs unmet, and their players a rest ahead."""
    partnered = [[0] * count for _ in range(count)]
    chance = Random(count)
    while True:
        pairs = next(first_cycle, None)
        if pairs is None:
            keenest = sorted(range(count), key=lambda each: (sum(partnered[each]), chance.random()))
            pairs = pair_off(keenest[: count - count % 4], partnered)
        for a, b in pairs:
            partnered[a][b] += 1
            partnered[b][a] += 1
        yield pairs
