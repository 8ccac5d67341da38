"""The hands behind a figure."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import select

from scorekeeper.insight.stats.counts import Rate
from scorekeeper.insight.stats.figures import CountedHand, Figure, hands_behind
from scorekeeper.insight.stats.nights import Period
from scorekeeper.insight.stats.outcomes import ALONE, UNNAMED, company_of, seats_by_team, team_key
from scorekeeper.scoring import Match, parse_match, score
from scorekeeper.services.errors import NotFoundError
from scorekeeper.services.history import tallies
from scorekeeper.services.history.figures.breakdown import partners_in
from scorekeeper.services.history.figures.pages import Paged, paged
from scorekeeper.services.history.players import all_players
from scorekeeper.services.history.statistics import Who, find_who
from scorekeeper.services.matches import (
    ALL_PARTNERSHIPS,
    ALL_PLAYERS,
    catch_up,
    club_key,
    seated_in,
)
from scorekeeper.store.database import db
from scorekeeper.store.models import MatchRecord


@dataclass(frozen=True, slots=True)
class Wanted:
    figure: Figure
    period: Period
    company: str | None = None  # a player's, as ``company_of`` gives it
    went_well: bool | None = None  # of a share: only the hands that did, or did not
    page: int = 1


@dataclass(frozen=True, slots=True)
class MatchHands:
    id: str
    played_at: datetime
    match: Match
    hands: list[CountedHand]


@dataclass(frozen=True, slots=True)
class HandsBehind:
    who: Who | None  # None for the whole club
    partners: Who | None
    rate: Rate
    peers: str  # the key of those that ``club`` counts
    club: Rate
    page: Paged[int]
    matches: list[MatchHands]  # the latest first


def list_hands(club_id: int, key: str, wanted: Wanted) -> HandsBehind:
    """``key`` is a ``Who.key``, ``ALL_PLAYERS`` or ``ALL_PARTNERSHIPS``.

    The tallies say which matches have such hands, so only those of one page are scored.
    """
    catch_up(club_id)
    players, figure, company = all_players(club_id), wanted.figure, wanted.company
    who = None if key in (ALL_PLAYERS, ALL_PARTNERSHIPS) else find_who(key, players)
    key, peers = (who.key, club_key(who.team)) if who else (key, key)
    by_match = tallies.by_match(club_id, key, figure, wanted.period)
    partners = None
    if company is not None:
        if who is None or len(who.team) > 1:
            raise NotFoundError
        if company not in (ALONE, UNNAMED):
            company = find_who(company, players).key
            if (partners := partners_in(company, who, players)) is None:
                raise NotFoundError
        lineups = tallies.read_lineups(club_id, wanted.period)
        theirs = {
            each for each in set(lineups.values()) if company_of(who.team[0], each) == company
        }
        by_match = [row for row in by_match if lineups[row[0]] in theirs]

    def listed(count: int, of: int) -> int:
        return {None: of, True: count, False: of - count}[wanted.went_well]

    page = paged([(match_id, listed(count, of)) for match_id, count, of in by_match], wanted.page)
    rate = Rate(sum(row[1] for row in by_match), sum(row[2] for row in by_match))
    club = figure.of(tallies.add_up(club_id, peers, wanted.period)) if who else rate
    return HandsBehind(who, partners, rate, peers, club, page, list(_read(page.items, key, wanted)))


def _read(match_ids: Sequence[int], key: str, wanted: Wanted) -> Iterator[MatchHands]:
    found = db.session.scalars(select(MatchRecord).where(MatchRecord.id.in_(match_ids)))
    for record in sorted(found, key=lambda record: match_ids.index(record.id)):
        match = parse_match(record.document)
        teams = seats_by_team(match.rules.table, seated_in(record.id))
        theirs = [seats for team, seats in teams.items() if key in (team_key(team), club_key(team))]
        hands = [
            hand
            for hand in hands_behind(wanted.figure, match, score(match), theirs)
            if wanted.went_well in (None, bool(hand.value))
        ]
        yield MatchHands(record.public_id, record.played_at, match, hands)
