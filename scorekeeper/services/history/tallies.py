"""Adding up what finished matches stored for the statistics."""

import json
from collections.abc import Iterable
from datetime import datetime
from functools import lru_cache

from sqlalchemy import ColumnElement, Text, cast, func, select
from sqlalchemy.orm import InstrumentedAttribute

from scorekeeper.insight.stats.counts import SUMMED, Counts, Rate
from scorekeeper.insight.stats.nights import Period
from scorekeeper.insight.stats.outcomes import Finish, Lineup, Team
from scorekeeper.services.matches import team_key
from scorekeeper.store.database import db
from scorekeeper.store.models import Tally


def during(column: InstrumentedAttribute[datetime], period: Period) -> list[ColumnElement[bool]]:
    after = [column >= period.start] if period.start else []
    return after + ([column < period.stop] if period.stop else [])


@lru_cache(maxsize=8192)
def read_lineup(written: str) -> Lineup:
    sides = json.loads(written)
    return tuple(Finish(place, won, tuple(team), unnamed) for place, won, team, unnamed in sides)


def add_up(club_id: int, team: Team, period: Period) -> Counts:
    theirs = (Tally.club_id == club_id, Tally.team == team_key(team))
    chosen = (*theirs, *during(Tally.played_at, period))
    sums = select(*(func.coalesce(func.sum(getattr(Tally, name)), 0) for name in SUMMED))
    counts = Counts(*db.session.execute(sums.where(*chosen)).one())
    written = cast(Tally.specials, Text)
    alike = select(written, func.count()).where(*chosen, Tally.specials.is_not(None))
    for specials, times in db.session.execute(alike.group_by(written)):
        for name, (made, tried) in json.loads(specials).items():
            counts.add_special(name, Rate(made * times, tried * times))
    return counts


def bidding(club_id: int, teams: Iterable[Team], period: Period) -> dict[Team, Counts]:
    """Just the counts that a leaderboard shows, for many players at once."""
    names = ("bids", "bids_made", "recorded", "over", "side_numbers", "side_over")
    keys = {team_key(team): team for team in teams}
    rows = db.session.execute(
        select(Tally.team, *(func.sum(getattr(Tally, name)) for name in names))
        .where(Tally.club_id == club_id, Tally.team.in_(keys), *during(Tally.played_at, period))
        .group_by(Tally.team)
    )
    return {keys[key]: Counts(**dict(zip(names, sums, strict=True))) for key, *sums in rows}
