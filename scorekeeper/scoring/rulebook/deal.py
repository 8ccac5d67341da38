"""The deck and the deal for a table."""

from math import ceil

from scorekeeper.scoring.rules import Table
from scorekeeper.scoring.words import plural

DECK = 52
# Players: (sides, tricks).
USUAL_TABLES = {2: (2, 13), 3: (3, 17), 4: (2, 13), 5: (5, 10), 6: (3, 17)}
_WORDS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


def seating(table: Table) -> str:
    if table.side_size == 1:
        return f"{table.players} players, each alone"
    if table.side_size == 2:
        return f"{table.players} players in {table.sides} pairs"
    return f"{table.players} players in {table.sides} sides of {table.side_size}"


def is_drawn(table: Table) -> bool:
    return (table.players, table.tricks) == (2, 13)


def decks_needed(table: Table) -> int:
    return ceil((_cards_used(table) - _jokers(table)) / DECK)


def deck(table: Table) -> str:
    decks = decks_needed(table)
    spare = decks * DECK + _jokers(table) - _cards_used(table)
    use = f"Use {_WORDS[decks]} deck{'s' if decks > 1 else ''}"
    if _jokers(table):
        use += " with two jokers"
    if spare == 0:
        return f"{use}."
    # Under joker, joker, deuce, deuce the 2♦ is a trump, so it stays in.
    keeps_diamond = table.jokers == "deuces"
    if spare == 2 and decks == 1:
        return f"{use}, and take out the 2♥ and {'2♣' if keeps_diamond else '2♦'}."
    if spare <= (2 if keeps_diamond else 3) * decks:
        deuces = "one deuce" if spare == 1 else f"{_WORDS[spare]} deuces"
        return f"{use}, and take out {deuces} (not the {'2♦ or ' if keeps_diamond else ''}2♠)."
    if spare < len(_WORDS):
        trumps = "spades or the 2♦" if keeps_diamond else "spades"
        return f"{use}, and take out the {_WORDS[spare]} lowest cards that are not {trumps}."
    return f"{use}; the {spare} cards left after the deal stay face down."


def deal(table: Table) -> str:
    if is_drawn(table):
        return "Take turns to draw, keeping one card of every two, until you each hold 13."
    return f"Deal {plural(table.tricks, 'card')} each."


def _jokers(table: Table) -> int:
    return 0 if table.jokers == "none" else 2


def _cards_used(table: Table) -> int:
    return DECK if is_drawn(table) else table.players * table.tricks
