"""100 tables of 4 phones against one ``scorekeeper serve``, with this client on the same machine.

Each phone has its own cookie and connection, and does what the table screen does: it polls each
second, and is sent the match when the revision has moved. Each table saves a change every 5 s.
"""

import asyncio
import gzip
import json
import os
import random
import time
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from uuid import uuid4

from benchmarks.rig import HAND, Server, percentile, report, serving

TABLES, PHONES, SECONDS = 100, 4, 60
POLL_S, CHANGE_S = 1, 5
HANDS_BEFORE = 8
STEPS = [
    {"bids": [[3, None], None]},
    {"bids": [[3, None], [4, None]]},
    {"bids": [[3, 3], [4, None]]},
    {"bids": HAND["bids"]},
    HAND,
]


@dataclass
class Tally:
    saves: list[float] = field(default_factory=list)
    polls: list[float] = field(default_factory=list)
    errors: int = 0


class Phone:
    """A bare HTTP/1.1 client, so that the load costs the shared cores as little as it can."""

    def __init__(self, match_id: str, tally: Tally) -> None:
        self.path, self.tally = f"/api/v1/matches/{match_id}", tally
        self.cookies: dict[str, str] = {}
        self.csrf, self.revision = "", 0
        self.turn = asyncio.Lock()

    async def join(self, server: Server, invite: str) -> None:
        self.reader, self.writer = await asyncio.open_connection("127.0.0.1", server.port)
        await self.call(invite)
        self.csrf = (await self.call("/api/v1/csrf"))["token"]
        self.revision = (await self.call(self.path))["revision"]

    async def call(self, path: str, body: object = None) -> Any:
        content = b"" if body is None else json.dumps(body).encode()
        request = (
            f"{'POST' if content else 'GET'} {path} HTTP/1.1\r\nHost: localhost\r\n"
            f"Accept-Encoding: gzip\r\nCookie: {'; '.join(self.cookies.values())}\r\n"
            f"X-CSRFToken: {self.csrf}\r\nContent-Length: {len(content)}\r\n\r\n"
        )
        async with self.turn:
            self.writer.write(request.encode() + content)
            status, *lines = (
                (await self.reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
            )
            headers = {}
            for name, _, value in (line.partition(": ") for line in lines):
                headers[name.lower()] = value
                if name.lower() == "set-cookie":
                    self.cookies[value.split("=")[0]] = value.split(";")[0]
            answer = await self.reader.readexactly(int(headers["content-length"]))
        self.tally.errors += int(status.split()[1]) >= 400
        if "content-encoding" in headers:
            answer = gzip.decompress(answer)
        return json.loads(answer) if "json" in headers["content-type"] else None

    async def poll(self, start: float) -> None:
        for turn in range(SECONDS // POLL_S):
            due = await sleep_until(start + turn * POLL_S)
            news = await self.call(f"{self.path}/revision?known={self.revision}")
            self.revision = news["revision"]
            self.tally.polls.append(time.perf_counter() - due)

    async def score(self, start: float) -> None:
        for turn in range(SECONDS // CHANGE_S):
            # Timed from when it was due, so that a backlog cannot hide.
            due = await sleep_until(start + turn * CHANGE_S)
            hand, step = divmod(turn, len(STEPS))
            was = STEPS[step - 1] if step else None
            change = {
                "id": uuid4().hex,
                "hand": HANDS_BEFORE + 1 + hand,
                "was": was,
                "now": STEPS[step],
            }
            self.revision = (await self.call(f"{self.path}/changes", change))["revision"]
            self.tally.saves.append(time.perf_counter() - due)


async def sleep_until(moment: float) -> float:
    await asyncio.sleep(moment - time.perf_counter())
    return moment


async def play(server: Server, tally: Tally) -> float:
    """Gives the server's CPU seconds during the play."""
    phones = []
    for _ in range(TABLES):
        invite, match_id = server.new_match(HANDS_BEFORE)
        for _ in range(PHONES):
            phones.append(Phone(match_id, tally))
            await phones[-1].join(server, invite)
    chance, start, used = random.Random(1), time.perf_counter(), cpu_seconds(server.pid)
    await asyncio.gather(
        *(phone.poll(start + chance.uniform(0, POLL_S)) for phone in phones),
        *(phone.score(start + chance.uniform(0, CHANGE_S)) for phone in phones[::PHONES]),
    )
    for phone in phones:
        phone.writer.close()
    return cpu_seconds(server.pid) - used


def cpu_seconds(pid: int) -> float:
    user, system = Path(f"/proc/{pid}/stat").read_text().rsplit(")", 1)[1].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def peak_megabytes(pid: int) -> float:
    return int(Path(f"/proc/{pid}/status").read_text().split("VmHWM:")[1].split()[0]) * 1024 / 1e6


def run() -> bool:
    tally = Tally()
    with serving() as server:
        # A server that falls behind would otherwise keep this going for many minutes.
        used = asyncio.run(asyncio.wait_for(play(server, tally), 2 * SECONDS + 30))
        peak = peak_megabytes(server.pid)
    saves, polls = ([1000 * each for each in times] for times in (tally.saves, tally.polls))
    return all(
        [
            report(f"Errors in {len(polls):,} polls and {len(saves):,} saves", tally.errors, "", 0),
            report("Saves, median", percentile(saves, 0.5), "ms"),
            report("Saves, 95th percentile", percentile(saves, 0.95), "ms", 100),
            report("Polls, 95th percentile", percentile(polls, 0.95), "ms"),
            report("The server's CPU", 100 * used / SECONDS, "% core"),
            report("The server's peak memory", peak, "MB", 200),
        ]
    )
