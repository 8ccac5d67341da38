"""Reading an event once for each revision, however many screens ask."""

from scorekeeper.services.events.finding import EventRef
from scorekeeper.services.events.following import load_shown, moment_of
from scorekeeper.services.events.stored import StoredEvent
from scorekeeper.services.recent import Recent

_shown = Recent[tuple[StoredEvent, str]](8)


def load_shared(ref: EventRef) -> tuple[StoredEvent, str]:
    """As ``load_shown``, but never ask from inside a write."""
    moment = moment_of(ref)
    key = ref, moment.watch_token, moment.revision
    stored, revision = _shown.get(key, lambda: load_shown(ref, moment))
    # A result was undone before it could be stored, and may since have been entered again.
    is_overtaken = revision != moment.revision and stored.revision == moment.facts
    return load_shown(ref) if is_overtaken else (stored, revision)
