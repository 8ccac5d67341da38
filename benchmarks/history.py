"""How the history, statistics and a bid cope with a large club.

Each club has an SQLite database of its own. Requests go through Flask's test client, so a time
covers routing, the database and rendering, but no network. The clubs take turns, request by
request, so that a busy machine slows them alike.
"""

import tempfile
import time
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random
from statistics import median
from typing import Any
from uuid import uuid4

import click

from scorekeeper.app import create_app
from scorekeeper.insight.simulation import simulate
from scorekeeper.scoring import PRESETS, Match
from scorekeeper.scoring.parse import write_moment
from scorekeeper.services.clubs.clubs import all_clubs
from scorekeeper.services.history.demo import REGULARS
from scorekeeper.services.matches.changing import add_record
from scorekeeper.services.matches.stored import write_record
from scorekeeper.store.database import db, writing

SMALL, LARGE, RUNS = 100, 10_000, 21
SLOWEST_MS = 300
# "The same" allows for the noise of a disk's sync.
LARGEST_SAME_RATIO = 1.2


class Club:
    """Four players who swap partners, so each is in every match.

    Every club ends on the same match, so that its page compares.
    """

    def __init__(self, folder: Path, size: int, deals: list[Match]) -> None:
        self.app = create_app({"DATA": folder})
        self.client = self.app.test_client()
        token = self.client.post("/api/v1/clubs", json={}).get_json()["token"]
        self.client.environ_base["HTTP_AUTHORIZATION"] = f"Bearer {token}"
        chance, today = Random(size), datetime.now(UTC)
        with self.app.app_context():
            club_id = all_clubs()[0].id
            with writing():
                for age in reversed(range(size)):
                    facts = {
                        "id": f"m{age}",
                        "players": tuple(each.name for each in chance.sample(REGULARS[:4], 4)),
                        "played_at": write_moment(today - timedelta(age // 3, hours=age % 3)),
                    }
                    match = deals[age % len(deals)].model_copy(update=facts)
                    write_record(*add_record(club_id, match))
        self.post("/matches", {"id": "live", "players": [each.name for each in REGULARS[:4]]})
        self.hand: Any = None

    def get(self, path: str) -> None:
        response = self.client.get(path)
        assert response.status_code == 200, (path, response.status)

    def post(self, path: str, body: object) -> None:
        response = self.client.post(f"/api/v1{path}", json=body)
        assert response.status_code in (200, 201), response.json

    def change(self, match_id: str, **change: object) -> None:
        self.post(f"/matches/{match_id}/changes", {"id": uuid4().hex, **change})

    def bid(self) -> None:
        was, self.hand = self.hand, {"bids": [[4 if self.hand == _THREE else 3, None], None]}
        self.change("live", hand=1, was=was, now=self.hand)

    def swap_seats(self, match_id: str) -> None:
        """A correction that changes who won."""
        was = self.client.get(f"/api/v1/matches/{match_id}").get_json()["match"]["players"]
        self.change(match_id, field="players", was=was, now=[*was[1:], was[0]])

    def close(self) -> None:
        with self.app.app_context():
            db.engine.dispose()


_THREE = {"bids": [[3, None], None]}


def timed(action: Callable[..., None], *arguments: object) -> float:
    began = time.perf_counter()
    action(*arguments)
    return (time.perf_counter() - began) * 1000


def compare(clubs: list[Club], runs: int, action: Callable[..., None], *more: str) -> list[float]:
    """The median milliseconds in each club, after one run to warm up."""
    rounds = [[timed(action, club, *more) for club in clubs] for _ in range(runs + 1)]
    return [median(times) for times in zip(*rounds[1:], strict=True)]


def measure(empty: Club, small: Club, large: Club, size: int, runs: int) -> bool:
    verdicts = []

    def report(name: str, base: float, big: float, target: str = "", met: bool = True) -> None:
        verdicts.append(met)
        verdict = target and f"{target}: {'met' if met else 'MISSED'}"
        click.echo(f"{name:<44}{base:>8.1f}{big:>9.1f}{big / base:>7.2f}  {verdict}")

    click.echo(f"{f'Median ms of {runs}':<44}{SMALL:>8}{size:>9,}{'ratio':>7}")
    for name, path in (("History", "/history"), ("A match's page", "/matches/m0/review")):
        base, big = compare([small, large], runs, Club.get, path)
        report(name, base, big, "at most twice", big <= 2 * base)
    for name, path in (
        ("History of a partnership", "/history?player=Ann&partner=Cat"),
        ("History, a filter that finds nothing", "/history?player=Nobody"),
    ):
        base, big = compare([small, large], runs, Club.get, path)
        report(name, base, big)
    today = datetime.now(UTC).date()
    for name, path in (
        ("A night's page", f"/history/{today - timedelta(2)}"),
        ("A year's page (a whole one, if large)", f"/history/year/{today.year - 1}"),
        ("Fair teams", "/teams?player=Ann&player=Bob&player=Cat&player=Dan"),
        ("Leaderboard", "/players"),
        ("A player's page", "/players/1"),
        ("A partnership's page", "/players/1-2"),
        ("The hands behind bids made", "/players/1/hands"),
        ("The hands behind a size of bid, page 50", "/players/1/hands?figure=own_bid_4&page=50"),
        ("The hands behind nil with a partner", "/players/1/hands?figure=nils&with=1-2"),
        ("The hands behind the club's average", "/players/all-players/hands?figure=behind"),
        ("The matches behind a head to head", "/players/1/matches?against=2"),
    ):
        base, big = compare([small, large], runs, Club.get, path)
        report(name, base, big, f"under {SLOWEST_MS} ms", big < SLOWEST_MS)
    base, big = compare([empty, large], 5 * runs, Club.bid)
    report(
        "Saving a bid (against an empty club)",
        base,
        big,
        "the same",
        big <= LARGEST_SAME_RATIO * base,
    )

    click.echo("\nOnce each:")
    for name, ages in (("a recent match", (5, 5)), ("the oldest match", (SMALL - 1, size - 1))):
        times = []
        for club, age in zip((small, large), ages, strict=True):
            club.swap_seats(f"m{age}")
            times.append(timed(club.get, "/players"))
        report(f"Leaderboard after changing {name}", times[0], times[1])
    return all(verdicts)


def run() -> bool:
    chance = Random(1)
    deals = [simulate(chance, PRESETS["family"], REGULARS[:4]) for _ in range(SMALL)]
    with tempfile.TemporaryDirectory() as folder:
        sizes = {"empty": 0, "small": SMALL, "large": LARGE}
        empty, small, large = (Club(Path(folder, name), n, deals) for name, n in sizes.items())
        met = measure(empty, small, large, LARGE, RUNS)
        for club in (empty, small, large):
            club.close()
    return met
