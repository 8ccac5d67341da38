"""What a setting is declared with: its bounds, how the editor offers it, and what it means."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated, Any

from pydantic import Field

from scorekeeper.scoring import limits
from scorekeeper.scoring.model import Line

if TYPE_CHECKING:
    from scorekeeper.scoring.rules.house_rules import Rules

MOST_TRICKS = 26

Points = Annotated[int, Field(ge=0, le=limits.NUMBER)]
SignedPoints = Annotated[int, Field(ge=-limits.NUMBER, le=limits.NUMBER)]
Count = Annotated[int, Field(ge=1, le=limits.NUMBER)]
Tricks = Annotated[int, Field(ge=0, le=MOST_TRICKS)]
Name = Annotated[Line, Field(min_length=1, max_length=limits.NAME)]
Key = Annotated[Line, Field(min_length=1, max_length=limits.NAME)]


@dataclass(frozen=True, slots=True)
class Need:
    """Something without which a setting does not apply."""

    what: str  # ends the sentence "It needs ..."
    met_by: str  # the setting to change, as "group.name"
    # Given the rules, and the group, special bid or penalty that holds the setting.
    is_met: Callable[["Rules", Any], object]


@dataclass(frozen=True, slots=True)
class Editing:
    """How the editor offers a setting. Scoring never reads this."""

    common: tuple[int, ...] = ()  # values that are one tap
    off: str | None = None  # what null is called, or 0 where there is no null
    obvious: bool = False  # the label says it all, so the help is not shown
    rare: bool = False  # few tables change it, so it comes last, or folded
    needs: tuple[Need, ...] = ()
    also: str = ""  # what players might search for, beyond its label and choices
    called: Callable[["Rules", Any], str | None] | None = None  # a label that fits these rules


@dataclass(frozen=True, slots=True)
class Documentation:
    """What the manual and the tests need to know of a setting."""

    detail: str = ""  # follows the help in the manual, where there is more room
    scored: bool = True  # a sheet depends on it, so a worked case must show how
    unscored: tuple[str, ...] = ()  # choices that it does not depend on, all the same


def setting(
    default: Any,
    label: str,
    explanation: str,
    common: tuple[int, ...] = (),
    *,
    off: str | None = None,
    obvious: bool = False,
    rare: bool = False,
    needs: tuple[Need, ...] = (),
    also: str = "",
    called: Callable[["Rules", Any], str | None] | None = None,
    detail: str = "",
    scored: bool = True,
    unscored: tuple[str, ...] = (),
    **choices: str,
) -> Any:
    """Declare a setting; ``...`` makes it required. ``choices`` labels each value of a Literal."""
    extra: dict[str, Any] | None = {"x-choices": choices} if choices else None
    field = Field(default, title=label, description=explanation, json_schema_extra=extra)
    field.metadata += [
        Editing(common, off, obvious, rare, needs, also, called),
        Documentation(detail, scored, unscored),
    ]
    return field
