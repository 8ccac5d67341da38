"""Writing and reading what each finished match adds to the statistics."""

import json
from collections.abc import Iterable
from datetime import datetime
from functools import lru_cache
from typing import Any

from sqlalchemy import ColumnElement, Text, cast, delete, func, insert, select
from sqlalchemy.orm import InstrumentedAttribute

from scorekeeper.insight.narration.story import feats
from scorekeeper.insight.stats.counts import SUMMED, Counts, Rate, count_hands
from scorekeeper.insight.stats.nights import Period
from scorekeeper.insight.stats.outcomes import Finish, Lineup, Team, is_partnership, line_up
from scorekeeper.scoring import Match, Sheet
from scorekeeper.store.database import db
from scorekeeper.store.models import MatchRecord, Outcome, Seat, Tally

RECORDS = ("comeback", "best_hand", "longest_match")


def team_key(team: Team) -> str:
    return "-".join(map(str, team))


def during(column: InstrumentedAttribute[datetime], period: Period) -> list[ColumnElement[bool]]:
    after = [column >= period.start] if period.start else []
    return after + ([column < period.stop] if period.stop else [])


def forget(match_id: int) -> None:
    db.session.execute(delete(Outcome).filter_by(match_id=match_id))
    db.session.execute(delete(Tally).filter_by(match_id=match_id))


def count(record: MatchRecord, match: Match, sheet: Sheet) -> None:
    """Inside a transaction: add a finished match whose players have been seated."""
    seated = db.session.execute(select(Seat.seat, Seat.player_id).filter_by(match_id=record.id))
    players = dict(seated.all())
    if not players:
        return
    shared = {"match_id": record.id, "club_id": record.club_id, "played_at": record.played_at}
    lineup, offered = line_up(match, sheet, players), feats(match, sheet)
    values = {name: offered[name].value if name in offered else 0 for name in RECORDS}
    db.session.execute(insert(Outcome), [shared | values | {"lineup": json.dumps(lineup)}])

    seats: dict[Team, list[int]] = {(player,): [seat] for seat, player in players.items()}
    for side, finish in enumerate(lineup):
        if is_partnership(finish):
            seats[finish.team] = list(match.rules.table.seats(side))
    rows = [shared | _row(team, count_hands(match, sheet, seats[team])) for team in seats]
    db.session.execute(insert(Tally).execution_options(render_nulls=True), rows)


def _row(team: Team, counts: Counts) -> dict[str, Any]:
    specials = {name: [rate.count, rate.of] for name, rate in counts.specials.items()}
    summed = {name: getattr(counts, name) for name in SUMMED}
    return summed | {"team": team_key(team), "specials": specials or None}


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
