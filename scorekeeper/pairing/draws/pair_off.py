"""Splits things into twos at a low total cost."""

from collections.abc import Sequence
from itertools import combinations

Pair = tuple[int, int]

# Matching a whole round exactly takes cubic time, which is too long for a hall of players.
_PAIRS_MATCHED_EXACTLY = 6


def pair_off(items: Sequence[int], cost: Sequence[Sequence[int]]) -> list[Pair]:
    """Takes the cheapest pairs first, and matches the last few, where that goes wrong, exactly."""
    free = set(items)
    pairs = []
    for a, b in sorted(combinations(items, 2), key=lambda pair: cost[pair[0]][pair[1]]):
        if a in free and b in free:
            free -= {a, b}
            pairs.append((a, b))
    easy, hard = pairs[:-_PAIRS_MATCHED_EXACTLY], pairs[-_PAIRS_MATCHED_EXACTLY:]
    if len({cost[a][b] for a, b in hard}) == 1:
        return pairs
    return easy + _cheapest([item for pair in hard for item in pair], cost)


def _cheapest(items: list[int], cost: Sequence[Sequence[int]]) -> list[Pair]:
    import networkx  # slow to import, and only mixers need it

    graph: networkx.Graph[int] = networkx.Graph()
    graph.add_weighted_edges_from((a, b, cost[a][b]) for a, b in combinations(items, 2))
    return sorted((min(pair), max(pair)) for pair in networkx.min_weight_matching(graph))
