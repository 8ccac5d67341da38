"""An event of 128 pairs at 64 tables, all on one address, against one ``scorekeeper serve``.

Four phones at each table score through its link at the load benchmark's pace, and more phones
follow the watch link. The TV and the desk are real pages in Chromium. Every 5 s one game is won at
its table and another is typed in, which in a double elimination seats two more. For another size:
python -m benchmarks.hall --watchers 50 --seconds 20
"""

import argparse
import asyncio
import math
import random
import re
import time
from concurrent.futures import ThreadPoolExecutor
from typing import Any
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import Request, urlopen
from uuid import uuid4

from benchmarks.hall_screens import RoomPhone, TablePhone
from benchmarks.load import CHANGE_S, PHONES, STEPS, Tally, cpu_seconds, peak_megabytes
from benchmarks.rig import HAND, HOST, Server, chromium, percentile, report, serving
from scorekeeper.asgi.capacity import claim_capacity

PAIRS, TABLES, WATCHERS, SECONDS = 128, 64, 128, 60
RULES = {"preset": "family", "end": {"target": 500}}
STEPS_TO_WIN = 9 * len(STEPS)
VIEWS = ("seat", "seat", "standings", "bracket", "tables")
DRAWS = {
    "a round robin of 10 rounds": {"format": "round_robin", "rounds": 10},
    "10 rounds of changing partners": {"format": "mixer", "rounds": 10},
    "a double elimination": {"format": "knockout", "lives": 2},
}
# The first frame after each game has left the list of tables.
_NOTE_RESULTS = """() => {
  const seated = () => [...document.querySelectorAll(".room-tables [data-game]")]
    .map((each) => each.dataset.game);
  let before = seated();
  window.shownAt = {};
  new MutationObserver(() => {
    const now = seated();
    const over = before.filter((game) => !now.includes(game));
    before = now;
    requestAnimationFrame(() => setTimeout(() => {
      for (const game of over) shownAt[game] = Date.now() / 1000;
    }));
  }).observe(document.getElementById("board"), { childList: true });
}"""


class Hall:
    def __init__(self, server: Server, token: str, view: Any) -> None:
        self.server, self.token, self.tally = server, token, Tally()
        self.event, self.room = f"/events/{view['id']}", urlsplit(view["watch_url"]).path
        self.games = {game["table"]: game["id"] for game in view["games"] if game["table"]}
        self.sent_at: dict[str, dict[str, float]] = {"typed": {}, "scored at a table": {}}
        cards = f"http://127.0.0.1:{server.port}{self.event}/print/cards"
        with urlopen(Request(cards, headers={"Authorization": f"Bearer {token}"})) as page:
            self.links = list(dict.fromkeys(re.findall(r"/t/([\w-]+)", page.read().decode())))

    async def play(self, watchers: int, seconds: int) -> None:
        turns = seconds // CHANGE_S
        tables = [Table(self, number, turns) for number in range(1, TABLES + 1)]
        phones = [
            RoomPhone(self.server, f"/api/v1{self.room}", self.tally) for _ in range(watchers)
        ]
        for at, phone in enumerate(phones):
            phone.view = VIEWS[at % len(VIEWS)]
        for table in tables:
            await table.open(table.first_step)
        for table in tables:  # a real hall does not arrive at once
            table.follow()
            while not all(phone.showing for phone in table.phones):
                await asyncio.sleep(0.01)
        tasks = [asyncio.create_task(phone.run()) for phone in phones]
        while not all(phone.showing for phone in phones):
            await asyncio.sleep(1)
        chance, start, used = random.Random(1), time.perf_counter(), cpu_seconds(self.server.pid)
        await asyncio.gather(*(each.play(start + chance.uniform(0, CHANGE_S)) for each in tables))
        self.tally.cpu_share = (cpu_seconds(self.server.pid) - used) / (time.perf_counter() - start)
        tasks += [task for table in tables for task in table.tasks]
        self.tally.errors += sum(task.done() for task in tasks)  # its stream broke

    async def post(self, path: str, body: object) -> Any:
        return await asyncio.to_thread(self.server.post, path, body, self.token)


