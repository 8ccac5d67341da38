"""Bringing a database up to this release's schema, at start."""

import sqlite3
from contextlib import closing
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, NullPool, create_engine, text

from scorekeeper.store.database import configure
from scorekeeper.store.models import now

MIGRATIONS = Path(__file__).with_name("migrations")
_POSTGRES_LOCK = 0x5BADE5


class DatabaseError(Exception):
    """The database cannot be used, in a sentence for whoever runs the server."""


def alembic_config(folder: Path = MIGRATIONS) -> Config:
    config = Config()
    config.set_main_option("script_location", str(folder).replace("%", "%%"))
    return config


def upgrade(url: URL, backups: Path, migrations: Path = MIGRATIONS) -> None:
    """Migrate in one transaction, after copying an SQLite file into ``backups``."""
    config = alembic_config(migrations)
    scripts = ScriptDirectory.from_config(config)
    engine = create_engine(url, poolclass=NullPool, hide_parameters=True)
    # With foreign keys on, rebuilding an SQLite table deletes every row that cascades from it.
    configure(engine, foreign_keys=False)
    is_sqlite = engine.dialect.name == "sqlite"
    with engine.execution_options(writes=True).begin() as connection:
        if not is_sqlite:
            connection.execute(text("SELECT pg_advisory_xact_lock(:key)"), {"key": _POSTGRES_LOCK})
        current = MigrationContext.configure(connection).get_current_revision()
        if current == scripts.get_current_head():
            return
        if current and current not in {script.revision for script in scripts.walk_revisions()}:
            raise DatabaseError(
                "This database was made by a newer Scorekeeper. Upgrade Scorekeeper to open it. "
                "Nothing was changed."
            )
        if current and is_sqlite:
            copy = backups / f"before-upgrade-{current}-{now():%Y%m%d-%H%M%S}.db"
            copy_sqlite(Path(str(url.database)), copy)
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
        if is_sqlite:
            _check_foreign_keys(connection)


def copy_sqlite(source: Path, target: Path) -> None:
    """A consistent copy, even while the source is in use."""
    target.parent.mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(source)) as live, closing(sqlite3.connect(target)) as copy:
        live.backup(copy)


def _check_foreign_keys(connection: Connection) -> None:
    if orphan := connection.exec_driver_sql("PRAGMA foreign_key_check").first():
        raise DatabaseError(f"The upgrade would have damaged “{orphan[0]}”, so it was taken back.")
