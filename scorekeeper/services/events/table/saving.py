"""Saving what a table link sends. Whether it may is decided in the transaction that saves."""

from collections.abc import Sequence

from sqlalchemy import bindparam, select

from scorekeeper.pairing.facts import Event
from scorekeeper.scoring import Change, parse_match
from scorekeeper.services import matches
from scorekeeper.services.errors import NotFoundError
from scorekeeper.services.events.stored import changing, load_event
from scorekeeper.services.events.table import late, locks, places
from scorekeeper.services.events.table.admission import (
    Link,
    MovedOnError,
    event_as_stored,
    find_link,
)
from scorekeeper.store.database import db, writing
from scorekeeper.store.models import MatchRecord, now

_LOCKED = (
    select(MatchRecord)
    .filter_by(club_id=bindparam("club"), public_id=bindparam("id"), deleted_at=None)
    .with_for_update(key_share=True)
)


def save(link: Link, match_id: str, change: Change, device_name: str) -> matches.StoredMatch:
    """One that comes too late is kept for the organiser, and then raises ``MovedOnError``."""
    locks.check_subject(change)
    # A game in play needs only its own row, which whatever would move it must lock too.
    with writing():
        record = _lock_match(link, match_id)
        event = event_as_stored(find_link(link.token))
        if record and record.state == "playing" and _takes(event, link, record):
            return _enter(record, change, device_name)
    with writing():
        if record := _take_or_keep(link, match_id, [change], device_name):
            stored = _enter(record, change, device_name)
            # After ``changing``, so that later games that have started are put to the organiser.
            load_event(link.event)
            return stored
    raise MovedOnError


def hand_over(link: Link, match_id: str, changes: Sequence[Change], device_name: str) -> bool:
    """Keep a phone's backlog for the organiser. False if the table can take it after all."""
    return _take_or_keep(link, match_id, changes, device_name) is None


def _take_or_keep(
    link: Link, match_id: str, changes: Sequence[Change], device_name: str
) -> MatchRecord | None:
    """The match, if the link may still score it."""
    with changing(link.event, device_name) as draft:
        find_link(link.token)
        if not places.was_at(draft.event, match_id, link.table):
            raise NotFoundError
        record = _lock_match(link, match_id)
        if record and _takes(draft.event, link, record):
            return record
        late.keep(draft, match_id, link.table, changes)
        return None


def _lock_match(link: Link, match_id: str) -> MatchRecord | None:
    return db.session.scalar(_LOCKED, {"club": link.event.club_id, "id": match_id})


def _takes(event: Event, link: Link, record: MatchRecord) -> bool:
    is_closed = locks.is_closed_by_member(record.document.get("ended"))
    return not is_closed and places.is_open(event, record.public_id, link.table)


def _enter(record: MatchRecord, change: Change, device_name: str) -> matches.StoredMatch:
    if change.field == "clock":
        match = parse_match(record.document)
        if not locks.moves_clock(match, change, int(now().timestamp())):
            return matches.read_record(record)
    ref = matches.MatchRef(record.id, record.club_id, record.public_id, record.revision, None)
    return matches.change_match(ref, change, device_name)
