"""A match's chances to win."""

from dataclasses import dataclass
from typing import Annotated, Self

from flask import Blueprint
from pydantic import Field

from scorekeeper.insight.chances.course import percent
from scorekeeper.insight.chances.estimator import CERTAIN, Shares
from scorekeeper.services.matches.chances.estimates import live_chances, match_course
from scorekeeper.services.matches.finding import MatchRef, load_match
from scorekeeper.web.core.access import Access, needs
from scorekeeper.web.core.answers import Answer
from scorekeeper.web.core.api import PREFIX, Call

blueprint = Blueprint("api_chances", __name__, url_prefix=PREFIX)
blueprint.add_app_template_filter(percent, "chance")

_HANDS = "For each hand, each side’s estimated chance after it, or null if it is not scored."
_NOW = "Each side’s estimated chance. Null before a hand is scored, and once the match is over."


@dataclass
class Chances(Answer):
    hands: Annotated[list[list[float] | None], Field(description=_HANDS)]


@dataclass
class ChancesNow(Answer):
    revision: int
    chances: Annotated[list[float] | None, Field(description=_NOW)]
    shown: Annotated[list[str] | None, Field(description="The same as people read it.")]

    @classmethod
    def of(cls, ref: MatchRef) -> Self:
        stored = load_match(ref)
        if (shares := live_chances(ref, stored)) is None:
            return cls(stored.revision, None, None)
        return cls(stored.revision, _fractions(shares), list(map(percent, shares)))


def _fractions(shares: Shares) -> list[float]:
    return [share / CERTAIN for share in shares]


@blueprint.get("/matches/<match_id>/chances")
@needs(Access.MATCH)
@Call("Matches", "getChances")
def show(ref: MatchRef) -> Chances:
    """Estimate each side’s chance to win after every hand"""
    stored = load_match(ref)
    course = match_course(ref, stored)
    return Chances(
        [
            _fractions(course.after[place]) if course and row.state == "scored" else None
            for place, row in enumerate(stored.sheet.hands, 1)
        ]
    )


@blueprint.get("/matches/<match_id>/chances/now")
@needs(Access.MATCH)
@Call("Matches", "getChancesNow")
def now(ref: MatchRef) -> ChancesNow:
    """Estimate each side’s chance to win as the match stands"""
    return ChancesNow.of(ref)
