"""What the chances to win add to a review, and what they cost at their limits.

The club has 10,000 matches. Requests go through Flask's test client, as in benchmarks/history.py.
Times are of the CPU, so a busy machine changes them little.
"""

import sys
import tempfile
import time
from collections.abc import Callable
from itertools import count
from pathlib import Path
from random import Random
from statistics import median

import click

from benchmarks.history import LARGE, SLOWEST_MS, Club
from benchmarks.rig import HAND, report
from scorekeeper.insight.simulation import simulate
from scorekeeper.scoring import PRESETS, limits
from scorekeeper.services import matches
from scorekeeper.services.clubs.clubs import all_clubs
from scorekeeper.services.history.demo import REGULARS

HANDS, RUNS = 15, 11
NOTHING_MS = 5
# The most sides, and no ending, so that every play-out runs as long as it may.
ENDLESS = {"table": {"players": 6, "sides": 6, "tricks": 8}, "end": {"target": None}}
SIX_SIDED = {"bids": [1] * 6, "tricks": [3, 1, 1, 1, 1, 1]}


def timed(action: Callable[..., object], *arguments: object) -> float:
    began = time.thread_time()
    action(*arguments)
    return (time.thread_time() - began) * 1000


def _chances_alone(club: Club, match_id: str) -> float:
    with club.app.app_context():
        ref = matches.find_match([all_clubs()[0].id], match_id)
        return timed(matches.match_course, ref, matches.load_match(ref))


def measure(club: Club, chance: Random) -> bool:
    played = (simulate(chance, PRESETS["family"], REGULARS[:4]) for _ in count())
    long_enough = (match for match in played if len(match.hands) == HANDS)
    ids = [f"new{at}" for at in range(RUNS + 1)]
    for match_id, match in zip(ids, long_enough, strict=False):
        club.post("/matches", match.to_json() | {"id": match_id})
    # A match with no hands has no chances, so this only readies the templates and the ratings.
    club.post("/matches", {"id": "paper", "ended": "won 0", "players": ["A", "B", "C", "D"]})
    club.get("/matches/paper/review")

    loads = "" if "numpy" in sys.modules else ", loading NumPy"
    times = [timed(club.get, f"/matches/{each}/review") for each in ids]
    again = [timed(club.get, f"/matches/{each}/review") for each in ids[1:]]
    alone = [_chances_alone(club, each) for each in ids[1:]]
    verdicts = [
        report(f"The process's first review{loads}", times[0], "ms"),
        report(f"A {HANDS}-hand review, the first time", median(times[1:]), "ms", SLOWEST_MS),
        report("The same review again", median(again), "ms"),
        report("The chances' part of that", median(alone), "ms", NOTHING_MS),
    ]

    club.post("/matches", {"id": "tv", "rules": "family", "hands": [HAND]})
    club.get("/api/v1/matches/tv/chances/now")
    latest = []
    for hand in range(2, 8):
        club.change("tv", hand=hand, now=HAND)
        latest.append(timed(club.get, "/api/v1/matches/tv/chances/now"))
    report("The figure for a TV or a table, after a hand", median(latest), "ms")

    club.app.config["WORKER_PROCESSES"] = False
    for hands in (300, limits.HANDS):
        rules = ENDLESS | {"name": f"{hands} hands"}  # so that neither remembers the other
        club.post("/matches", {"id": f"long{hands}", "rules": rules, "hands": [SIX_SIDED] * hands})
        took = timed(club.get, f"/api/v1/matches/long{hands}/chances")
        report(f"Six sides, no ending and {hands:,} hands", took, "ms")
    return all(verdicts)


def run() -> bool:
    chance = Random(1)
    deals = [simulate(chance, PRESETS["family"], REGULARS[:4]) for _ in range(100)]
    with tempfile.TemporaryDirectory() as folder:
        club = Club(Path(folder), LARGE, deals)
        click.echo(f"Medians of {RUNS}, in a club of {LARGE:,} matches")
        met = measure(club, chance)
        club.close()
    return met
