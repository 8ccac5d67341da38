"""A club's finished matches in order, and the ratings that they lead to.

Ratings are kept in blocks of matches, each with a digest of every outcome up to its end. So no
write has to touch them: a correction makes the digests from there on stop fitting, and the next
reader works those blocks out again, outside the write lock.
"""

import hashlib
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import delete, func, select, tuple_

from scorekeeper.insight.stats.nights import Period
from scorekeeper.insight.stats.outcomes import Lineup
from scorekeeper.insight.stats.ratings import RatingChange, RatingHistory, Skills, changes_in, rate
from scorekeeper.scoring.names import name_key
from scorekeeper.services.clubs import lock_club
from scorekeeper.services.history.players import all_players
from scorekeeper.services.history.tallies import read_lineup
from scorekeeper.services.matches import catch_up, catch_up_briefly
from scorekeeper.store.database import db
from scorekeeper.store.models import Outcome, RatingBlock
from scorekeeper.store.short_writes import in_short_writes, slices

BLOCK = 50
# Change this with the rating model or its settings, so that no old block fits.
_MODEL = b"plackett-luce 1"


@dataclass(frozen=True, slots=True)
class MatchOrder:
    times: list[datetime]
    lineups: list[Lineup]
    digests: list[str]  # one for each full block
    match_ids: list[int]

    def span(self, period: Period) -> range:
        """The places of the matches in a period."""
        start = bisect_left(self.times, period.start) if period.start else 0
        return range(
            start, bisect_left(self.times, period.stop) if period.stop else len(self.times)
        )


def read_match_order(club_id: int) -> MatchOrder:
    catch_up(club_id)
    outcomes = select(Outcome.played_at, Outcome.lineup, Outcome.match_id).filter_by(
        club_id=club_id
    )
    rows = db.session.connection().execute(outcomes.order_by(Outcome.played_at, Outcome.match_id))
    times, written, match_ids = [], [], []
    for played_at, lineup, match_id in rows:
        match_ids.append(match_id)
        times.append(played_at)
        written.append(lineup)
    running, digests = hashlib.sha256(_MODEL), []
    for end in range(BLOCK, len(written) + 1, BLOCK):
        running.update("".join(written[end - BLOCK : end]).encode())
        digests.append(running.hexdigest())
    return MatchOrder(times, list(map(read_lineup, written)), digests, match_ids)


def ratings_now(club_id: int) -> dict[str, int]:
    """By ``name_key``, for those who have finished a match."""
    trails, players = rating_trails(club_id, read_match_order(club_id)), all_players(club_id)
    rated = trails.keys() & players.keys()
    return {name_key(players[each].name): trails[each].ratings[-1] for each in rated}


def rating_changes(club_id: int, match_id: int) -> dict[int, RatingChange]:
    """What one match did to each of its players.

    Empty for a match that does not count, and during a long recount, which its page need not await.
    """
    if catch_up_briefly(club_id):
        return {}
    own = select(Outcome.played_at, Outcome.lineup).filter_by(match_id=match_id)
    if (outcome := db.session.execute(own).first()) is None:
        return {}
    order = (Outcome.played_at, Outcome.match_id)
    earlier = (Outcome.club_id == club_id, tuple_(*order) < (outcome.played_at, match_id))
    blocks, since = divmod(db.session.scalar(select(func.count()).where(*earlier)) or 0, BLOCK)
    lineups = select(Outcome.lineup).where(*earlier)
    skills = _skills_after(club_id, blocks) if blocks else {}
    latest = lineups.order_by(*(each.desc() for each in order)).limit(since)
    rate(skills, map(read_lineup, reversed(db.session.scalars(latest).all())), 0)
    return changes_in(read_lineup(outcome.lineup), skills)


def _skills_after(club_id: int, blocks: int) -> Skills:
    """One block's digest vouches for all before it, so a match's page need not read the others."""
    first = select(Outcome.lineup).filter_by(club_id=club_id).limit(blocks * BLOCK)
    lineups = first.order_by(Outcome.played_at, Outcome.match_id).subquery().c.lineup
    # The database joins them several times faster. Any other order would only fail to fit.
    written = db.session.scalar(select(func.aggregate_strings(lineups, ""))) or ""
    digest = hashlib.sha256(_MODEL + written.encode()).hexdigest()
    kept = select(RatingBlock.skills).filter_by(club_id=club_id, number=blocks - 1)
    if (skills := db.session.scalar(kept.filter_by(digest=digest))) is None:
        rating_trails(club_id, read_match_order(club_id))
        skills = db.session.scalar(kept) or []
    return {player: (mu, sigma) for player, mu, sigma in skills}


def rating_trails(club_id: int, match_order: MatchOrder) -> dict[int, RatingHistory]:
    """Each player's rating after every match of theirs."""
    kept = select(RatingBlock).filter_by(club_id=club_id).order_by(RatingBlock.number)
    trails: dict[int, RatingHistory] = {}
    skills: Skills = {}
    sound = 0
    for block, digest in zip(db.session.scalars(kept).all(), match_order.digests, strict=False):
        if block.digest != digest:
            break
        skills = {player: (mu, sigma) for player, mu, sigma in block.skills}
        for player, places, ratings in block.trails:
            trails.setdefault(player, RatingHistory()).extend(places, ratings)
        sound += 1

    rebuilt = []
    for number in range(sound, len(match_order.digests) + 1):
        first = number * BLOCK
        added = rate(skills, match_order.lineups[first : first + BLOCK], first)
        for player, trail in added.items():
            trails.setdefault(player, RatingHistory()).extend(trail.places, trail.ratings)
        if number < len(match_order.digests):
            rebuilt.append(
                RatingBlock(
                    club_id=club_id,
                    number=number,
                    digest=match_order.digests[number],
                    skills=[[player, *skill] for player, skill in skills.items()],
                    trails=[[player, new.places, new.ratings] for player, new in added.items()],
                )
            )

    def store(blocks: Sequence[RatingBlock]) -> None:
        lock_club(club_id)
        number, first, last = RatingBlock.number, blocks[0].number, blocks[-1].number
        stale = number >= first if blocks[-1] is rebuilt[-1] else number.between(first, last)
        db.session.execute(delete(RatingBlock).where(RatingBlock.club_id == club_id, stale))
        db.session.add_all(blocks)

    in_short_writes(slices(rebuilt, 10), store)
    return trails
