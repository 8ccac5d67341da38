"""Letting quick work into the threads one piece at a time.

Python runs one thread at once, and may change thread at each call to SQLite. Saves that overlap
therefore each cost more, which makes more of them overlap.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, ExitStack, asynccontextmanager, suppress

# Several times what a save takes. Work that runs longer goes on beside the next turn.
LONGEST_TURN_S = 0.04
# Or on a server that is full of saves, slower work would never be done.
MOST_YIELDS = 3


class Turns:
    def __init__(self, *, are_needed: bool) -> None:
        self._are_needed = are_needed
        self._lock = asyncio.Lock()
        self._slow_line = asyncio.Lock()
        self._waiting = 0

    @asynccontextmanager
    async def take(self, longest_wait_s: float | None = None) -> AsyncIterator[None]:
        """First come, first served. Work that has waited its longest goes ahead out of turn."""
        with ExitStack() as turn:
            if self._are_needed:
                with suppress(TimeoutError):
                    await self._acquire(longest_wait_s)
                    turn.callback(self._lock.release)
                    timer = asyncio.get_running_loop().call_later(LONGEST_TURN_S, turn.close)
                    turn.callback(timer.cancel)
            yield

    @asynccontextmanager
    async def take_after_others(self) -> AsyncIterator[None]:
        """For slower work, which goes to the back of the line again if anything else is in it."""
        async with AsyncExitStack() as turn:
            if self._are_needed:
                async with self._slow_line:
                    for _ in range(MOST_YIELDS):
                        async with self._lock:
                            if not self._waiting:
                                break
                    await turn.enter_async_context(self.take())
            yield

    async def _acquire(self, longest_wait_s: float | None) -> None:
        self._waiting += 1
        try:
            async with asyncio.timeout(longest_wait_s):
                await self._lock.acquire()
        finally:
            self._waiting -= 1
