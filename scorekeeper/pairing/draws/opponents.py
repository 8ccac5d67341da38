"""Which pairs share a table in a mixer, so that opponents are spread evenly."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations
from random import Random

from scorekeeper.pairing.draws.pair_off import Pair, pair_off

Table = tuple[Pair, Pair]
# In this round, the pairs in these two seats change places. Seats 0 and 1 are the first table.
_Swap = tuple[int, int, int]

# Counted in swaps weighed and not in seconds, so that every machine gives the same draw.
_EFFORT = 20_000


def seat(count: int, rounds: list[list[Pair]]) -> list[list[Table]]:
    """Aims for any two players to oppose each other within one of the average number of times."""
    room = _Room(count, average=4 * sum(map(len, rounds)) / (count * (count - 1)))
    for pairs in rounds:
        room.add_round(pairs)
    room.even_out()
    return [list(zip(seats[::2], seats[1::2], strict=True)) for seats in room.rounds]


def unevenness(rounds: list[list[Table]]) -> list[int]:
    """How often players oppose each other, highest first. The more even draw sorts first."""
    met = Counter(each for tables in rounds for table in tables for each in _opposed(*table))
    return sorted(met.values(), reverse=True)


def _opposed(first: Pair, second: Pair) -> list[Pair]:
    return [(a, b) if a < b else (b, a) for a in first for b in second]


class _Room:
    def __init__(self, count: int, average: float) -> None:
        self.rounds: list[list[Pair]] = []
        self.met = [[0] * count for _ in range(count)]
        self.target = round(average)
        # Players who have opposed each other too often or too seldom.
        self.uneven = set(combinations(range(count), 2)) if self._excess(0) else set()

    def add_round(self, pairs: list[Pair]) -> None:
        met = self.met
        cost = [
            [met[a][c] ** 2 + met[a][d] ** 2 + met[b][c] ** 2 + met[b][d] ** 2 for c, d in pairs]
            for a, b in pairs
        ]
        seats: list[Pair] = []
        for i, j in pair_off(range(len(pairs)), cost):
            seats += pairs[i], pairs[j]
            self._count(pairs[i], pairs[j], 1)
        self.rounds.append(seats)

    def even_out(self) -> None:
        """Mends one uneven count at a time, even at another's cost, and keeps the best it saw."""
        chance = Random(0)
        best = self._total_excess()
        since_best: list[_Swap] = []
        effort = 0
        while self.uneven and effort < _EFFORT:
            swaps = list(self._swaps_for(*chance.choice(sorted(self.uneven))))
            effort += len(swaps) + len(self.rounds)
            if not swaps:
                continue
            # The noise keeps it from undoing and redoing one swap for ever.
            swap = min(swaps, key=lambda each: self._harm(each) + 2.5 * chance.random())
            self._swap(swap)
            since_best.append(swap)
            if (excess := self._total_excess()) < best:
                best, since_best = excess, []
        for swap in reversed(since_best):
            self._swap(swap)

    def _excess(self, times: int) -> int:
        return max(0, abs(times - self.target) - 1) ** 2

    def _total_excess(self) -> int:
        return sum(self._excess(self.met[a][b]) for a, b in self.uneven)

    def _swaps_for(self, a: int, b: int) -> Iterator[_Swap]:
        """Those that part two players who meet too often, or join two who meet too seldom."""
        too_often = self.met[a][b] > self.target
        for at, seats in enumerate(self.rounds):
            theirs = [place for place, pair in enumerate(seats) if a in pair or b in pair]
            if len(theirs) < 2:
                continue
            i, j = theirs
            if too_often and i ^ 1 == j:
                yield from ((at, i, other) for other in range(len(seats)) if other not in theirs)
            elif not too_often and i ^ 1 != j:
                yield at, i ^ 1, j

    def _harm(self, swap: _Swap) -> int:
        at, i, j = swap
        seats = self.rounds[at]
        return sum(
            self._excess(self.met[a][b] + change) - self._excess(self.met[a][b])
            for x, y, change in ((i, i ^ 1, -1), (j, j ^ 1, -1), (i, j ^ 1, 1), (j, i ^ 1, 1))
            for a in seats[x]
            for b in seats[y]
        )

    def _swap(self, swap: _Swap) -> None:
        at, i, j = swap
        seats = self.rounds[at]
        for place in i, j:
            self._count(seats[place], seats[place ^ 1], -1)
        seats[i], seats[j] = seats[j], seats[i]
        for place in i, j:
            self._count(seats[place], seats[place ^ 1], 1)

    def _count(self, first: Pair, second: Pair, change: int) -> None:
        for a, b in _opposed(first, second):
            self.met[a][b] = self.met[b][a] = self.met[a][b] + change
            if self._excess(self.met[a][b]):
                self.uneven.add((a, b))
            else:
                self.uneven.discard((a, b))
