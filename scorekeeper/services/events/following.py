"""What an event's screens ask again and again: has anything that they show moved?

It never writes and never reads the event's games, so a stream can ask after every bid.
"""

from dataclasses import dataclass
from datetime import datetime
from hashlib import blake2s
from typing import NamedTuple

from sqlalchemy import bindparam, select

from scorekeeper.pairing.running.advancing import is_behind
from scorekeeper.services import matches
from scorekeeper.services.errors import NotFoundError
from scorekeeper.services.events import readings
from scorekeeper.services.events.finding import EventRef
from scorekeeper.services.events.parsed import parsed
from scorekeeper.services.events.reports import reports_of
from scorekeeper.services.events.stored import StoredEvent, catch_up
from scorekeeper.store.database import db, rows
from scorekeeper.store.models import Device, EventRecord, Membership

_EVENT = select(
    EventRecord.revision, EventRecord.watch_token, EventRecord.created_at, EventRecord.updated_at
).where(
    EventRecord.id == bindparam("id"),
    EventRecord.club_id == bindparam("club_id"),
    EventRecord.public_id == bindparam("public_id"),
    EventRecord.deleted_at.is_(None),
)
_KEY = select(Device.secret_hash).where(Device.id == bindparam("id"))
_MEMBER = (
    select(Membership.club_id)
    .join(Device, Device.id == Membership.device_id)
    .where(Device.secret_hash == bindparam("key"), Membership.club_id == bindparam("club_id"))
)


class Moment(NamedTuple):
    facts: int  # the stored event's own revision
    watch_token: str
    created_at: datetime
    updated_at: datetime
    revision: str
    # Read again, they could be newer than the revision, which an undo brings back.
    sheets: dict[str, readings.Reading]


@dataclass(frozen=True, slots=True)
class EventTicket:
    """The facts on which an event's stream was let in."""

    ref: EventRef
    is_watcher: bool
    key: str  # the watch token, or the hash of the device's secret

    @property
    def topic(self) -> int:
        return matches.club_topic(self.ref.club_id)

    def peek(self) -> str | None:
        """The revision, or None once those facts no longer hold."""
        # One session checks every stream, and the desk and the room follow the same event.
        moments = db.session.info.setdefault("moments", {})
        try:
            moment: Moment = moments.get(self.ref) or moment_of(self.ref)
        except NotFoundError:
            return None
        moments[self.ref] = moment
        if self.is_watcher:
            return moment.revision if self.key == moment.watch_token else None
        is_member = rows(_MEMBER, key=self.key, club_id=self.ref.club_id).all()
        return moment.revision if is_member else None

    def news(self) -> dict[str, object]:
        return {}


def issue_ticket(ref: EventRef, device_id: int | None) -> tuple[EventTicket, str]:
    """In the transaction that authorised the request. With no device, it is for the watch link."""
    moment = moment_of(ref)
    key = moment.watch_token if device_id is None else rows(_KEY, id=device_id).scalar_one()
    return EventTicket(ref, device_id is None, key), moment.revision


def load_shown(ref: EventRef, moment: Moment | None = None) -> tuple[StoredEvent, str]:
    """Never change it. With the revision for a page of it, which is never newer than the page."""
    moment = moment or moment_of(ref)
    if (stored := _up_to_date(ref, moment)) is None:
        caught_up = catch_up(ref)
        latest = moment_of(ref)
        if (stored := _up_to_date(ref, latest)) is None:  # there is news again already
            return caught_up, moment.revision
        moment = latest
    return stored, moment.revision


def _up_to_date(ref: EventRef, moment: Moment) -> StoredEvent | None:
    event = parsed(ref, (moment.facts, moment.updated_at))
    reports, live = reports_of(event, moment.sheets)
    if is_behind(event, reports):
        return None
    facts = moment.facts, moment.watch_token, moment.created_at, moment.updated_at
    return StoredEvent(ref, *facts, event, live)


def moment_of(ref: EventRef) -> Moment:
    found = rows(_EVENT, id=ref.id, club_id=ref.club_id, public_id=ref.public_id).all()
    if not found:
        raise NotFoundError
    facts, watch_token, created_at, updated_at = found[0]
    sheets = readings.read(ref.id)
    signs = " ".join(key + sheets[key].sign for key in sorted(sheets))
    # A restored backup counts the same revisions again, but not at the same times.
    shown = f"{updated_at.isoformat()} {signs}"
    digest = blake2s(shown.encode(), digest_size=6).hexdigest()
    return Moment(facts, watch_token, created_at, updated_at, f"{facts}-{digest}", sheets)
