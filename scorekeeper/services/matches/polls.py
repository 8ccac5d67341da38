"""A browser's poll in one query, straight on SQLite's driver, for ``web.matches.quick_polls``."""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from typing import NamedTuple

from sqlalchemy import bindparam
from sqlalchemy.dialects import sqlite
from sqlalchemy.exc import SQLAlchemyError

from scorekeeper.services import codes
from scorekeeper.services.matches.finding import lookup
from scorekeeper.store.database import db, is_sqlite
from scorekeeper.store.models import Device, MatchRecord, Membership

_QUERY = str(
    lookup(MatchRecord.public_id == bindparam("id"))
    .add_columns(MatchRecord.document)
    .join(Membership, Membership.club_id == MatchRecord.club_id)
    .join(Device, Device.id == Membership.device_id)
    .where(Device.secret_hash == bindparam("digest"), ~Device.is_token)
    .order_by(Membership.chosen_at.desc())
    .compile(dialect=sqlite.dialect(paramstyle="named"))
)


class Polled(NamedTuple):
    revision: int
    rematch: str | None
    match_json: str


def poller() -> Callable[[str, str], Polled | None] | None:
    """Finds a match by a browser's secret and the match's id, with no need of a request.

    There is none for PostgreSQL, where a server that is down would be waited for twice.
    """
    engine = db.engine

    def poll(secret: str, public_id: str) -> Polled | None:
        values = {"digest": codes.digest(secret), "id": public_id}
        try:
            with closing(engine.raw_connection()) as connection:
                cursor = connection.cursor()
                cursor.execute(_QUERY, values)
                found = cursor.fetchall()
        except (sqlite3.Error, SQLAlchemyError):
            return None  # the ordinary way meets the same fault, and reports it
        return Polled(*found[0][-3:]) if found else None

    return poll if is_sqlite(engine.url) else None
