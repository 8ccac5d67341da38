"""Each revision of an event, parsed once for all who only read it."""

from datetime import datetime
from functools import lru_cache

from sqlalchemy import bindparam, select

from scorekeeper.pairing.facts import Event
from scorekeeper.services.events.finding import EventRef
from scorekeeper.store.database import rows
from scorekeeper.store.models import EventRecord

# A restored backup counts the same revisions again, but not at the same times.
Version = tuple[int, datetime]

_DOCUMENT = select(EventRecord.revision, EventRecord.updated_at, EventRecord.document).where(
    EventRecord.id == bindparam("id")
)


def parsed(ref: EventRef, version: Version) -> Event:
    """Never change it. It may be behind its matches, or newer than was asked for."""
    found, event = _read(ref, version)
    if found != version:  # a restore could bring that version back
        _read.cache_clear()
    return event


@lru_cache(maxsize=16)
def _read(ref: EventRef, _version: Version) -> tuple[Version, Event]:
    revision, updated_at, document = rows(_DOCUMENT, id=ref.id).one()
    return (revision, updated_at), Event.model_validate(document)
