"""A club's events as lists show them, and the event that a match belongs to."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import lru_cache

from sqlalchemy import ColumnElement, func, select

from scorekeeper.pairing.running.stages import is_decided, winner_of
from scorekeeper.pairing.words import format_name
from scorekeeper.services.errors import NotFoundError
from scorekeeper.services.events import EventRef, load_event
from scorekeeper.services.retention import A_NIGHT, KEPT_FOR, days_left
from scorekeeper.store.database import db
from scorekeeper.store.models import EventMatch, EventRecord, MatchRecord, now

PAGE_SIZE = 30
_LATEST = 6  # that the home page and History look at
_FORGOTTEN = timedelta(days=30)


@dataclass(frozen=True, slots=True)
class EventName:
    id: str
    name: str


@dataclass(frozen=True, slots=True)
class ListedEvent(EventName):
    created_at: datetime
    updated_at: datetime
    formats: list[str]
    entrants: int
    played: int  # games
    is_decided: bool
    runs_on: bool  # until someone ends it
    champion: str | None

    @property
    def is_over(self) -> bool:
        return self.is_decided or (self.runs_on and now() - self.updated_at > A_NIGHT)


@dataclass(frozen=True, slots=True)
class DeletedEvent(EventName):
    days_left: int


def page_of_events(club_id: int, number: int) -> tuple[list[ListedEvent], bool]:
    """The latest to change first, and whether there are more. Pages count from 0."""
    skipped = number * PAGE_SIZE
    following = select(EventRecord.id).where(*_kept(club_id)).offset(skipped + PAGE_SIZE).limit(1)
    return _latest(club_id, PAGE_SIZE, skipped), db.session.scalar(following) is not None


def events_under_way(club_id: int) -> list[ListedEvent]:
    lately = _latest(club_id, _LATEST, 0, EventRecord.updated_at > now() - _FORGOTTEN)
    return [each for each in lately if not each.is_over]


def events_just_over(club_id: int) -> list[ListedEvent]:
    return [each for each in _latest(club_id, _LATEST, 0) if each.is_over]


def deleted_events(club_id: int) -> list[DeletedEvent]:
    found = (
        select(EventRecord.public_id, EventRecord.document["name"], EventRecord.deleted_at)
        .where(EventRecord.club_id == club_id, EventRecord.deleted_at >= now() - KEPT_FOR)
        .order_by(EventRecord.deleted_at.desc())
    )
    rows = db.session.execute(found)
    return [DeletedEvent(key, str(name), days_left(at)) for key, name, at in rows if at]


def events_of(club_id: int, *which_matches: ColumnElement[bool]) -> list[EventName]:
    theirs = select(EventMatch.event_id).join(MatchRecord).where(*which_matches)
    found = select(EventRecord.public_id, EventRecord.document["name"]).where(
        *_kept(club_id), EventRecord.id.in_(theirs)
    )
    rows = db.session.execute(found.order_by(EventRecord.id))
    return [EventName(key, str(name)) for key, name in rows]


def _kept(club_id: int) -> tuple[ColumnElement[bool], ...]:
    return EventRecord.club_id == club_id, EventRecord.deleted_at.is_(None)


def _latest(club_id: int, most: int, skipped: int, *more: ColumnElement[bool]) -> list[ListedEvent]:
    event = EventRecord
    found = db.session.execute(
        select(event.id, event.public_id, event.watch_token, event.revision, event.updated_at)
        .where(*_kept(club_id), *more)
        .order_by(event.updated_at.desc(), event.id.desc())
        .offset(skipped)
        .limit(most)
    ).all()
    results = _results_stamps([row.id for row in found]) if found else {}
    listed = (
        _summary(EventRef(key, club_id, public_id), (*stamp, results.get(key)))
        for key, public_id, *stamp in found
    )
    return [each for each in listed if each]


def _results_stamps(event_ids: Collection[int]) -> dict[int, tuple[int, int]]:
    """A save at a table never touches its event, so this is what shows that a result has moved."""
    match = MatchRecord
    found = (
        select(EventMatch.event_id, func.count(), func.sum(match.revision))
        .join(match)
        .where(EventMatch.event_id.in_(event_ids))
        .where(match.state != "playing", match.deleted_at.is_(None))
        .group_by(EventMatch.event_id)
    )
    return {key: (count, revisions) for key, count, revisions in db.session.execute(found)}


@lru_cache(maxsize=2048)
def _summary(ref: EventRef, _stamp: tuple[object, ...]) -> ListedEvent | None:
    """Reading a whole event is slow, so it is done once for each stamp."""
    try:
        stored = load_event(ref)
    except NotFoundError:  # deleted since it was listed
        return None
    event, winner = stored.event, winner_of(stored.event)
    return ListedEvent(
        ref.public_id,
        event.name,
        stored.created_at,
        stored.updated_at,
        formats=[format_name(stage) for stage in event.stages],
        entrants=sum(not each.made_from for each in event.entrants),
        played=sum(game.result is not None for game in event.games),
        is_decided=is_decided(event),
        runs_on=event.stages[event.current].format == "rise_and_fly",
        champion=None if winner is None else event.entrants[winner].shown,
    )
