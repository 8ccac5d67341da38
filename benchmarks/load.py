"""300 tables of 4 phones against one ``scorekeeper serve``, with this client on the same machine.

Each phone has its own cookie, and follows its match's stream as the table screen does. Each table
saves a change every 5 s, from each of its phones in turn. For another size:
python -m benchmarks.load --tables 100 --seconds 20
"""

import argparse
import asyncio
import gzip
import json
import os
import random
import re
import time
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from uuid import uuid4

from benchmarks.rig import HAND, Server, percentile, report, serving
from scorekeeper.asgi.capacity import claim_capacity

TABLES, PHONES, SECONDS = 300, 4, 60
CHANGE_S = 5
HANDS_BEFORE = 8
STEPS = [
    {"bids": [[3, None], None]},
    {"bids": [[3, None], [4, None]]},
    {"bids": [[3, 3], [4, None]]},
    {"bids": HAND["bids"]},
    HAND,
]
_REVISION = re.compile(rb'"revision":(\d+)')


@dataclass
class Tally:
    saves: list[float] = field(default_factory=list)
    pushes: list[float] = field(default_factory=list)
    unseen: int = 0
    errors: int = 0
    refusals: Counter[str] = field(default_factory=Counter)  # by code
    cpu_share: float = 0


class Phone:
    """A bare HTTP/1.1 client, so that the load costs the shared cores as little as it can."""

    def __init__(self, server: Server, match_id: str, tally: Tally) -> None:
        self.port, self.path, self.tally = server.port, f"/api/v1/matches/{match_id}", tally
        self.cookies: dict[str, str] = {}
        self.csrf = ""
        self.shown: dict[int, float] = {}  # when each revision's match arrived
        self.connection: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    def request(self, path: str, content: bytes = b"") -> bytes:
        return (
            f"{'POST' if content else 'GET'} {path} HTTP/1.1\r\nHost: localhost\r\n"
            f"Accept-Encoding: gzip\r\nCookie: {'; '.join(self.cookies.values())}\r\n"
            "Prefer: return=minimal\r\n"
            f"X-CSRFToken: {self.csrf}\r\nContent-Length: {len(content)}\r\n\r\n"
        ).encode() + content

    async def join(self, invite: str) -> None:
        await self.call(invite)
        self.csrf = json.loads(await self.call("/api/v1/csrf"))["token"]
        reader, self.stream = await asyncio.open_connection("127.0.0.1", self.port)
        self.stream.write(self.request(f"{self.path}/stream"))
        self.tally.errors += b" 200 " not in await reader.readuntil(b"\r\n\r\n")
        self.following = asyncio.create_task(self.follow(reader))

    async def follow(self, reader: asyncio.StreamReader) -> None:
        while True:
            event = await reader.readuntil(b"\n\n")
            if b'"match"' in event:
                self.shown[revision_in(event)] = time.perf_counter()

    async def call(self, path: str, body: object = None) -> bytes:
        if self.connection:
            # As a browser does, it tries afresh if the server has closed an idle connection.
            with suppress(ConnectionError, asyncio.IncompleteReadError):
                return await self.exchange(*self.connection, path, body)
            self.connection[1].close()
        self.connection = await asyncio.open_connection("127.0.0.1", self.port)
        return await self.exchange(*self.connection, path, body)

    async def exchange(
        self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, path: str, body: object
    ) -> bytes:
        writer.write(self.request(path, b"" if body is None else json.dumps(body).encode()))
        status, *lines = (await reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
        headers: dict[str, Any] = {}
        for name, _, value in (line.partition(": ") for line in lines):
            headers[name.lower()] = value
            if name.lower() == "set-cookie":
                self.cookies[value.split("=")[0]] = value.split(";")[0]
        answer = await reader.readexactly(int(headers["content-length"]))
        self.tally.errors += int(status.split()[1]) >= 400
        return gzip.decompress(answer) if "content-encoding" in headers else answer

    def leave(self) -> None:
        self.tally.errors += self.following.done()  # its stream broke
        self.following.cancel()
        self.stream.close()
        if self.connection:
            self.connection[1].close()


def revision_in(said: bytes) -> int:
    return int(found[1]) if (found := _REVISION.search(said)) else 0


async def score(table: list[Phone], start: float, seconds: int, tally: Tally) -> dict[int, float]:
    """Gives when each revision was due."""
    saved = {}
    for turn in range(seconds // CHANGE_S):
        # Timed from when it was due, so that a backlog cannot hide.
        due = start + turn * CHANGE_S
        await asyncio.sleep(due - time.perf_counter())
        hand, step = divmod(turn, len(STEPS))
        change = {
            "id": uuid4().hex,
            "hand": HANDS_BEFORE + 1 + hand,
            "was": STEPS[step - 1] if step else None,
            "now": STEPS[step],
        }
        phone = table[turn % PHONES]
        saved[revision_in(await phone.call(f"{phone.path}/changes", change))] = due
        tally.saves.append(time.perf_counter() - due)
    return saved


async def play(server: Server, count: int, seconds: int, tally: Tally) -> None:
    tables = []
    for _ in range(count):
        invite, match_id = server.new_match(HANDS_BEFORE)
        tables.append([Phone(server, match_id, tally) for _ in range(PHONES)])
        for phone in tables[-1]:
            await phone.join(invite)
    chance, start, used = random.Random(1), time.perf_counter(), cpu_seconds(server.pid)
    saved = await asyncio.gather(
        *(score(table, start + chance.uniform(0, CHANGE_S), seconds, tally) for table in tables)
    )
    tally.cpu_share = (cpu_seconds(server.pid) - used) / (time.perf_counter() - start)
    await asyncio.sleep(1)
    for table, revisions in zip(tables, saved, strict=True):
        for phone in table:
            seen = revisions.keys() & phone.shown.keys()
            tally.pushes += [phone.shown[each] - revisions[each] for each in seen]
            tally.unseen += len(revisions) - len(seen)
            phone.leave()


def cpu_seconds(pid: int) -> float:
    user, system = Path(f"/proc/{pid}/stat").read_text().rsplit(")", 1)[1].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def peak_megabytes(pid: int) -> float:
    return int(Path(f"/proc/{pid}/status").read_text().split("VmHWM:")[1].split()[0]) * 1024 / 1e6


def run(tables: int = TABLES, seconds: int = SECONDS) -> bool:
    tally = Tally()
    with serving() as server:
        claim_capacity()  # this end needs as many open files
        # A server that falls behind would otherwise keep this going for many minutes.
        asyncio.run(asyncio.wait_for(play(server, tables, seconds, tally), 2 * seconds + 120))
        peak = peak_megabytes(server.pid)
    saves, pushes = ([1000 * each for each in times] for times in (tally.saves, tally.pushes))
    return all(
        [
            report(f"Errors in {len(saves):,} saves at {tables} tables", tally.errors, "", 0),
            report(f"Changes unseen, of {PHONES * len(saves):,} pushed", tally.unseen, "", 0),
            report("Saves, median", percentile(saves, 0.5), "ms"),
            report("Saves, 95th percentile", percentile(saves, 0.95), "ms", 100),
            report("A save until a phone has it, 95th percentile", percentile(pushes, 0.95), "ms"),
            report("The server's CPU", 100 * tally.cpu_share, "% core"),
            report("The server's peak memory", peak, "MB", 250),
        ]
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=TABLES)
    parser.add_argument("--seconds", type=int, default=SECONDS)
    raise SystemExit(not run(**vars(parser.parse_args())))
