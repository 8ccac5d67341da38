"""Bringing a database up to this release's schema, at start."""

import re
import threading
from concurrent.futures import Future
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, Engine, NullPool, create_engine, text

from scorekeeper.store.copies import copy_sqlite, dated, is_empty
from scorekeeper.store.database import (
    DatabaseError,
    configure,
    engine_options,
    is_sqlite,
    write_options,
)

MIGRATIONS = Path(__file__).with_name("migrations")
_POSTGRES_LOCK = 0x5BADE5
ANSWER_SECONDS = 10


class NewerDatabaseError(DatabaseError):
    def __init__(self, subject: str = "This database") -> None:
        super().__init__(
            f"{subject} was made by a newer Scorekeeper. Upgrade Scorekeeper to open it. "
            "Nothing was changed."
        )


def alembic_config(folder: Path = MIGRATIONS) -> Config:
    config = Config()
    config.set_main_option("script_location", str(folder).replace("%", "%%"))
    return config


def unpooled_engine(url: URL) -> Engine:
    return create_engine(url, poolclass=NullPool, **engine_options(url))


def known_revision(url: URL, migrations: Path = MIGRATIONS) -> str | None:
    """The schema's revision, or None for no schema. Changes not a byte, and refuses a newer one."""
    return _stored_revision(url, ScriptDirectory.from_config(alembic_config(migrations)))


def upgrade(url: URL, backups: Path | None, migrations: Path = MIGRATIONS) -> None:
    """Migrate in one transaction, after copying an SQLite file into ``backups``."""
    if backups and is_sqlite(url):
        _refuse_if_lost(Path(str(url.database)), backups)
    config = alembic_config(migrations)
    scripts = ScriptDirectory.from_config(config)
    if _stored_revision(url, scripts) == scripts.get_current_head():
        return
    engine = unpooled_engine(url)
    # With foreign keys on, rebuilding an SQLite table deletes every row that cascades from it.
    configure(engine, foreign_keys=False)
    with engine.execution_options(**write_options(url)).begin() as connection:
        if not is_sqlite(url):
            connection.execute(text("SELECT pg_advisory_xact_lock(:key)"), {"key": _POSTGRES_LOCK})
        # Another worker may have migrated while this one waited for the lock.
        current = _revision(connection, scripts)
        if current == scripts.get_current_head():
            return
        if current and backups and is_sqlite(url):
            copy_sqlite(Path(str(url.database)), dated(backups, f"before-upgrade-{current}"))
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
        if is_sqlite(url):
            _check_foreign_keys(connection)


def _refuse_if_lost(database: Path, backups: Path) -> None:
    """Starting afresh would look like losing everything, and would push the backups out."""
    copies = set(backups.glob("*.db")) - set(backups.glob("damaged-*"))
    newest = max(copies, key=_when_made, default=None)
    if newest and is_empty(database):
        raise DatabaseError(
            f"{database} is {'empty' if database.exists() else 'missing'}, but there are backups "
            f"beside it, so Scorekeeper did not start. To bring back the newest, run:\n\n"
            f'  scorekeeper restore "{newest}" --data "{backups.parent}"\n\n'
            f"To start with nothing instead, move {backups} somewhere else."
        )


def _when_made(backup: Path) -> str:
    """By its name, because copying a folder renews every file's time."""
    dated_as = re.search(r"\d{4}-\d\d-\d\d.*", backup.stem)
    return dated_as[0] if dated_as else ""


def _stored_revision(url: URL, scripts: ScriptDirectory) -> str | None:
    engine = unpooled_engine(url)
    with engine.connect() if is_sqlite(url) else _connect_in_time(engine) as connection:
        return _revision(connection, scripts)


def _connect_in_time(engine: Engine) -> Connection:
    """The driver's timeout ends at the login, which a pooler grants with no server behind it."""
    connected: Future[Connection] = Future()

    def connect() -> None:
        try:
            connected.set_result(engine.connect())
        except Exception as error:
            connected.set_exception(error)

    # A daemon, unlike an executor's thread, does not keep the process from ending.
    threading.Thread(target=connect, daemon=True).start()
    try:
        return connected.result(ANSWER_SECONDS)
    except TimeoutError:
        raise DatabaseError(
            f"The database server took the connection, but gave no answer in {ANSWER_SECONDS} "
            "seconds. Check that PostgreSQL is running, and restart it if it has stalled."
        ) from None


def _revision(connection: Connection, scripts: ScriptDirectory) -> str | None:
    current = MigrationContext.configure(connection).get_current_revision()
    if current and current not in {script.revision for script in scripts.walk_revisions()}:
        raise NewerDatabaseError
    return current


def _check_foreign_keys(connection: Connection) -> None:
    if orphan := connection.exec_driver_sql("PRAGMA foreign_key_check").first():
        raise DatabaseError(f"The upgrade would have damaged “{orphan[0]}”, so it was taken back.")
