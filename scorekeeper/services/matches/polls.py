"""A browser's poll in one query, straight on SQLite's driver, for ``web.matches.quick_polls``."""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from typing import NamedTuple

from sqlalchemy import bindparam, case
from sqlalchemy.dialects import sqlite
from sqlalchemy.exc import SQLAlchemyError

from scorekeeper.services import codes
from scorekeeper.services.matches.finding import lookup
from scorekeeper.services.matches.stored import LAST_CHANGE
from scorekeeper.store.database import db, is_sqlite
from scorekeeper.store.models import Device, MatchRecord, Membership

_IS_NEWS = MatchRecord.revision != bindparam("known", None)
_QUERY = (
    lookup(MatchRecord.public_id == bindparam("id", None))
    .add_columns(*(case((_IS_NEWS, each)) for each in (MatchRecord.document, LAST_CHANGE)))
    .add_columns(MatchRecord.updated_at)
    .join(Membership, Membership.club_id == MatchRecord.club_id)
    .join(Device, Device.id == Membership.device_id)
    .where(Device.secret_hash == bindparam("digest", None), ~Device.is_token)
    .order_by(Membership.chosen_at.desc())
    .compile(dialect=sqlite.dialect(paramstyle="named"))
)
_SQL, _DEFAULTS = str(_QUERY), _QUERY.params


class Polled(NamedTuple):
    revision: int
    rematch: str | None
    match_json: str | None  # None, as the next is, when the revision is the known one
    last_change: str | None
    updated_at: str  # in UTC, as SQLite stores it


def poller() -> Callable[[str, str, int], Polled | None] | None:
    """Finds a match by a browser's secret and the match's id, with no need of a request.

    There is none for PostgreSQL, where a server that is down would be waited for twice.
    """
    engine = db.engine

    def poll(secret: str, public_id: str, known: int) -> Polled | None:
        values = _DEFAULTS | {"digest": codes.digest(secret), "id": public_id, "known": known}
        try:
            with closing(engine.raw_connection()) as connection:
                cursor = connection.cursor()
                cursor.execute(_SQL, values)
                found = cursor.fetchall()
        except (sqlite3.Error, SQLAlchemyError):
            return None  # the ordinary way meets the same fault, and reports it
        return Polled(*found[0][-5:]) if found else None

    return poll if is_sqlite(engine.url) else None
