"""The leaderboard, club records, and a player's or a partnership's statistics."""

from dataclasses import dataclass
from datetime import datetime
from typing import Annotated, NewType

from flask import Blueprint
from pydantic import Field

from scorekeeper.insight.narration.story import Feat
from scorekeeper.insight.stats import outcomes
from scorekeeper.insight.stats.counts import Rate
from scorekeeper.insight.stats.nights import Period
from scorekeeper.insight.stats.ratings import Rating
from scorekeeper.scoring.model import Json
from scorekeeper.services.history import statistics
from scorekeeper.services.matches import CLUB_RECORDS
from scorekeeper.web.core.access import Access, club, needs
from scorekeeper.web.core.answers import Answer, keys_of
from scorekeeper.web.core.api import PREFIX, Call
from scorekeeper.web.history.api_filters import PERIOD, checked, query_zone
from scorekeeper.web.history.filter_forms import PeriodForm

blueprint = Blueprint("api_statistics", __name__, url_prefix=PREFIX)


_Id = Annotated[str, Field(description="A player’s or a partnership’s id, from the leaderboard.")]


@dataclass(kw_only=True)
class Who(Answer):
    """A player or a partnership."""

    id: str
    name: str


@dataclass
class Standing(outcomes.Standing, Who):
    """`streak` is the current run of wins, or of losses if negative."""


@dataclass
class Rivalry(outcomes.Rivalry, Who):
    pass


@dataclass(kw_only=True)
class Rated(Standing):
    retired: bool
    rating: Rating | None


@dataclass(kw_only=True)
class Ranked(Rated):
    rank: int | None


@dataclass
class Leaderboard(Answer):
    players: list[Ranked]
    partnerships: list[Standing]


@dataclass(kw_only=True)
class Profile(Rated):
    rates: dict[str, Rate]
    specials: dict[str, Rate]
    partnerships: list[Standing]
    best_partner: Who | None
    head_to_head: list[Rivalry]


@dataclass(frozen=True)
class Record(Feat, Answer):
    match: str
    played_at: datetime


_RecordName = Annotated[str, Field(json_schema_extra={"enum": list(CLUB_RECORDS)})]
Records = NewType("Records", dict[_RecordName, Record])


@blueprint.get("/players")
@needs(Access.CLUB)
@Call("Statistics", "getLeaderboard", query=PERIOD)
def leaderboard() -> Leaderboard:
    """Rank players and partnerships"""
    board = statistics.leaderboard(club().id, _period())
    return Leaderboard(
        [Ranked(**_rated(each), rank=each.rank) for each in board.ranked + board.others],
        [_standing(*pair) for pair in board.partnerships],
    )


@blueprint.get("/players/<player_id>")
@needs(Access.CLUB)
@Call("Statistics", "getPlayer", query=PERIOD)
def show(player_id: _Id) -> Profile:
    """Read a player’s or partnership’s figures"""
    profile = statistics.profile(club().id, player_id, _period())
    return Profile(
        **_rated(profile.entry),
        rates=profile.entry.counts.rates(),
        specials=profile.entry.counts.specials,
        partnerships=[_standing(*pair) for pair in profile.partnerships],
        best_partner=Who(**_who(profile.best_partner)) if profile.best_partner else None,
        head_to_head=[Rivalry(**_who(who), **keys_of(each)) for who, each in profile.rivals],
    )


@blueprint.get("/records")
@needs(Access.CLUB)
@Call("Statistics", "getRecords", query=PERIOD)
def records() -> Records:
    """Read club records"""
    held = {
        name: Record(**keys_of(record.feat), match=record.match_id, played_at=record.played_at)
        for name, record in statistics.club_records(club().id, _period()).items()
    }
    return Records(held)


def _period() -> Period:
    return checked(PeriodForm(query_zone())).period()


def _who(who: statistics.Who) -> Json:
    return {"id": who.key, "name": who.name}


def _standing(who: statistics.Who, standing: outcomes.Standing) -> Standing:
    return Standing(**_who(who), **keys_of(standing))


def _rated(entry: statistics.Entry) -> Json:
    standing = _standing(entry.who, entry.standing)
    return keys_of(standing) | {"retired": entry.who.retired, "rating": entry.rating}
