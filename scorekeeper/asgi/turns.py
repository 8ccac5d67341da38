"""Letting quick work into the threads one piece at a time.

Python runs one thread at once, and may change thread at each call to SQLite. Saves that overlap
therefore each cost more, which makes more of them overlap.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, ExitStack, asynccontextmanager, suppress

# Several times what a save takes. Work that runs longer goes on beside the next turn.
LONGEST_TURN_S = 0.04


class Turns:
    def __init__(self, *, are_needed: bool) -> None:
        self._are_needed = are_needed
        self._lock = asyncio.Lock()
        self._crowd = asyncio.Lock()

    @asynccontextmanager
    async def take(self, longest_wait_s: float | None = None) -> AsyncIterator[None]:
        """First come, first served. Work that has waited its longest goes ahead out of turn."""
        with ExitStack() as turn:
            if self._are_needed:
                with suppress(TimeoutError):
                    async with asyncio.timeout(longest_wait_s):
                        await self._lock.acquire()
                    turn.callback(self._lock.release)
                    timer = asyncio.get_running_loop().call_later(LONGEST_TURN_S, turn.close)
                    turn.callback(timer.cancel)
            yield

    @asynccontextmanager
    async def take_one_at_a_time(self) -> AsyncIterator[None]:
        """For a crowd. Only one of it stands in the line, so a save waits behind no more."""
        async with AsyncExitStack() as turn:
            if self._are_needed:
                async with self._crowd:
                    await turn.enter_async_context(self.take())
            yield
