"""Which pairs share a table in a mixer, so that opponents are spread evenly."""

from scorekeeper.pairing.draws.pair_off import Pair, pair_off

Table = tuple[Pair, Pair]


def seat(count: int, rounds: list[list[Pair]]) -> list[list[Table]]:
    met = [[0] * count for _ in range(count)]
    seated = []
    for pairs in rounds:
        cost = [
            [met[a][c] ** 2 + met[a][d] ** 2 + met[b][c] ** 2 + met[b][d] ** 2 for c, d in pairs]
            for a, b in pairs
        ]
        tables = [(pairs[i], pairs[j]) for i, j in pair_off(range(len(pairs)), cost)]
        for first, second in tables:
            for a in first:
                for b in second:
                    met[a][b] += 1
                    met[b][a] += 1
        seated.append(tables)
    return seated
