"""Lists of a club's matches, from what is cached beside each."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import ColumnElement, Select, func, select, tuple_
from sqlalchemy.orm import defer

from scorekeeper.insight.stats.nights import ALL_TIME, Period
from scorekeeper.scoring import Rules
from scorekeeper.scoring.names import is_placeholder, name_key
from scorekeeper.scoring.rules.table import Words
from scorekeeper.scoring.sheet import Reason
from scorekeeper.services.errors import RefusedError
from scorekeeper.services.history.tallies import during
from scorekeeper.services.matches import summary_of
from scorekeeper.store.database import db
from scorekeeper.store.models import EventMatch, EventRecord, MatchRecord, Player, Seat

PAGE_SIZE = 30
FEW_TABLES = 2  # an event with more matches in play is found by its desk
LATELY = 9  # matches, enough that one night's visitors do not change the club's words


@dataclass(frozen=True, slots=True)
class Listed:
    id: str
    revision: int
    played_at: datetime
    updated_at: datetime
    state: str
    rules_name: str
    players: list[str]
    sides: list[str]
    totals: list[int]
    winner: int | None
    hands: int  # how many are scored
    hand_in_play: int | None = None  # its number on the sheet, which counts struck-out hands too
    place: str = ""
    currency: str | None = None  # of a finished match that was played for stakes
    nets: list[int] | None = None  # the cents that each seat won or paid in it
    reason: Reason | None = None  # why it ended

    @classmethod
    def of(cls, row: MatchRecord) -> "Listed":
        dates, summary = (row.played_at, row.updated_at), summary_of(row)
        return cls(row.public_id, row.revision, *dates, row.state, row.rules_name, **summary)

    @property
    def is_from_paper(self) -> bool:
        has_outcome = self.winner is not None or any(self.totals)
        return not self.hands and self.reason == "called" and has_outcome

    def named_on(self, side: int) -> list[str]:
        return [name for name in self.players[side :: len(self.sides)] if not is_placeholder(name)]


@dataclass(frozen=True, slots=True)
class Page:
    matches: list[Listed]
    next: str | None


@dataclass(frozen=True, slots=True)
class Filters:
    side: tuple[str, ...] = ()  # the names of players who all sat on one side
    rules: str | None = None  # a rule set's name
    state: str | None = None
    period: Period = ALL_TIME


NO_FILTERS = Filters()


def kept(club_id: int) -> tuple[ColumnElement[bool], ...]:
    return MatchRecord.club_id == club_id, MatchRecord.deleted_at.is_(None)


def _in_club(club_id: int) -> Select[MatchRecord]:
    return select(MatchRecord).options(defer(MatchRecord.document)).where(*kept(club_id))


def under_way(club_id: int, most: int) -> list[Listed]:
    """Without those of a large event, which would bury a member's own."""
    large = (
        select(EventMatch.event_id)
        .join(MatchRecord)
        .join(EventRecord, EventRecord.id == EventMatch.event_id)
        .where(*kept(club_id), MatchRecord.state == "playing", EventRecord.deleted_at.is_(None))
        .group_by(EventMatch.event_id)
        .having(func.count() > FEW_TABLES)
        .correlate(None)
    )
    theirs = select(EventMatch.match_id).where(EventMatch.event_id.in_(large))
    playing = _in_club(club_id).where(MatchRecord.state == "playing", MatchRecord.id.not_in(theirs))
    latest = playing.order_by(MatchRecord.updated_at.desc()).limit(most)
    return [Listed.of(record) for record in db.session.scalars(latest)]


def count_under_way(club_id: int) -> int:
    playing = select(func.count()).where(*kept(club_id), MatchRecord.state == "playing")
    return db.session.scalar(playing) or 0


def rules_played(club_id: int) -> list[str]:
    """The names of the club's matches' rules, found by one step of an index for each."""
    names: list[str] = []
    name = MatchRecord.rules_name
    following = select(name).where(*kept(club_id)).order_by(name).limit(1)
    while found := db.session.scalar(following.where(name > (names[-1] if names else ""))):
        names.append(found)
    return names


def usual_words(club_id: int) -> Rules:
    """Rules that only carry the words most played with lately, for pages that span matches."""
    latest = (
        select(MatchRecord.document["rules", "words"])
        .where(*kept(club_id))
        .order_by(MatchRecord.played_at.desc(), MatchRecord.id.desc())
        .limit(LATELY)
    )
    used = Counter(Words(**(words or {})) for words in db.session.scalars(latest))
    return Rules(words=max(used, key=used.__getitem__, default=Words()))


def shown_by(club_id: int, filters: Filters) -> Iterator[ColumnElement[bool]]:
    yield from kept(club_id)
    yield from during(MatchRecord.played_at, filters.period)
    if filters.state:
        yield MatchRecord.state == filters.state
    if filters.rules:
        yield MatchRecord.rules_name == filters.rules
    if filters.side:
        yield _sat_together(club_id, filters.side)


def list_matches(club_id: int, filters: Filters = NO_FILTERS, *, cursor: str | None = None) -> Page:
    """Newest first. ``cursor`` is the ``next`` of the page before."""
    query = select(MatchRecord).options(defer(MatchRecord.document))
    query = query.where(*shown_by(club_id, filters))
    query = query.order_by(MatchRecord.played_at.desc(), MatchRecord.id.desc())
    if cursor:
        query = query.where(tuple_(MatchRecord.played_at, MatchRecord.id) < _read_cursor(cursor))
    records = db.session.scalars(query.limit(PAGE_SIZE + 1)).all()
    last = records[PAGE_SIZE - 1] if len(records) > PAGE_SIZE else None
    following = f"{last.played_at:%Y%m%dT%H%M%SZ}-{last.id}" if last else None
    return Page([Listed.of(record) for record in records[:PAGE_SIZE]], following)


def _sat_together(club_id: int, names: tuple[str, ...]) -> ColumnElement[bool]:
    keys = set(map(name_key, names))
    players = select(Player.id).where(Player.club_id == club_id, Player.name_key.in_(keys))
    return (
        select(Seat.side)
        .where(Seat.match_id == MatchRecord.id, Seat.player_id.in_(players))
        .group_by(Seat.side)
        .having(func.count() == len(keys))
        .exists()
    )


def _read_cursor(cursor: str) -> tuple[datetime, int]:
    moment, _, place = cursor.partition("Z-")
    try:
        return datetime.fromisoformat(f"{moment}Z"), min(abs(int(place)), 2**31 - 1)
    except ValueError:
        raise RefusedError(
            "bad_cursor", "That is not a page of this list. Start again from the top."
        ) from None
