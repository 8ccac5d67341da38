"""Named locks that hold across processes, and end with their holder however it dies."""

import hashlib
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from sqlalchemy import func, select
from sqlalchemy.exc import OperationalError

from scorekeeper.store.database import db, is_sqlite


@contextmanager
def try_locks(names: Iterable[str]) -> Iterator[bool]:
    """Whether all of them were free. It never waits, and stops nobody's reads or writes."""
    keys = sorted(int.from_bytes(hashlib.sha256(name.encode()).digest()[:7]) for name in names)
    with ExitStack() as held:
        if is_sqlite(db.engine.url):
            yield all(_lock_file(key, held) for key in keys)
            return
        # A transaction's lock survives a pooler, and at this level it pins no old rows.
        engine = db.engine.execution_options(isolation_level="READ COMMITTED")
        connection = held.enter_context(engine.connect())
        yield all(connection.scalar(select(func.pg_try_advisory_xact_lock(key))) for key in keys)


def _lock_file(key: int, held: ExitStack) -> bool:
    """An empty database serves as the lock, since SQLite can lock a file on every system."""
    folder = Path(f"{db.engine.url.database}-locks")
    try:
        folder.mkdir(exist_ok=True)
        file = held.enter_context(closing(sqlite3.connect(folder / f"{key:x}", timeout=0)))
        file.execute("PRAGMA journal_mode = MEMORY")
        file.execute("BEGIN IMMEDIATE")
    except (OSError, sqlite3.Error) as error:
        if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
            return False
        raise OperationalError(None, None, error) from error
    return True
