"""The history page, one night, and one match's review and details."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, datetime, timedelta, tzinfo
from itertools import groupby, pairwise

from sqlalchemy import func, select

from scorekeeper.insight.narration.story import TurningPoint, headline, payment_lines, turning_point
from scorekeeper.insight.stats.counts import Counts, count_hands
from scorekeeper.insight.stats.nights import Period, night_of
from scorekeeper.insight.stats.settling import Settlement, settle
from scorekeeper.scoring import Change
from scorekeeper.services import codes
from scorekeeper.services.history import listing
from scorekeeper.services.history.listing import Filters, Listed
from scorekeeper.services.history.players import all_players
from scorekeeper.services.history.tallies import during
from scorekeeper.services.matches import changing, deleting
from scorekeeper.services.matches.changing import MatchRef
from scorekeeper.services.matches.stored import StoredMatch, catch_up
from scorekeeper.store.database import db, writing
from scorekeeper.store.models import LogEntry, MatchRecord, Seat

# After a pause this long, what follows is a correction or another sitting.
_BREAK = timedelta(hours=1)
_SHORTEST_SITTING = timedelta(minutes=5)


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


@dataclass(frozen=True, slots=True)
class Review:
    stored: StoredMatch
    played_at: datetime
    minutes: int | None
    headline: tuple[str, str]
    turning_point: TurningPoint | None
    sides: list[Counts]
    payments: list[tuple[str, str]]
    player_ids: dict[int, int]  # by seat


def browse(club_id: int, filters: Filters, cursor: str | None) -> History:
    page = listing.list_matches(club_id, filters, cursor=cursor)
    nights = groupby(page.matches, lambda match: night_of(match.played_at, filters.period.zone))
    return History([(night, list(played)) for night, played in nights], page.next)


def choices(club_id: int) -> Choices:
    deleting.erase_expired(club_id)
    deleted = select(func.count()).where(
        MatchRecord.club_id == club_id, MatchRecord.deleted_at.is_not(None)
    )
    players = [player.name for player in all_players(club_id).values()]
    return Choices(players, listing.rules_played(club_id), db.session.scalar(deleted) or 0)


def night(club_id: int, which: date, zone: tzinfo) -> Night:
    catch_up(club_id)
    period = Period(which, which, zone)
    summaries = select(MatchRecord.summary).where(
        *listing.kept(club_id), *during(MatchRecord.played_at, period)
    )
    for_stakes = (each for each in db.session.scalars(summaries) if each["nets"])
    owed = settle((each["currency"], each["players"], each["nets"]) for each in for_stakes)
    return Night(listing.list_matches(club_id, Filters(period=period)), owed)


def review(ref: MatchRef) -> Review:
    stored = changing.load_match(ref)
    match, sheet, table = stored.match, stored.sheet, stored.match.rules.table
    seated = db.session.execute(select(Seat.seat, Seat.player_id).filter_by(match_id=ref.id))
    return Review(
        stored,
        datetime.fromisoformat(str(match.played_at)),
        _minutes_played(ref.id),
        headline(match, sheet),
        turning_point(match, sheet),
        [count_hands(match, sheet, table.seats(side)) for side in range(table.sides)],
        payment_lines(match, sheet),
        dict(seated.all()),
    )


def _minutes_played(match_id: int) -> int | None:
    """Time at the table, by the log. None for a match that was typed in afterwards."""
    entered = select(LogEntry.at).where(LogEntry.match_id == match_id, LogEntry.hand.is_not(None))
    gaps = (after - before for before, after in pairwise(sorted(db.session.scalars(entered))))
    played = sum((gap for gap in gaps if gap < _BREAK), timedelta())
    return round(played / timedelta(minutes=1)) if played >= _SHORTEST_SITTING else None


def edit_details(ref: MatchRef, edits: Mapping[str, tuple[str, str]], device_name: str) -> None:
    """Change fields from what each was to what it is now: all of them, or none."""
    with writing():
        for field, (was, now) in edits.items():
            change = {"id": codes.new_id(), "field": field, "was": was, "now": now}
            changing.change_match(ref, Change.model_validate(change), device_name)
