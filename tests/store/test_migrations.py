import socket
from concurrent.futures import ThreadPoolExecutor

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import make_url

from scorekeeper.store import migrate
from scorekeeper.store.database import Base, DatabaseError, db


def test_the_migrations_build_exactly_the_models(app):
    with app.app_context(), db.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), Base.metadata) == []


def test_a_server_that_grants_the_login_and_then_says_nothing_is_named(monkeypatch):
    monkeypatch.setattr(migrate, "ANSWER_SECONDS", 0.3)
    welcome = b"R\0\0\0\x08\0\0\0\0" + b"Z\0\0\0\x05I"
    with socket.create_server(("127.0.0.1", 0)) as server, ThreadPoolExecutor(1) as threads:
        place = f"127.0.0.1:{server.getsockname()[1]}/x?sslmode=disable&gssencmode=disable"
        opening = threads.submit(migrate.upgrade, make_url(f"postgresql+psycopg://a@{place}"), None)
        with server.accept()[0] as connection:
            connection.recv(1000)
            connection.sendall(welcome)
            with pytest.raises(DatabaseError, match="gave no answer"):
                opening.result(timeout=20)
