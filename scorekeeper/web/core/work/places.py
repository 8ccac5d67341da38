"""How much heavy work one serving process takes on, and whose turn it is."""

from collections.abc import Callable
from dataclasses import dataclass
from threading import Condition

from werkzeug.exceptions import TooManyRequests

RUNNING = 2
PLACES = 6  # each holds one of the server's threads, whether it is sending, waiting or running
PLACES_EACH = 4
_CHECK_EVERY_S = 0.1


@dataclass(eq=False, slots=True)
class Place:
    sender: str
    is_ready: bool = False  # its whole body has arrived
    is_running: bool = False


class Places:
    """First come, first served, but a sender runs one thing at a time, so none shuts out others."""

    def __init__(self) -> None:
        self._changed = Condition()
        self._taken: list[Place] = []

    def take(self, sender: str) -> Place:
        with self._changed:
            own = sum(place.sender == sender for place in self._taken)
            if len(self._taken) >= PLACES or own >= PLACES_EACH:
                busy = "The server is busy with other imports and exports. Try again in a minute."
                raise TooManyRequests(busy, retry_after=60)
            self._taken.append(Place(sender))
            return self._taken[-1]

    def wait_for_turn(self, place: Place, meanwhile: Callable[[], None]) -> None:
        """``meanwhile`` is called again and again, and may raise to give up."""
        place.is_ready = True
        while not self._start(place):
            meanwhile()

    def leave(self, place: Place) -> None:
        with self._changed:
            self._taken.remove(place)
            self._changed.notify_all()

    def _start(self, place: Place) -> bool:
        with self._changed:
            if self._changed.wait_for(lambda: self._next() is place, _CHECK_EVERY_S):
                place.is_running = True
                self._changed.notify_all()
            return place.is_running

    def _next(self) -> Place | None:
        running = {place.sender for place in self._taken if place.is_running}
        able = (place for place in self._taken if place.is_ready and place.sender not in running)
        return next(able, None) if len(running) < RUNNING else None
