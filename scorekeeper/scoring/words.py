"""Numbers, bids and the table's own words. Twin: static/js/scoring/words.js.

A side's name may be "Us", "The Aces" or "Ann", so no sentence gives it a present-tense verb or a
possessive. Use the past tense ("Us won"), a label ("Set: Us") or a preposition ("8 for Us").
"""

import re

from scorekeeper.scoring.match import Cell, blind_number
from scorekeeper.scoring.rules import Rules

_OURS = re.compile(r"\b(trick|bag|minimum)(?=s?\b)", re.IGNORECASE)


def reword(ours: str, rules: Rules) -> str:
    """Our own text in the table's words. Add what people typed afterwards, never before."""

    def theirs(found: re.Match[str]) -> str:
        word: str = getattr(rules.words, found[0].lower())
        return word.capitalize() if found[0].istitle() else word

    return _OURS.sub(theirs, ours)


def number(value: int) -> str:
    return f"{value:,}".replace("-", "−")


def signed(value: int) -> str:
    return f"+{number(value)}" if value > 0 else number(value)


def plural(count: int, noun: str) -> str:
    return f"{number(count)} {noun}{'' if count == 1 else 's'}"


def money(cents: int, symbol: str) -> str:
    whole, part = divmod(abs(cents), 100)
    amount = f"{whole:,}.{part:02}" if part else f"{whole:,}"
    gap = " " if symbol[-1:].isalpha() else ""
    return f"{'−' if cents < 0 else ''}{symbol}{gap}{amount}"


def bid_word(bid: Cell) -> str:
    if blind_number(bid) is not None:
        return f"Blind {blind_number(bid)}"
    return {"nil": "Nil", "blind_nil": "Blind nil"}.get(str(bid), str(bid))


def named_rules(name: str) -> str:
    """A rule set in a sentence: "Family rules", but "Our rules" as it is."""
    return name if re.search(r"\brules\b", name, re.IGNORECASE) else f"{name} rules"
