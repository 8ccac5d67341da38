"""Backing up and restoring while the app serves. A backup is always one SQLite file."""

import shutil
import sqlite3
from dataclasses import dataclass
from pathlib import Path

from sqlalchemy import URL, func, select
from sqlalchemy.exc import DBAPIError

from scorekeeper.store.copies import (
    connect,
    copy_sqlite,
    dated,
    draft_in,
    is_damage,
    is_empty,
    publish,
    sqlite_url,
)
from scorekeeper.store.database import RESTORE_LOCK, DatabaseError, is_sqlite, write_options
from scorekeeper.store.migrate import NewerDatabaseError, known_revision, unpooled_engine, upgrade
from scorekeeper.store.rows import replace_rows

_SQLITE_OPENING = b"SQLite format 3\0"
_GZIP_OPENING = b"\x1f\x8b"
_NOT_A_BACKUP = "{} is not a Scorekeeper backup. Nothing was changed."


@dataclass(frozen=True, slots=True)
class Contents:
    clubs: int
    matches: int


@dataclass(frozen=True, slots=True)
class Replaced:
    kept_as: Path | None  # where the database that was there is now
    was_damaged: bool = False


def contents(backup: Path) -> Contents:
    with connect(backup) as copy:
        (clubs,) = copy.execute("SELECT count(*) FROM clubs").fetchone()
        (matches,) = copy.execute(
            "SELECT count(*) FROM matches WHERE deleted_at IS NULL"
        ).fetchone()
        # An earlier release's backup has no such tables.
        if copy.execute("SELECT 1 FROM sqlite_master WHERE name = 'staged_clubs'").fetchone():
            clubs -= copy.execute("SELECT count(*) FROM staged_clubs").fetchone()[0]
            matches -= copy.execute(
                "SELECT count(*) FROM staged_matches JOIN matches ON id = match_id "
                "WHERE deleted_at IS NULL"
            ).fetchone()[0]
    return Contents(clubs, matches)


def back_up(url: URL, target: Path) -> None:
    """Never changes the database, so it is safe to run with a release that is not yet serving."""
    if _is_missing(url) or not (revision := known_revision(url)):
        place = f"at {url.database}" if is_sqlite(url) else "at SCOREKEEPER_DATABASE_URL"
        raise DatabaseError(f"There is no Scorekeeper database {place} to back up.")
    if is_sqlite(url):
        copy_sqlite(Path(str(url.database)), target)
        return
    with draft_in(target.parent) as draft:
        upgrade(sqlite_url(draft), backups=None)
        if known_revision(sqlite_url(draft)) != revision:
            raise DatabaseError(
                "This database is from an earlier Scorekeeper. Back it up with that release, or "
                "with pg_dump."
            )
        with (
            unpooled_engine(url).begin() as live,
            unpooled_engine(sqlite_url(draft)).begin() as copy,
        ):
            replace_rows(live, copy)
        publish(draft, target)


def prepare(backup: Path, ready: Path) -> None:
    """Check a backup, and copy it to ``ready`` in this release's schema. It is only read."""
    with backup.open("rb") as file:
        opening = file.read(64)
    if opening.startswith(_GZIP_OPENING) or b"scorekeeper_archive" in opening:
        raise DatabaseError(
            f"{backup} is not a backup. If it is a club’s archive, import it in the app, from "
            "History. If it is a compressed backup, unpack it first."
        )
    if not opening.startswith(_SQLITE_OPENING):
        raise DatabaseError(_NOT_A_BACKUP.format(backup))
    # A database that was copied by hand may have its latest changes in a log beside it.
    has_log = Path(f"{backup.resolve()}-wal").exists()
    try:
        copy_sqlite(backup, ready, "mode=ro" if has_log else "immutable=1")
    except sqlite3.DatabaseError as error:
        if not is_damage(error):
            raise
        raise DatabaseError(f"{backup} is damaged or cut short. Nothing was changed.") from None
    with connect(ready) as copy:
        tables = {name for (name,) in copy.execute("SELECT name FROM sqlite_master")}
    if not {"alembic_version", "clubs"} <= tables:
        raise DatabaseError(_NOT_A_BACKUP.format(backup))
    try:
        upgrade(sqlite_url(ready), backups=None)
    except NewerDatabaseError:
        raise NewerDatabaseError(str(backup)) from None


def restore(url: URL, ready: Path, backups: Path) -> Replaced:
    """Replace everything with a prepared backup, keeping what was there in ``backups``."""
    kept = dated(backups, "before-restore")
    if not is_sqlite(url):
        return _restore_postgres(url, ready, kept)
    live = Path(str(url.database))
    try:
        if is_empty(live):
            # A log that outlived its database would be replayed into the new one.
            _set_aside(live, dated(backups, "damaged"))
            copy_sqlite(ready, live)
            return Replaced(None)
        known_revision(url)
        copy_sqlite(live, kept)
    except (DBAPIError, sqlite3.DatabaseError) as error:
        if not is_damage(error.orig if isinstance(error, DBAPIError) else error):
            raise
        kept = dated(backups, "damaged")
        _set_aside(live, kept)
        copy_sqlite(ready, live)
        return Replaced(kept, was_damaged=True)
    # Through SQLite and in one transaction, so a running server sees the old or the new.
    with connect(ready) as source, connect(live) as target:
        source.backup(target)
    return Replaced(kept)


def _restore_postgres(url: URL, ready: Path, kept: Path) -> Replaced:
    was_empty = known_revision(url) is None
    upgrade(url, backups=None)
    with (
        unpooled_engine(sqlite_url(ready)).begin() as source,
        unpooled_engine(url).execution_options(**write_options(url)).begin() as target,
    ):
        target.execute(select(func.pg_advisory_xact_lock(RESTORE_LOCK)))
        if not was_empty:
            back_up(url, kept)
        replace_rows(source, target)
    return Replaced(None if was_empty else kept)


def _is_missing(url: URL) -> bool:
    return is_sqlite(url) and is_empty(Path(str(url.database)))


def _set_aside(live: Path, kept: Path) -> None:
    for ending in ("", "-wal", "-shm"):
        if (part := Path(f"{live}{ending}")).exists():
            shutil.move(part, f"{kept}{ending}")
