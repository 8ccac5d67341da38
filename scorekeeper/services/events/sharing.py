"""Reading an event once for each revision, however many screens ask."""

import threading
from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import Generic, TypeVar

from scorekeeper.services.events.finding import EventRef
from scorekeeper.services.events.following import load_shown, moment_of
from scorekeeper.services.events.stored import StoredEvent

Value = TypeVar("Value")


class Recent(Generic[Value]):
    """The last few values. Whoever asks for one that is being made waits for it."""

    def __init__(self, size: int) -> None:
        self._cell = lru_cache(size)(lambda _key: (threading.Lock(), list[Value]()))

    def get(self, key: Hashable, make: Callable[[], Value]) -> Value:
        lock, made = self._cell(key)
        with lock:
            if not made:
                made.append(make())
            return made[0]


_shown = Recent[tuple[StoredEvent, str]](8)


def load_shared(ref: EventRef) -> tuple[StoredEvent, str]:
    """As ``load_shown``, but never ask from inside a write."""
    moment = moment_of(ref)
    key = ref, moment.watch_token, moment.revision
    stored, revision = _shown.get(key, lambda: load_shown(ref, moment))
    # A result was undone before it could be stored, and may since have been entered again.
    is_overtaken = revision != moment.revision and stored.revision == moment.facts
    return load_shown(ref) if is_overtaken else (stored, revision)
