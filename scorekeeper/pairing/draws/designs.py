"""Mixers that are known to be perfectly even."""

from scorekeeper.pairing.draws.opponents import Table

# The first round of a whist tournament, as four players a table, partners together.
_WHIST = {
    4: [(3, 0, 1, 2)],
    8: [(7, 0, 4, 5), (1, 3, 2, 6)],
    12: [(11, 0, 4, 5), (1, 10, 2, 8), (3, 7, 6, 9)],
    16: [(15, 0, 5, 10), (1, 2, 4, 8), (3, 11, 12, 14), (6, 9, 7, 13)],
}


def design(count: int) -> list[list[Table]] | None:
    size = count - 1

    def turned(player: int, turn: int) -> int:
        return player if player == size else (player + turn) % size

    if count not in _WHIST:
        return None
    return [
        [
            ((turned(a, t), turned(b, t)), (turned(c, t), turned(d, t)))
            for a, b, c, d in _WHIST[count]
        ]
        for t in range(size)
    ]
