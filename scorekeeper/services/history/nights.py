"""A club's matches night by night, and one night's settling up."""

from dataclasses import dataclass
from datetime import date, tzinfo
from itertools import groupby

from sqlalchemy import func, select

from scorekeeper.insight.stats.nights import Period, night_of
from scorekeeper.insight.stats.settling import Settlement, Staked, settle
from scorekeeper.services import matches
from scorekeeper.services.history import listing
from scorekeeper.services.history.listing import Filters, Listed
from scorekeeper.services.history.past_events import EventName, events_of
from scorekeeper.services.history.players import all_players
from scorekeeper.services.history.recycle_bin import in_the_bin
from scorekeeper.services.history.tallies import during
from scorekeeper.services.matches import catch_up
from scorekeeper.store.database import db
from scorekeeper.store.models import MatchRecord


@dataclass(frozen=True, slots=True)
class History:
    nights: list[tuple[date, list[Listed]]]
    next: str | None


@dataclass(frozen=True, slots=True)
class Choices:
    """What the history can be filtered by."""

    players: list[str]
    rules: list[str]
    deleted: int


@dataclass(frozen=True, slots=True)
class Night:
    page: listing.Page
    settlements: list[Settlement]
    has_stakes: bool  # if only in a match that was abandoned or is under way
    numbers: dict[str, int]  # by match id; empty unless a settlement names a match by its number
    events: list[EventName]


def browse(club_id: int, filters: Filters, cursor: str | None) -> History:
    page = listing.list_matches(club_id, filters, cursor=cursor)
    nights = groupby(page.matches, lambda match: night_of(match.played_at, filters.period.zone))
    return History([(night, list(played)) for night, played in nights], page.next)


def choices(club_id: int) -> Choices:
    matches.erase_expired(club_id)
    deleted = select(func.count()).where(*in_the_bin(club_id))
    players = [player.name for player in all_players(club_id).values()]
    return Choices(players, listing.rules_played(club_id), db.session.scalar(deleted) or 0)


def night(club_id: int, which: date, zone: tzinfo) -> Night:
    catch_up(club_id)
    period = Period(which, which, zone)
    played = db.session.execute(
        select(MatchRecord.public_id, MatchRecord.summary, MatchRecord.document)
        .where(*listing.kept(club_id), *during(MatchRecord.played_at, period))
        .order_by(MatchRecord.played_at, MatchRecord.id)
    ).all()
    staked = [
        Staked(
            number,
            summary["currency"],
            summary["players"],
            document.get("teams") or [""] * len(summary["sides"]),
            summary["nets"],
        )
        for number, (_, summary, document) in enumerate(played, 1)
        if summary["nets"]
    ]
    has_stakes = any(document["rules"]["stakes"]["cents"] for *_, document in played)
    settlements, numbers = settle(staked), {}
    if any(each.keeps_seats_apart for each in settlements):
        numbers = {row.public_id: number for number, row in enumerate(played, 1)}
    page = listing.list_matches(club_id, Filters(period=period))
    events = events_of(club_id, *listing.kept(club_id), *during(MatchRecord.played_at, period))
    return Night(page, settlements, has_stakes, numbers, events)