class Table:
    """On turn N, the game at table 2N + 1 is won, and its neighbour's is typed in."""

    step = 0

    def __init__(self, hall: Hall, number: int, turns: int) -> None:
        self.hall, self.number, self.turns = hall, number, turns
        self.link = hall.links[number - 1]
        self.last_turn, self.is_typed = divmod(number - 1, 2)
        is_won = self.last_turn < turns and not self.is_typed
        self.first_step = STEPS_TO_WIN - 1 - self.last_turn if is_won else number % 10
        self.phones: list[TablePhone] = []
        self.tasks: list[asyncio.Task[None]] = []

    async def open(self, step: int) -> bool:
        """Whether there is a new game at the table. It is played up to this step."""
        try:
            opened = await self.hall.post(f"/t/{self.link}/match", {})
        except HTTPError as refusal:
            self.hall.tally.errors += refusal.code != 409  # the table is still empty
            return False
        path = f"/matches/{opened['view']['id']}~{self.link}"
        if self.phones and self.phones[0].path.endswith(path):
            return False
        hands, part = divmod(step, len(STEPS))
        for number, hand in enumerate([HAND] * hands + STEPS[part - 1 : part], 1):
            await self.hall.post(
                f"{path}/changes", {"id": uuid4().hex, "hand": number, "now": hand}
            )
        server, tally = self.hall.server, self.hall.tally
        self.phones = [TablePhone(server, f"/api/v1{path}", tally) for _ in range(PHONES)]
        self.step = step
        return True

    def follow(self) -> None:
        for task in self.tasks:
            task.cancel()
        self.tasks = [asyncio.create_task(phone.run()) for phone in self.phones]

    async def play(self, start: float) -> None:
        hall = self.hall
        for turn in range(self.turns):
            # Timed from when it was due, so that a backlog cannot hide.
            due = start + turn * CHANGE_S
            await asyncio.sleep(due - time.perf_counter())
            if self.phones[0].is_finished:
                if await self.open(0):
                    self.follow()
                continue
            is_last, game = turn == self.last_turn, hall.games[self.number]
            if is_last:
                hall.sent_at["typed" if self.is_typed else "scored at a table"][game] = time.time()
            if is_last and self.is_typed:
                slip = {"scores": [510, 320], "replace": True}
                await hall.post(f"{hall.event}/games/{game}/result", slip)
            else:
                await self.phones[turn % PHONES].save(self.next_change())
                hall.tally.saves.append(time.perf_counter() - due)
            for phone in self.phones:
                phone.is_finished = is_last

    def next_change(self) -> dict[str, Any]:
        hand, part = divmod(self.step, len(STEPS))
        self.step += 1
        was = STEPS[part - 1] if part else None
        return {"id": uuid4().hex, "hand": hand + 1, "was": was, "now": STEPS[part]}


def draw(server: Server, token: str, stage: dict[str, Any]) -> tuple[Any, float]:
    names = [f"Guest {number}" for number in range(2 * PAIRS)]
    size = 1 if stage["format"] == "mixer" else 2
    entrants = [{"players": names[at : at + size]} for at in range(0, len(names), size)]
    plan = {"name": "Hall", "rules": RULES, "tables": TABLES, "entrants": entrants}
    started = time.perf_counter()
    view = server.post("/events", plan | {"stages": [stage]}, token)
    return view, 1000 * (time.perf_counter() - started)


def run(watchers: int = WATCHERS, seconds: int = SECONDS) -> bool:
    verdicts = []
    with serving() as server, chromium() as browser, ThreadPoolExecutor(1) as thread:
        claim_capacity()  # this end needs as many open files
        club = server.post("/clubs", {})
        for name, stage in DRAWS.items():
            view, taken = draw(server, club["token"], stage)
            verdicts.append(report(f"Drawing {name}", taken, "ms", 1000))
        hall, origin = Hall(server, club["token"], view), f"http://{HOST}:{server.port}"
        desk, tv = (browser.new_page(viewport={"width": 1280, "height": 720}) for _ in range(2))
        desk.goto(origin + urlsplit(club["invite_url"]).path)
        desk.goto(origin + hall.event)
        tv.goto(f"{origin}{hall.room}?view=tv")
        tv.evaluate(_NOTE_RESULTS)
        # Playwright has this thread's event loop.
        playing = asyncio.wait_for(hall.play(watchers, seconds), 2 * seconds + 300)
        thread.submit(asyncio.run, playing).result()
        tv.wait_for_timeout(2000)
        shown_at, peak = tv.evaluate("shownAt"), peak_megabytes(server.pid)
    tally, saves = hall.tally, [1000 * each for each in hall.tally.saves]
    for how, sent_at in hall.sent_at.items():
        times = [1000 * (shown_at.get(game, math.inf) - at) for game, at in sent_at.items()]
        report(f"A result {how} until the TV, median", percentile(times, 0.5), "ms")
        verdicts.append(report(f"  slowest of {len(times)}", max(times), "ms", 500))
    verdicts += [
        report(f"Errors in {len(saves):,} saves, with {watchers} watching", tally.errors, "", 0),
        *(report(f"  refused as {code}", count, "") for code, count in tally.refusals.items()),
        report("Saves, median", percentile(saves, 0.5), "ms"),
        report("Saves, 95th percentile", percentile(saves, 0.95), "ms", 100),
        report("The server's CPU", 100 * tally.cpu_share, "% core"),
        report("The server's peak memory", peak, "MB", 250),
    ]
    return all(verdicts)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--watchers", type=int, default=WATCHERS)
    parser.add_argument("--seconds", type=int, default=SECONDS)
    raise SystemExit(not run(**vars(parser.parse_args())))
