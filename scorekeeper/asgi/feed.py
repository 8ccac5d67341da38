"""Finds each change once, and hands it to every stream that follows that topic."""

import asyncio
import time
from collections.abc import Callable, Collection, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress

from flask import Flask

from scorekeeper.asgi.turns import Turns
from scorekeeper.services.matches import listen
from scorekeeper.web.matches import Position, Update, updates_for

# Streams are checked in turn, for revocations and for changes that nobody announced. To check a
# full hall at once would hold up every save.
SWEEP_S = 1.0
SWEPT_MATCHES = 50
# Between reads, so that on a busy server one read serves several changes.
REST_S = 0.025
# Behind a long queue of saves the heartbeats would stop, and every screen would start to poll.
LONGEST_WAIT_S = 0.25
HEARTBEAT_S = 4.0


class Follower:
    """One stream. It holds only the latest event, so a slow reader skips and never queues."""

    def __init__(self, position: Position, is_fed: Callable[[], bool]) -> None:
        self.position = position
        self.has_ended = False
        self._event: bytes | None = None
        self._is_fed = is_fed
        self._woken = asyncio.Event()

    def take(self, update: Update | Position | None) -> None:
        if update is None:
            self.end()
        elif isinstance(update, Update):
            self.position, self._event = update
            self._woken.set()

    def end(self) -> None:
        self.has_ended = True
        self._woken.set()

    async def next_event(self) -> bytes | None:
        """None once it has ended. While the database hangs, there are no heartbeats either."""
        loop = asyncio.get_running_loop()
        while not self.has_ended:
            if not self._event:
                self._woken.clear()
                timer = loop.call_at(_heartbeat_due(loop.time()), self._woken.set)
                await self._woken.wait()
                timer.cancel()
            event, self._event = self._event, None
            if not self.has_ended and (event or self._is_fed()):
                return event or self.position.heartbeat
        return None


def _heartbeat_due(now: float) -> float:
    """A little early, so that many go out together and interrupt a save once."""
    return now + HEARTBEAT_S - now % (HEARTBEAT_S / 16)


class Feed:
    def __init__(self, app: Flask, turns: Turns) -> None:
        self.is_closed = False
        self._app, self._turns = app, turns
        self._followers: dict[int, set[Follower]] = {}
        self._changed: set[int] = set()
        self._read_at = time.monotonic()
        self._woken = asyncio.Event()

    @contextmanager
    def following(self, position: Position) -> Iterator[Follower]:
        follower, topic = Follower(position, self._is_reading), position.topic
        self._followers.setdefault(topic, set()).add(follower)
        self._note([topic])  # it may have changed since its first event was read
        if self.is_closed:
            follower.end()
        try:
            yield follower
        finally:
            self._followers[topic].remove(follower)
            if not self._followers[topic]:
                del self._followers[topic]

    def close(self) -> None:
        self.is_closed = True
        self._woken.set()
        for follower in self._following(self._followers):
            follower.end()

    async def run(self) -> None:
        """Until it is closed."""
        loop = asyncio.get_running_loop()

        def hear(topics: Collection[int]) -> None:
            with suppress(RuntimeError):  # the loop has closed, which must not fail a save
                loop.call_soon_threadsafe(self._note, topics)

        with self._app.app_context():
            stop_listening = listen(hear)
        thread = ThreadPoolExecutor(1, "feed")
        sweeps = asyncio.create_task(self._sweep())
        try:
            while await self._woken.wait():
                async with self._turns.take(LONGEST_WAIT_S):
                    if self.is_closed:
                        return
                    self._woken.clear()
                    # Only these are told. One that joins meanwhile may have seen something newer.
                    followers, self._changed = self._following(self._changed), set()
                    positions = [follower.position for follower in followers]
                    updates = await loop.run_in_executor(thread, self._read, positions)
                for follower, update in zip(followers, updates, strict=True):
                    follower.take(update)
                self._read_at = time.monotonic()
                await asyncio.sleep(REST_S)
        finally:
            sweeps.cancel()
            stop_listening()
            thread.shutdown(wait=False)

    async def _sweep(self) -> None:
        while True:
            topics = list(self._followers)
            for first in range(0, len(topics) or 1, SWEPT_MATCHES):
                await asyncio.sleep(SWEEP_S)
                self._note(topics[first : first + SWEPT_MATCHES])

    def _is_reading(self) -> bool:
        return time.monotonic() - self._read_at < 3 * SWEEP_S

    def _note(self, topics: Collection[int]) -> None:
        if followed := self._followers.keys() & topics:
            self._changed |= followed
            self._woken.set()

    def _following(self, topics: Collection[int]) -> list[Follower]:
        return [each for topic in topics for each in self._followers.get(topic, ())]

    def _read(self, positions: list[Position]) -> list[Update | Position | None]:
        try:
            with self._app.app_context():
                return updates_for(positions)
        except Exception as error:
            self._app.logger.error("The streams cannot be checked: %s", error)
            time.sleep(SWEEP_S)  # each now asks to be let in again, which must not spin
            return [None] * len(positions)
