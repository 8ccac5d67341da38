"""Turns of phrase that the parts of the rule card share."""

from scorekeeper.scoring.rules import Rules
from scorekeeper.scoring.words import plural


def either(names: list[str]) -> str:
    return " or ".join(filter(None, (", ".join(names[:-1]), names[-1])))


def points(count: int) -> str:
    return plural(count, "point")


def others(rules: Rules) -> str:
    return "the other side" if rules.table.sides == 2 else "each other side"
