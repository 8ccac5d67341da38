"""Looking at an event and then changing it, with nobody able to come between the two."""

from collections.abc import Iterator
from contextlib import contextmanager

from scorekeeper.services.clubs import lock_club
from scorekeeper.services.events.finding import EventRef
from scorekeeper.services.events.stored import StoredEvent, load_event
from scorekeeper.store.database import writing


@contextmanager
def holding(ref: EventRef) -> Iterator[StoredEvent]:
    """Any service called inside joins this transaction. What it gives stays as it was read."""
    with writing():
        lock_club(ref.club_id)
        yield load_event(ref)
