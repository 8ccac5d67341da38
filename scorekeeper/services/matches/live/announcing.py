"""Saying what a commit changed, so that streams need not wait for the next sweep.

A topic is a match's row id, or its club's: see ``club_topic``.

This only hurries things. A change that is not announced, such as a bulk update, a restore or
another process's write to SQLite, is still found by the sweep.
"""

import logging
import re
import threading
from collections.abc import Callable, Collection
from contextlib import closing
from typing import Any

from sqlalchemy import Engine, event, func, select
from sqlalchemy.exc import SQLAlchemyError
from sqlalchemy.orm import Session

from scorekeeper.store.database import db, is_sqlite
from scorekeeper.store.models import EventRecord, MatchRecord

Hearer = Callable[[Collection[int]], None]

CHANNEL = "scorekeeper_matches"
_MOST_AT_ONCE = 100  # a notification holds 8 kB
_RETRY_S = 1
_IN_EVENTS = MatchRecord, EventRecord
_hearers: set[Hearer] = set()


def club_topic(club_id: int) -> int:
    """For any match or event of the club, since a save does not know its match's event."""
    return -club_id


def listen(hear: Hearer) -> Callable[[], None]:
    """Other threads will call ``hear`` with the topics that changed. Gives a stopper."""
    if is_sqlite(db.engine.url):
        _hearers.add(hear)
        return lambda: _hearers.discard(hear)
    stop = threading.Event()
    threading.Thread(target=_listen_to_postgres, args=(db.engine, hear, stop), daemon=True).start()
    return stop.set


@event.listens_for(Session, "after_flush")
def _note_changed(session: Session, _flush: object) -> None:
    changed = (*session.new, *session.dirty)
    records = [each for each in changed if isinstance(each, MatchRecord)]
    # A match's screens also show whether it has a rematch.
    ids = {one for each in records for one in (each.id, each.rematch_of_id) if one}
    if len(ids) > _MOST_AT_ONCE:
        ids.clear()
    ids |= {club_topic(each.club_id) for each in changed if isinstance(each, _IN_EVENTS)}
    if not ids:
        return
    connection = session.connection()
    if is_sqlite(connection.engine.url):
        session.info.setdefault("changed_matches", set()).update(ids)
    else:
        # PostgreSQL holds it back until the commit.
        connection.execute(select(func.pg_notify(CHANNEL, " ".join(map(str, ids)))))


@event.listens_for(Session, "after_commit")
def _announce(session: Session) -> None:
    if ids := session.info.pop("changed_matches", None):
        for hear in tuple(_hearers):
            hear(ids)


def _listen_to_postgres(engine: Engine, hear: Hearer, stop: threading.Event) -> None:
    import psycopg

    while not stop.is_set():
        try:
            with closing(engine.raw_connection()) as pooled:
                connection: Any = pooled.driver_connection
                pooled.detach()
                connection.autocommit = True
                connection.execute(f"LISTEN {CHANNEL}")
                while not stop.is_set():
                    for note in connection.notifies(timeout=_RETRY_S):
                        hear([int(each) for each in re.findall(r"-?\d+", note.payload)])
        except (psycopg.Error, SQLAlchemyError) as error:
            logging.getLogger(__name__).info("Not listening to PostgreSQL just now: %s", error)
            stop.wait(_RETRY_S)
