"""Adding up what finished matches stored for the statistics."""

import json
from collections import Counter
from collections.abc import Iterable
from datetime import datetime
from functools import lru_cache
from typing import Any

from sqlalchemy import ColumnElement, Executable, Text, cast, func, select
from sqlalchemy.orm import InstrumentedAttribute

from scorekeeper.insight.stats import splits
from scorekeeper.insight.stats.counts import RATES, SUMMED, Counts, Rate
from scorekeeper.insight.stats.figures import SPECIAL, Figure
from scorekeeper.insight.stats.nights import Period
from scorekeeper.insight.stats.outcomes import Finish, Lineup, Team, team_key
from scorekeeper.store.database import db
from scorekeeper.store.models import Outcome, Tally


def during(column: InstrumentedAttribute[datetime], period: Period) -> list[ColumnElement[bool]]:
    after = [column >= period.start] if period.start else []
    return after + ([column < period.stop] if period.stop else [])


@lru_cache(maxsize=8192)
def read_lineup(written: str) -> Lineup:
    sides = json.loads(written)
    return tuple(Finish(place, won, tuple(team), unnamed) for place, won, team, unnamed in sides)


def _theirs(club_id: int, key: str, period: Period) -> list[ColumnElement[bool]]:
    return [Tally.club_id == club_id, Tally.team == key, *during(Tally.played_at, period)]


def _sums(names: Iterable[str]) -> list[ColumnElement[int]]:
    return [func.coalesce(func.sum(getattr(Tally, name)), 0) for name in names]


_EVERYTHING = select(
    func.coalesce(func.aggregate_strings(cast(Tally.specials, Text), "\n"), ""),
    func.coalesce(func.aggregate_strings(Tally.splits, ""), ""),
    *_sums(SUMMED),
)


def _rows(query: Executable) -> Iterable[Any]:
    """Past the ORM, which costs more than the query when there is a row for each match."""
    return db.session.connection().execute(query)


def add_up(club_id: int, key: str, period: Period) -> Counts:
    """``key`` is a tally's ``team``. Each pass over a large club's tallies is dear: this is one."""
    ((specials, packed, *sums),) = _rows(_EVERYTHING.where(*_theirs(club_id, key, period)))
    counts = Counts(*sums)
    counts.splits = splits.unpack(packed)
    for written, times in Counter(filter(None, specials.split("\n"))).items():
        for name, (made, tried) in json.loads(written).items():
            counts.add_special(name, Rate(made * times, tried * times))
    return counts


def by_match(club_id: int, key: str, figure: Figure, period: Period) -> list[tuple[int, int, int]]:
    """The id of each of their matches that may add to a figure, latest first, with what it adds."""
    matches = select(Tally.match_id).where(*_theirs(club_id, key, period))
    matches = matches.order_by(Tally.played_at.desc(), Tally.match_id.desc())
    if figure.key in RATES:
        count, of = (getattr(Tally, name) for name in RATES[figure.key])
        return list(map(tuple, _rows(matches.add_columns(count, of).where(of > 0))))
    if figure.key == SPECIAL:
        rows = _rows(matches.add_columns(Tally.specials).where(Tally.specials.is_not(None)))
        return [(match_id, *bid[figure.name]) for match_id, bid in rows if figure.name in bid]
    rows = _rows(matches.add_columns(Tally.splits))
    return [(match_id, *splits.unpack_one(packed, figure.key)) for match_id, packed in rows]


def rates_by_match(
    club_id: int, key: str, rates: Iterable[str], period: Period
) -> dict[int, tuple[int, ...]]:
    """By match id, the two counts of each of these ``RATES`` in turn."""
    columns = (getattr(Tally, name) for rate in rates for name in RATES[rate])
    rows = _rows(select(Tally.match_id, *columns).where(*_theirs(club_id, key, period)))
    return {row[0]: row[1:] for row in rows}


def read_lineups(club_id: int, period: Period) -> dict[int, Lineup]:
    """By match id."""
    lineups = select(Outcome.match_id, Outcome.lineup).filter_by(club_id=club_id)
    rows = _rows(lineups.where(*during(Outcome.played_at, period)))
    return {match_id: read_lineup(lineup) for match_id, lineup in rows}


def bidding(club_id: int, teams: Iterable[Team], period: Period) -> dict[Team, Counts]:
    """Just the counts that a leaderboard shows, for many players at once."""
    names = ("bids", "bids_made", "recorded", "over", "side_numbers", "side_over")
    keys = {team_key(team): team for team in teams}
    rows = _rows(
        select(Tally.team, *_sums(names))
        .where(Tally.club_id == club_id, Tally.team.in_(keys), *during(Tally.played_at, period))
        .group_by(Tally.team)
    )
    return {keys[key]: Counts(**dict(zip(names, sums, strict=True))) for key, *sums in rows}
