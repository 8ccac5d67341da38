"""The longest transaction of each heavy job: python -m benchmarks.locks [MATCHES]

On SQLite that is how long it keeps every other writer waiting. SCOREKEEPER_DATABASE_URL may name
an empty PostgreSQL database instead.
"""

import json
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from io import BytesIO

from sqlalchemy import event, update
from sqlalchemy.orm import Session

from benchmarks.archive import FIRST_NIGHT, records
from scorekeeper.app import create_app
from scorekeeper.files import limits
from scorekeeper.files.archive import Archive, write_archive
from scorekeeper.scoring import PRESETS, Change, parse_match
from scorekeeper.services import clubs, matches
from scorekeeper.services.clubs import members
from scorekeeper.services.history import demo_club, players, ratings
from scorekeeper.services.matches.changing import create_match
from scorekeeper.services.progress import CancelledError, Progress, reporting_to
from scorekeeper.services.transfer import archives, moving
from scorekeeper.services.transfer.imports import preview_import
from scorekeeper.services.transfer.previews import Upload
from scorekeeper.services.transfer.saving import save_import
from scorekeeper.store.database import db, writing
from scorekeeper.store.models import LogEntry, MatchRecord, now

held: list[float] = []
worked: list[float] = []  # the CPU time of each, which a busy machine does not stretch


@event.listens_for(Session, "after_begin")
def _began(session: Session, *_more: object) -> None:
    session.info["began"] = time.perf_counter(), time.thread_time()


@event.listens_for(Session, "after_commit")
def _committed(session: Session) -> None:
    clock, cpu = session.info["began"]
    held.append(time.perf_counter() - clock)
    worked.append(time.thread_time() - cpu)


def measure(name: str, job: Callable[[], object]) -> None:
    held.clear()
    worked.clear()
    began = time.perf_counter()
    job()
    took, times = time.perf_counter() - began, sorted(held) or [0]
    print(
        f"{name:<22}{took:6.1f} s {len(held):6,} transactions, "
        f"median {times[len(times) // 2] * 1000:3.0f} ms, longest {times[-1] * 1000:3.0f} ms, "
        f"most CPU {max(worked, default=0) * 1000:3.0f} ms",
        flush=True,
    )
    db.session.close()


def archive_of(count: int) -> Archive:
    """Ann sits in every other match, and Anne in the rest."""
    lines = list(records(count))
    for number, (_, line) in enumerate(lines):
        others = [name for name in line["file"]["players"] if name != "Ann"]
        line["file"]["players"] = ["Anne" if number % 2 else "Ann", *others[:3]]
    written = BytesIO()
    write_archive(written, {"name": "Big Club", "exported_at": FIRST_NIGHT}, lines)
    return Archive(written.getvalue())


def set_all(kind: type[MatchRecord | LogEntry], **columns: object) -> None:
    with writing():
        db.session.execute(update(kind).values(**columns))


def cancelled(job: Callable[[], object]) -> None:
    """At the last moment, so that all of it is swept away."""

    def cancel(progress: Progress) -> None:
        if progress.doing == "Saving":
            raise CancelledError

    with suppress(CancelledError), reporting_to(cancel):
        job()


def run(archive: Archive) -> None:
    member = clubs.create_club(clubs.Visitor("iPhone"))
    club = member.clubs[0].id
    measure(
        "restore and cancel", lambda: cancelled(lambda: archives.restore_archive(club, archive))
    )
    measure("restore", lambda: archives.restore_archive(club, archive))
    nameless = (line["file"] | {"id": None, "players": []} for _, line in records(limits.FILES))
    files = [Upload("m.json", json.dumps(each).encode(), PRESETS["family"]) for each in nameless]
    previews = preview_import(club, files, UTC)
    measure(f"save {len(files)} files", lambda: save_import(member, previews))
    ids = {each.name: each.id for each in players.all_players(club).values()}
    measure("merge", lambda: players.merge(club, ids["Anne"], ids["Ann"], "iPhone"))
    measure("rename", lambda: players.rename(club, ids["Ann"], "Annie", "iPhone"))

    seated = ["Annie", "Bob", "Cat", "Dan"]
    ref = matches.find_match([club], create_match(club, parse_match({"players": seated})).id)
    respelt = {"id": "c", "field": "players", "was": seated, "now": ["ANNIE", *seated[1:]]}
    change = Change.model_validate(respelt)
    measure("respell: the save", lambda: matches.change_match(ref, change, "iPhone"))
    measure("respell: the rest", lambda: clubs.finish_left_chores(club))

    set_all(LogEntry, at=now())
    members.name_device(member, "Ann’s phone")
    measure("rename a device", lambda: clubs.finish_left_chores(club))
    set_all(MatchRecord, derivation=0)
    measure("catch up", lambda: matches.catch_up(club))
    measure("ratings", lambda: ratings.rating_trails(club, ratings.read_match_order(club)))

    both = clubs.create_club(member)
    measure("move", lambda: moving.move_club(both, member.clubs[0].public_id, leave=True))
    set_all(MatchRecord, deleted_at=FIRST_NIGHT)
    measure("expire", lambda: matches.erase_expired(both.clubs[0].id))
    measure("demo", lambda: demo_club(datetime.now(UTC)))


if __name__ == "__main__":
    made = archive_of(int(sys.argv[1]) if sys.argv[1:] else 1000)
    with tempfile.TemporaryDirectory() as data, create_app({"DATA": data}).app_context():
        run(made)
