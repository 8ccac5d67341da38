"""An empty database for each data folder, on SQLite or on PostgreSQL."""

import shutil
from pathlib import Path
from uuid import uuid4

from sqlalchemy import NullPool, create_engine

from scorekeeper.app import database_url
from scorekeeper.store.migrate import upgrade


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
        engine = create_engine(self._url, poolclass=NullPool, isolation_level="AUTOCOMMIT")
        self._admin = engine.connect()
        self._migrated = self._create("template0")
        upgrade(self._url.set(database=self._migrated), backups=None)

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
        self.execute(f"DROP DATABASE {name} WITH (FORCE)")
        self.execute(f"CREATE DATABASE {name} TEMPLATE {self._migrated}")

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
