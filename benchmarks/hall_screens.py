"""The screens of a hall, as bare clients that ask for what the real ones' scripts do."""

import asyncio
import json
import random
import time
from typing import Any

from benchmarks.load import Phone, Tally
from benchmarks.rig import Server

# As in static/js/events/room.js and static/js/table/event/event-table.js.
SPREAD_S, SELDOM_S, SOON_S = 10, 60, 3


class Screen(Phone):
    """Follows a stream of revisions, and fetches whenever it is behind."""

    def __init__(self, server: Server, path: str, tally: Tally) -> None:
        super().__init__(server, "", tally)
        self.path, self.pushed, self.showing = path, "", ""
        self.news, self.in_use = asyncio.Event(), asyncio.Lock()

    async def run(self) -> None:
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port)
        try:
            writer.write(self.request(f"{self.path}/stream"))
            head = await reader.readuntil(b"\r\n\r\n")
            self.tally.errors += b" 200 " not in head
            await asyncio.gather(self.follow(reader), self.keep_up())
        finally:
            writer.close()
            if self.connection:
                self.connection[1].close()

    async def follow(self, reader: asyncio.StreamReader) -> None:
        while b"event: refused" not in (event := await reader.readuntil(b"\n\n")):
            said = json.loads(event.partition(b"data: ")[2])
            self.pushed = str(said["revision"])
            if "match" in said:
                self.showing = self.pushed
            self.news.set()

    async def keep_up(self) -> None:
        while await self.news.wait():
            self.news.clear()
            if self.pushed != self.showing:
                await self.refresh()

    async def ask(self, path: str, body: object = None) -> Any:
        """Nothing if it is refused, which is counted as an error."""
        async with self.in_use:
            answer = await self.call(path, body)
        said = json.loads(answer) if answer.startswith(b"{") else {"code": "page", "error": ""}
        if "error" not in said:
            return said
        if said["code"] == "table_moved_on" and body is None:  # how a phone learns of it
            self.tally.errors -= 1
        else:
            self.tally.refusals[said["code"]] += 1
        return {}

    async def refresh(self) -> None:
        raise NotImplementedError


class TablePhone(Screen):
    is_finished = False

    async def run(self) -> None:
        await asyncio.gather(super().run(), self.watch_event())

    async def refresh(self) -> None:
        async with self.in_use:  # its own save is pushed before it is answered
            if self.pushed == self.showing:
                return
        polled = await self.ask(f"{self.path}/revision?known={self.showing or 0}")
        self.showing = str(polled.get("revision", self.showing))

    async def save(self, change: object) -> None:
        saved = await self.ask(f"{self.path}/changes", change)
        self.showing = str(saved.get("revision", self.showing))

    async def watch_event(self) -> None:
        due = time.perf_counter() + random.uniform(0, SELDOM_S)
        while True:
            await asyncio.sleep(SOON_S)
            if self.is_finished or time.perf_counter() > due:
                await self.ask(f"{self.path}/event")
                due = time.perf_counter() + SELDOM_S - SOON_S / 2


class RoomPhone(Screen):
    view, facts = "seat", ""

    async def run(self) -> None:
        """In a hall this large it has no stream."""
        await asyncio.sleep(random.uniform(0, SPREAD_S))
        while True:
            await self.refresh()
            await asyncio.sleep(SPREAD_S * random.uniform(0.5, 1.5))

    async def refresh(self) -> None:
        board = f"{self.path.removeprefix('/api/v1')}/board?view={self.view}&facts={self.facts}"
        if news := await self.ask(board):
            self.showing, self.facts = news["revision"], news["facts"]
