"""An empty database for each data folder, on SQLite or on PostgreSQL."""

import shutil
from contextlib import suppress
from pathlib import Path
from uuid import uuid4

from sqlalchemy import NullPool, create_engine
from sqlalchemy.exc import DBAPIError

from scorekeeper.app import database_url
from scorekeeper.store.migrate import upgrade

# Altering a table writes its row in the catalogue again, which changes that row's xmin.
_SCHEMA = """SELECT array_agg(oid || ':' || xmin ORDER BY oid), (TABLE alembic_version)
FROM pg_class WHERE relnamespace = 'public'::regnamespace"""
_DELETE_ROWS = """DO $$ DECLARE name text; BEGIN
  SET LOCAL session_replication_role = replica;  -- so that the order does not matter
  FOR name IN SELECT quote_ident(tablename) FROM pg_tables
    WHERE schemaname = 'public' AND tablename <> 'alembic_version'
  LOOP EXECUTE 'DELETE FROM ' || name; END LOOP;
  PERFORM setval(oid, 1, false) FROM pg_class WHERE relkind = 'S';
END $$"""


def _clear(data):
    """The key stays, because the folder's app has already read it."""
    for path in set(data.iterdir()) - {data / "secret-key"}:
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink()


class SqliteFiles:
    def __init__(self, migrated):
        self._migrated = migrated

    def add(self, data):
        data.mkdir(exist_ok=True)
        shutil.copy(self._migrated, data)

    def empty(self, data):
        _clear(data)
        self.add(data)

    def url(self, data):
        """None, for the app's default."""


class PostgresServer:
    def __init__(self, url):
        self._url, self._names = database_url(Path(), url), {}
        self._admin = self._connect(self._url.database)
        self._migrated = self._create("template0")
        upgrade(self._url.set(database=self._migrated), backups=None)
        with self._connect(self._migrated) as connection:
            self._schema = connection.exec_driver_sql(_SCHEMA).one()

    def execute(self, statement):
        return self._admin.exec_driver_sql(statement)

    def _create(self, template):
        name = f"scorekeeper_test_{uuid4().hex}"
        self.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
        return name

    def add(self, data):
        data.mkdir(exist_ok=True)
        self._names[data.resolve()] = self._create(self._migrated)

    def empty(self, data):
        _clear(data)
        name = self.name(data)
        if not self._delete_rows(name):
            self.execute(f"DROP DATABASE {name} WITH (FORCE)")
            self.execute(f"CREATE DATABASE {name} TEMPLATE {self._migrated}")

    def _delete_rows(self, name):
        """Far quicker than a new database. False if a test has changed more than rows."""
        self.execute(
            f"SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = '{name}'"
        )
        with suppress(DBAPIError), self._connect(name) as connection:
            if connection.exec_driver_sql(_SCHEMA).one() == self._schema:
                connection.exec_driver_sql(_DELETE_ROWS)
                return True
        return False

    def _connect(self, name):
        url = self._url.set(database=name)
        return create_engine(url, poolclass=NullPool, isolation_level="AUTOCOMMIT").connect()

    def name(self, data):
        """A folder that was never added gets a database with no tables."""
        folder = Path(data).resolve()
        if folder not in self._names:
            self._names[folder] = self._create("template0")
        return self._names[folder]

    def url(self, data):
        return self._url.set(database=self.name(data)).render_as_string(hide_password=False)

    def close(self):
        for name in (*self._names.values(), self._migrated):
            self.execute(f"DROP DATABASE {name} WITH (FORCE)")
        self._admin.close()
