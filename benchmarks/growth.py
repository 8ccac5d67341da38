"""What ten times the hands, matches or file size costs in CPU time and in peak memory."""

import tempfile
import time
import tracemalloc
from collections.abc import Callable, Iterator
from functools import partial
from io import BytesIO

from benchmarks.archive import FIRST_NIGHT, records
from benchmarks.rig import HAND, NAMES, report
from scorekeeper.app import create_app
from scorekeeper.files.archive import Archive, write_archive
from scorekeeper.files.reading import read_matches
from scorekeeper.files.writing import export_match
from scorekeeper.scoring import parse_match, score
from scorekeeper.services import archives, clubs
from scorekeeper.store.database import db

# "About ten times" leaves a fifth for noise and for sorting.
MOST = 12
RUNS = 3

Work = Callable[[], object]


def by_hands(hands: int) -> Iterator[tuple[str, Work]]:
    written = {"rules": {"end": {"target": None}}, "players": NAMES, "hands": [HAND] * hands}
    match = parse_match(written)
    yield "Scoring", lambda: score(parse_match(written)).to_json()
    for kind in ("json", "csv", "xlsx"):
        yield f"Writing {kind}", partial(export_match, match, kind)
        yield f"Reading {kind}", partial(read_matches, export_match(match, kind).content)


def by_matches(matches: int) -> Iterator[tuple[str, Work]]:
    written = BytesIO()
    write_archive(written, {"name": "Big Club", "exported_at": FIRST_NIGHT}, records(matches))

    def restore() -> int:
        club_id = clubs.create_club(clubs.Visitor("Benchmark")).clubs[0].id
        archives.restore_archive(club_id, Archive(written.getvalue()))
        return club_id

    yield "Restoring an archive", restore
    yield "Exporting an archive", partial(archives.export_archive, restore(), BytesIO())


def cost(work: Work) -> tuple[float, int]:
    """The least CPU time of a few runs, and the peak of Python's allocations in one more."""
    times = []
    for _ in range(RUNS):
        began = time.process_time()
        work()
        times.append(time.process_time() - began)
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return min(times), peak


def run() -> bool:
    verdicts = []
    with tempfile.TemporaryDirectory() as data, create_app({"DATA": data}).app_context():
        for works, small, unit in ((by_hands, 200, "hands"), (by_matches, 30, "matches")):
            for (name, less), (_, more) in zip(works(small), works(10 * small), strict=True):
                for what, base, big in zip(("time", "memory"), cost(less), cost(more), strict=True):
                    label = f"{name}, {small} to {10 * small:,} {unit}: {what}"
                    verdicts.append(report(label, big / base, "times", MOST))
        db.engine.dispose()
    return all(verdicts)
