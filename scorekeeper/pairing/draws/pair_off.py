"""Splits things into twos at a low total cost."""

from collections.abc import Sequence
from itertools import combinations

Pair = tuple[int, int]


def pair_off(items: Sequence[int], cost: Sequence[Sequence[int]]) -> list[Pair]:
    """Takes the cheapest pairs first, then trades between pairs while that helps.

    An exact matching costs cubic time in every round, and the best round is not the best draw.
    """
    free = set(items)
    pairs = []
    for a, b in sorted(combinations(items, 2), key=lambda pair: cost[pair[0]][pair[1]]):
        if a in free and b in free:
            free -= {a, b}
            pairs.append((a, b))
    traded = True
    while traded:
        traded = False
        for i, j in combinations(range(len(pairs)), 2):
            (a, b), (c, d) = pairs[i], pairs[j]
            now = cost[a][b] + cost[c][d]
            if cost[a][c] + cost[b][d] < now:
                pairs[i], pairs[j], traded = (a, c), (b, d), True
            elif cost[a][d] + cost[b][c] < now:
                pairs[i], pairs[j], traded = (a, d), (b, c), True
    return pairs
