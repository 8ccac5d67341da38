"""Storing what a finished match adds to the statistics."""

import json
from typing import Any

from sqlalchemy import delete, insert, select

from scorekeeper.insight.narration.story import feats
from scorekeeper.insight.stats.counts import SUMMED, Counts, count_hands
from scorekeeper.insight.stats.outcomes import Team, is_partnership, line_up
from scorekeeper.scoring import Match, Sheet
from scorekeeper.store.database import db
from scorekeeper.store.models import MatchRecord, Outcome, Seat, Tally

CLUB_RECORDS = ("comeback", "best_hand", "longest_match")


def team_key(team: Team) -> str:
    return "-".join(map(str, team))


def uncount_match(match_id: int) -> None:
    db.session.execute(delete(Outcome).filter_by(match_id=match_id))
    db.session.execute(delete(Tally).filter_by(match_id=match_id))


def count_match(record: MatchRecord, match: Match, sheet: Sheet) -> None:
    """Inside a transaction: add a finished match whose players have been seated."""
    seated = db.session.execute(select(Seat.seat, Seat.player_id).filter_by(match_id=record.id))
    players = dict(seated.all())
    if not players:
        return
    shared = {"match_id": record.id, "club_id": record.club_id, "played_at": record.played_at}
    lineup, offered = line_up(match, sheet, players), feats(match, sheet)
    values = {name: offered[name].value if name in offered else 0 for name in CLUB_RECORDS}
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
