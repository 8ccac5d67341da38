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

_DOCUMENT = select(EventRecord.document).where(EventRecord.id == bindparam("id"))


@lru_cache(maxsize=16)
def parsed(ref: EventRef, _version: Version) -> Event:
    """Never change it. It may be behind its matches."""
    return Event.model_validate(rows(_DOCUMENT, id=ref.id).scalar_one())
