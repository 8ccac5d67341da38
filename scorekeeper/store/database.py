"""The engine's settings, and the one way to write."""

import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import Any

from flask_sqlalchemy import SQLAlchemy
from sqlalchemy import Connection, Engine, MetaData, event
from sqlalchemy.orm import DeclarativeBase

BUSY_TIMEOUT_MS = 15_000


class Base(DeclarativeBase):
    # SQLite migrations rebuild tables, and can only alter constraints that have names.
    metadata = MetaData(
        naming_convention={
            "ix": "ix_%(table_name)s_%(column_0_N_name)s",
            "uq": "uq_%(table_name)s_%(column_0_N_name)s",
            "ck": "ck_%(table_name)s_%(constraint_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
            "pk": "pk_%(table_name)s",
        }
    )


db = SQLAlchemy(model_class=Base, session_options={"expire_on_commit": False})

# SQLite has one writer. Queuing here is fairer and faster than its sleep-and-retry.
_sqlite_writer = threading.Lock()


def configure(engine: Engine, *, foreign_keys: bool = True) -> None:
    """Make SQLite durable and safe for concurrent writers. Other databases need nothing."""
    if engine.dialect.name != "sqlite":
        return

    @event.listens_for(engine, "connect")
    def set_up(connection: Any, _record: object) -> None:
        # Left to itself the driver begins only at the first write, so updates get lost.
        connection.isolation_level = None
        connection.execute(f"PRAGMA busy_timeout = {BUSY_TIMEOUT_MS}")
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute(f"PRAGMA foreign_keys = {'ON' if foreign_keys else 'OFF'}")

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        writes = connection.get_execution_options().get("writes")
        connection.exec_driver_sql("BEGIN IMMEDIATE" if writes else "BEGIN")


@contextmanager
def writing() -> Iterator[None]:
    """One transaction that commits on success. Inside another, it joins that one."""
    session = db.session()
    if session.info.get("writing"):
        yield
        return
    # An open read, such as authorisation's, would keep its deferred BEGIN and its stale rows.
    session.close()
    is_sqlite = db.engine.dialect.name == "sqlite"
    turn: AbstractContextManager[object] = _sqlite_writer if is_sqlite else nullcontext()
    with turn:
        session.info["writing"] = True
        try:
            session.connection(execution_options={"writes": True})
            yield
            session.commit()
        except BaseException:
            session.rollback()
            raise
        finally:
            session.info["writing"] = False
