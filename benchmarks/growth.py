"""What ten times the hands, matches or file size costs in CPU time and in peak memory."""

import gc
import tempfile
import time
import tracemalloc
from collections.abc import Callable, Iterator
from functools import partial
from io import BytesIO
from statistics import median

from benchmarks.archive import FIRST_NIGHT, records
from benchmarks.rig import HAND, NAMES, report
from scorekeeper.app import create_app
from scorekeeper.files.archive import Archive, write_archive
from scorekeeper.files.reading import read_matches
from scorekeeper.files.writing import export_match
from scorekeeper.scoring import parse_match, score
from scorekeeper.services.clubs import clubs
from scorekeeper.services.transfer import archives
from scorekeeper.store.database import db

# "About ten times" leaves a fifth for noise and for sorting.
LARGEST_RATIO = 12
RUNS = 5
LAYOUTS = {
    "a pad": ("Us,Them", "{us},{them}"),
    "bids and totals": ("Us bid,Us total,Them bid,Them total", "7,{us},6,{them}"),
    "a row for each side": ("Hand,Team,Bid,Tricks", "{n},Us,7,7\n{n},Them,6,6"),
}

Work = Callable[[], object]


def by_hands(hands: int) -> Iterator[tuple[str, Work]]:
    written = {"rules": {"end": {"target": None}}, "players": NAMES, "hands": [HAND] * hands}
    match = parse_match(written)
    yield "Scoring", lambda: score(parse_match(written)).to_json()
    for kind in ("json", "csv", "xlsx"):
        yield f"Writing {kind}", partial(export_match, match, kind)
        yield f"Reading {kind}", partial(read_matches, export_match(match, kind).content)
    for layout, (header, row) in LAYOUTS.items():
        rows = (row.format(n=n, us=70 * n, them=60 * n) for n in range(1, hands + 1))
        sheet = "\n".join([header, *rows]).encode()
        yield f"Reading {layout}", partial(read_matches, sheet, match.rules)


def by_matches(matches: int) -> Iterator[tuple[str, Work]]:
    written = BytesIO()
    write_archive(written, {"name": "Big Club", "exported_at": FIRST_NIGHT}, records(matches))

    def restore() -> int:
        club_id = clubs.create_club(clubs.Visitor("Benchmark")).clubs[0].id
        archives.restore_archive(club_id, Archive(written.getvalue()))
        return club_id

    yield "Restoring an archive", restore
    yield "Exporting an archive", partial(archives.export_archive, restore(), BytesIO())


def mean_time(work: Work, runs: int) -> float:
    began = time.process_time()
    for _ in range(runs):
        work()
    return (time.process_time() - began) / runs


def time_ratio(less: Work, more: Work) -> float:
    """Ten small runs take turns with a large one, so both meet the machine at the same speed."""
    return median(mean_time(more, 1) / mean_time(less, 10) for _ in range(RUNS))


def peak_memory(work: Work) -> int:
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def run() -> bool:
    verdicts = []
    with tempfile.TemporaryDirectory() as data, create_app({"DATA": data}).app_context():
        gc.freeze()  # as ``serve`` does
        for works, small, unit in ((by_hands, 200, "hands"), (by_matches, 30, "matches")):
            for (name, less), (_, more) in zip(works(small), works(10 * small), strict=True):
                ratios = time_ratio(less, more), peak_memory(more) / peak_memory(less)
                for what, ratio in zip(("time", "memory"), ratios, strict=True):
                    label = f"{name}, {small} to {10 * small:,} {unit}: {what}"
                    verdicts.append(report(label, ratio, "times", LARGEST_RATIO))
        db.engine.dispose()
    return all(verdicts)
