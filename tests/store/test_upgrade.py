import shutil
import sqlite3
from contextlib import closing

import pytest
from alembic.script import ScriptDirectory
from sqlalchemy import URL

from scorekeeper.app import DATABASE_FILE
from scorekeeper.store.database import DatabaseError
from scorekeeper.store.migrate import MIGRATIONS, alembic_config, upgrade
from tests.support.clients import NAMES

pytestmark = pytest.mark.sqlite

HEAD = ScriptDirectory.from_config(alembic_config()).get_current_head()
REBUILD_PARENTS = """
    for table in ("clubs", "matches"):
        with op.batch_alter_table(table, recreate="always") as batch:
            batch.add_column(sa.Column("colour", sa.String()))
"""


def dump(path):
    with closing(sqlite3.connect(path)) as connection:
        return list(connection.iterdump())


@pytest.fixture
def database(app, script):
    """A database in use, whose latest writes are still in its write-ahead log."""
    match_id = script.create(players=NAMES)["id"]
    script.change(match_id, hand=1, now={"bids": [6, 7], "tricks": [8, 5]})
    return app.config["DATA"] / DATABASE_FILE


@pytest.fixture
def backups(tmp_path):
    return tmp_path / "backups"


@pytest.fixture
def open_with(database, backups, tmp_path):
    """Opens the database as this release, or as a next one whose migration is given."""

    def open_database(migration=None):
        folder = MIGRATIONS
        if migration:
            folder = shutil.copytree(MIGRATIONS, tmp_path / "migrations")
            (folder / "versions" / "next.py").write_text(
                "import sqlalchemy as sa\nfrom alembic import op\n"
                f"revision, down_revision = 'next', {HEAD!r}\ndef upgrade():{migration}"
            )
        upgrade(URL.create("sqlite", database=str(database)), backups, folder)

    return open_database


def test_a_current_database_is_left_alone(open_with, database, backups):
    before = dump(database)
    open_with()
    assert dump(database) == before
    assert not backups.exists()


def test_the_whole_database_is_backed_up_before_a_migration(open_with, database, backups):
    before = dump(database)
    open_with(REBUILD_PARENTS)
    (backup,) = backups.iterdir()
    assert dump(backup) == before != dump(database)


def test_children_survive_the_rebuilding_of_their_parents(open_with, database):
    open_with(REBUILD_PARENTS)
    expected = {"memberships": 1, "players": 4, "matches": 1, "seats": 4, "log_entries": 1}
    rows = dump(database)
    assert {t: sum(f'INSERT INTO "{t}"' in row for row in rows) for t in expected} == expected
    assert sum("colour" in row for row in rows) == 2


@pytest.mark.parametrize(
    ("migration", "error"),
    [
        ("\n    op.execute('DELETE FROM clubs')", DatabaseError),
        (REBUILD_PARENTS + "    raise KeyError", KeyError),
    ],
    ids=["leaves orphans", "fails half way"],
)
def test_a_bad_migration_is_taken_back(open_with, database, migration, error):
    before = dump(database)
    with pytest.raises(error):
        open_with(migration)
    assert dump(database) == before


def test_a_newer_database_is_refused_untouched(open_with, database, backups):
    open_with(REBUILD_PARENTS)
    before, copies = dump(database), list(backups.iterdir())
    with pytest.raises(DatabaseError, match="made by a newer Scorekeeper"):
        open_with()
    assert (dump(database), list(backups.iterdir())) == (before, copies)
