"""Mixers that come out perfectly even: in a whole one, each opposes each twice per partnership."""

from scorekeeper.pairing.draws.opponents import Table

# The first round of a whist tournament, partners side by side. In each later round everyone moves
# one place round a circle, except the last player of an even count.
_FIRST_ROUNDS = {
    4: [(3, 0, 1, 2)],
    5: [(0, 3, 1, 2)],
    8: [(7, 0, 4, 5), (1, 3, 2, 6)],
    12: [(11, 0, 4, 5), (1, 10, 2, 8), (3, 7, 6, 9)],
    13: [(12, 9, 11, 6), (10, 1, 7, 5), (8, 2, 4, 3)],
    16: [(15, 0, 5, 10), (1, 2, 4, 8), (3, 11, 12, 14), (6, 9, 7, 13)],
    17: [(16, 15, 14, 9), (13, 2, 7, 5), (12, 8, 11, 4), (10, 1, 6, 3)],
    20: [(19, 18, 17, 16), (15, 13, 9, 3), (14, 4, 6, 1), (12, 0, 8, 5), (11, 7, 10, 2)],
    21: [(20, 19, 18, 15), (17, 8, 9, 2), (16, 12, 7, 5), (14, 1, 10, 4), (13, 3, 11, 6)],
}

# These have no such circle. A word is a round, and a digit is a player. Six and seven players have
# an odd number of partnerships, so it takes two of each to fill whole games.
_WRITTEN_OUT = {
    6: "0123 2534 0415 0314 1235 0524 1345 0235 0214 0125 1324 0534 1245 0423 0315",
    7: "0356 0124 1235 2546 0436 0615 1423 0513 2634 1645 0236 "
    "0524 0126 1534 0245 1623 0413 1256 3546 0325 0614",
    9: "40315276 32504168 51423087 16072843 08261735 27180654 73648510 65837402 84756321",
}


def design(count: int) -> list[list[Table]] | None:
    """Its rounds, which may be stopped anywhere or repeated. None if this count has none here."""
    if count in _WRITTEN_OUT:
        rounds = [[int(digit) for digit in word] for word in _WRITTEN_OUT[count].split()]
    elif count in _FIRST_ROUNDS:
        size = count - 1 + count % 2
        first = [player for table in _FIRST_ROUNDS[count] for player in table]
        rounds = [
            [player if player == size else (player - turn) % size for player in first]
            for turn in range(size)
        ]
    else:
        return None
    return [_tables(players) for players in rounds]


def _tables(players: list[int]) -> list[Table]:
    pairs = list(zip(players[::2], players[1::2], strict=True))
    return list(zip(pairs[::2], pairs[1::2], strict=True))
