"""Making an event, listing a club's, deleting one and bringing it back."""

from datetime import datetime

from sqlalchemy import delete, select

from scorekeeper.pairing.facts import Event
from scorekeeper.pairing.planning import plan_event
from scorekeeper.pairing.running.advancing import begin
from scorekeeper.services import codes
from scorekeeper.services.clubs import Visitor, create_club, lock_club
from scorekeeper.services.errors import GoneError, RefusedError
from scorekeeper.services.events.finding import EventRef, events_where
from scorekeeper.services.events.stored import changing, link_matches
from scorekeeper.services.retention import KEPT_FOR
from scorekeeper.store.database import db, writing
from scorekeeper.store.models import EventRecord, now


def start_event(visitor: Visitor, plan: object) -> tuple[Visitor, EventRef]:
    """In the visitor's club, making one if they have none. An id sent again gives that event."""
    event = plan_event(plan, codes.new_id())
    begin(event, int(now().timestamp()))
    with writing():
        if visitor.club is None:
            visitor = create_club(visitor)
        return visitor, add_event(visitor.clubs[0].id, event)


def add_event(club_id: int, event: Event) -> EventRef:
    with writing():
        lock_club(club_id)
        if (record := _by_public_id(club_id, event.id)) is None:
            record = EventRecord(
                club_id=club_id,
                public_id=event.id,
                watch_token=codes.new_link_token(),
                revision=1,
                document=event.to_json(),
            )
            db.session.add(record)
            db.session.flush()
            link_matches(record, event.match_ids)
        if record.deleted_at:
            raise RefusedError("event_deleted", "That event was deleted. Restore it first.")
        return EventRef(record.id, club_id, event.id)


def club_events(club_id: int) -> list[EventRef]:
    return events_where(EventRecord.club_id == club_id)


def name_events(club_id: int) -> list[tuple[str, str, datetime]]:
    """Each one's id, name and beginning, newest first, without reading its games."""
    found = (
        select(EventRecord.public_id, EventRecord.document["name"], EventRecord.created_at)
        .filter_by(club_id=club_id, deleted_at=None)
        .order_by(EventRecord.created_at.desc(), EventRecord.id.desc())
    )
    return [(key, str(name), began) for key, name, began in db.session.execute(found)]


def delete_event(ref: EventRef, device_name: str) -> None:
    """Its matches stay in the club."""
    with changing(ref, device_name) as draft:
        expired = EventRecord.club_id == ref.club_id, EventRecord.deleted_at < now() - KEPT_FOR
        db.session.execute(delete(EventRecord).where(*expired))
        draft.record.deleted_at = now()


def restore_event(club_id: int, public_id: str) -> EventRef:
    with writing():
        lock_club(club_id)
        record = _by_public_id(club_id, public_id)
        if record is None or (record.deleted_at and record.deleted_at < now() - KEPT_FOR):
            raise GoneError("That event cannot be restored. It may have been erased for good.")
        record.deleted_at = None
        return EventRef(record.id, club_id, public_id)


def _by_public_id(club_id: int, public_id: str) -> EventRecord | None:
    return db.session.scalar(select(EventRecord).filter_by(club_id=club_id, public_id=public_id))
