"""Finding an event by its id, its watch link or one of its matches."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import ColumnElement, bindparam, select

from scorekeeper.services.errors import NotFoundError
from scorekeeper.store.database import db, rows
from scorekeeper.store.models import EventMatch, EventRecord

_REFS = select(EventRecord.id, EventRecord.club_id, EventRecord.public_id).filter_by(
    deleted_at=None
)
# Built once: every phone in the room runs it.
_WATCHED = _REFS.where(EventRecord.watch_token == bindparam("token"))


@dataclass(frozen=True, slots=True)
class EventRef:
    id: int
    club_id: int
    public_id: str


def find_event(club_ids: Sequence[int], public_id: str) -> EventRef:
    """The event with this id in the first of these clubs that has one."""
    for club_id in club_ids:
        if found := events_where(
            EventRecord.club_id == club_id, EventRecord.public_id == public_id
        ):
            return found[0]
    raise NotFoundError


def find_watched_event(token: str) -> EventRef:
    if found := rows(_WATCHED, token=token).first():
        return EventRef(*found)
    raise NotFoundError


def event_of_match(match_id: int) -> EventRef | None:
    """Also for a match that no longer decides its game."""
    linked = select(EventMatch.event_id).filter_by(match_id=match_id)
    return next(iter(events_where(EventRecord.id.in_(linked))), None)


def events_where(*conditions: ColumnElement[bool]) -> list[EventRef]:
    """Newest first, and none that is deleted."""
    found = _REFS.where(*conditions).order_by(EventRecord.created_at.desc(), EventRecord.id.desc())
    return [EventRef(*row) for row in db.session.execute(found)]
