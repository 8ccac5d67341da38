"""Doing a lot of writing without keeping a table's save waiting."""

import sqlite3
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from itertools import islice
from typing import TypeVar

from sqlalchemy import text
from sqlalchemy.exc import OperationalError

from scorekeeper.store.database import db, is_sqlite, writing
from scorekeeper.store.locks import try_locks

T = TypeVar("T")

# A transaction takes no further step once it is this old.
BUDGET_S = 0.02
_STEPS_READY = 8
_POLL_S = 0.005
# SQLite makes any commit checkpoint a log of 1,000 pages, which is then a save's time.
_PAGES_BEHIND = 1000
_LONGEST_CHECKPOINT_S = 1.0


def slices(items: Sequence[T], size: int) -> Iterator[Sequence[T]]:
    return (items[first : first + size] for first in range(0, len(items), size))


def in_short_writes(steps: Iterable[T], write: Callable[[T], object]) -> None:
    """Write each step, which should take about 10 ms, in as many transactions as that needs.

    ``steps`` is only advanced between transactions, so that is the place to parse and score.
    """
    coming, ready = iter(steps), deque[T]()
    while True:
        ready.extend(islice(coming, _STEPS_READY - len(ready)))
        if not ready:
            return
        with _leaving_a_gap(), writing():
            deadline = time.monotonic() + BUDGET_S
            while ready:
                write(ready.popleft())
                db.session.flush()
                if time.monotonic() >= deadline:
                    break


def read_afresh() -> None:
    """Leave the moment that has been read so far. SQLite's log grows for as long as one is kept."""
    if _is_writing():
        return
    # Like ``writing``, this must not carry a request's row ids across a restore.
    read_from = _schema_version()
    db.session.close()
    if read_from != _schema_version():
        raise restored_meanwhile()


def restored_meanwhile() -> OperationalError:
    return OperationalError(None, None, RuntimeError("a backup was restored meanwhile"))


def _schema_version() -> int | None:
    return db.session.scalar(text("PRAGMA schema_version")) if is_sqlite(db.engine.url) else None


def _is_writing() -> bool:
    return bool(db.session.info.get("writing"))


@contextmanager
def _leaving_a_gap() -> Iterator[None]:
    """A writer in another process sleeps between tries, for up to as long as it has waited.

    So the database is left free for as long as it was held, and no other heavy work may use the
    gap. PostgreSQL queues its writers, and needs none of this.
    """
    if _is_writing() or not is_sqlite(db.engine.url):
        yield
        return
    while True:
        with try_locks(["short writes"]) as is_ours:
            if is_ours:
                began = time.monotonic()
                yield
                ended = time.monotonic()
                if is_heavy := ended - began > BUDGET_S / 2:
                    _checkpoint()
                time.sleep(max(0, ended - began - (time.monotonic() - ended)))
                break
        time.sleep(_POLL_S)
    if is_heavy:
        time.sleep(2 * _POLL_S)  # for other heavy work to have its go


def _checkpoint() -> None:
    """A long read, such as an export, stalls this. The work then slows, to keep the log short."""
    deadline = time.monotonic() + _LONGEST_CHECKPOINT_S
    # A checkpoint that fails, as on a full disk, loses nothing. The next write reports the cause.
    with suppress(sqlite3.Error), closing(db.engine.raw_connection()) as connection:
        cursor = connection.cursor()
        while True:
            cursor.execute("PRAGMA wal_checkpoint(PASSIVE)")
            [(_, pages, copied)] = cursor.fetchall()
            if pages - copied < _PAGES_BEHIND or time.monotonic() > deadline:
                return
            time.sleep(_POLL_S)
