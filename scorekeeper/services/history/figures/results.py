"""The matches behind a share of wins, a streak, a rivalry or a rating."""

from dataclasses import dataclass

from sqlalchemy import select
from sqlalchemy.orm import defer

from scorekeeper.insight.stats import outcomes
from scorekeeper.insight.stats.counts import Rate
from scorekeeper.insight.stats.nights import Period
from scorekeeper.insight.stats.outcomes import Finish, Rivalry, Run
from scorekeeper.insight.stats.ratings import RatingHistory, step_at
from scorekeeper.services.history.figures.pages import Paged, paged
from scorekeeper.services.history.listing import Listed
from scorekeeper.services.history.players import all_players
from scorekeeper.services.history.ratings import rating_trails, read_match_order
from scorekeeper.services.history.statistics import Who, find_who
from scorekeeper.store.database import db
from scorekeeper.store.models import MatchRecord


@dataclass(frozen=True, slots=True)
class Result:
    match: Listed
    finish: Finish
    rival: Finish | None
    rating: tuple[int, int] | None  # a player's after it, and the change


@dataclass(frozen=True, slots=True)
class ResultsBehind:
    who: Who
    rival: Who | None
    won: Rate
    rivalry: Rivalry | None
    page: Paged[int]
    results: list[Result]  # the latest first


def list_results(
    club_id: int, key: str, period: Period, *, against: str | None, run: Run | None, page: int
) -> ResultsBehind:
    """``key`` and ``against`` are each a ``Who.key``."""
    order, players = read_match_order(club_id), all_players(club_id)
    who = find_who(key, players)
    rival = find_who(against, players) if against else None
    span = order.span(period)
    theirs = outcomes.finishes_of(who.team, order.lineups, span)
    others = outcomes.finishes_of(rival.team, order.lineups, span) if rival else {}
    if rival:
        theirs = {at: own for at, own in theirs.items() if others.get(at, own) is not own}
    places = outcomes.places_in(run, theirs) if run else list(theirs)
    shown = paged(((place, 1) for place in reversed(places)), page)

    wanted = MatchRecord.id.in_([order.match_ids[place] for place in shown.items])
    records = db.session.scalars(
        select(MatchRecord).options(defer(MatchRecord.document)).where(wanted)
    )
    listed = {record.id: Listed.of(record) for record in records}
    trail = RatingHistory()  # a partnership has no rating
    if len(who.team) == 1:
        trail = rating_trails(club_id, order).get(who.team[0], trail)
    results = [
        Result(listed[order.match_ids[at]], theirs[at], others.get(at), step_at(trail, at))
        for at in shown.items
    ]
    won = Rate(sum(theirs[place].won for place in places), len(places))
    rivalry = None
    if rival:
        leads = [others[place].place - theirs[place].place for place in places]
        rivalry = Rivalry(
            len(leads), sum(lead > 0 for lead in leads), sum(lead < 0 for lead in leads)
        )
    return ResultsBehind(who, rival, won, rivalry, shown, results)
