"""What a question is. Its text says trick, bag and minimum, and is reworded for the table."""

from collections.abc import Callable
from dataclasses import dataclass, field

from scorekeeper.scoring.model import Json
from scorekeeper.scoring.rules import Rules


@dataclass(frozen=True, slots=True)
class Answer:
    """``changes`` are differences from the rules so far, except that lists are added to."""

    key: str
    label: str
    hint: str = ""
    changes: Json | Callable[[Rules], Json] = field(default_factory=dict)
    applies: Callable[[Rules], object] = lambda _: True


@dataclass(frozen=True, slots=True)
class Question:
    """Until it is answered, its first answer stands."""

    key: str
    text: str
    hint: str
    answers: tuple[Answer, ...]
    applies: Callable[[Rules], object] = lambda _: True
    other_number: Callable[[int], Answer] | None = None


@dataclass(frozen=True, slots=True)
class Topic:
    title: str
    hint: str
    questions: tuple[Question, ...]


def has_partners(rules: Rules) -> bool:
    return rules.table.side_size > 1
