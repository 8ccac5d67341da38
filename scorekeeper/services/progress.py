"""Long work says how far it has got, and learns there that it has been cancelled."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass


class CancelledError(Exception):
    """Raised by a listener, to stop work that ``can_stop``."""


@dataclass(frozen=True, slots=True)
class Progress:
    doing: str  # for people, such as "Saving matches"
    done: int
    total: int
    can_stop: bool  # stopping now would leave everything as it was


Listener = Callable[[Progress], None]
_listener: ContextVar[Listener | None] = ContextVar("progress", default=None)


def report(doing: str, done: int, total: int, *, can_stop: bool = True) -> None:
    if listener := _listener.get():
        listener(Progress(doing, done, total, can_stop))


@contextmanager
def reporting_to(listener: Listener) -> Iterator[None]:
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)
