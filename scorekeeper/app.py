"""The application factory."""

import os
import secrets
import tempfile
from collections.abc import Mapping
from contextlib import suppress
from datetime import timedelta
from pathlib import Path
from typing import Any

from flask import Flask
from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from scorekeeper import paths, web
from scorekeeper.settings import SettingError, StorageSettings, data_folder, read_settings
from scorekeeper.store.copies import sqlite_url
from scorekeeper.store.daily import DailyBackups
from scorekeeper.store.database import configure, db, engine_options, is_sqlite
from scorekeeper.store.migrate import upgrade

DATABASE_FILE = "scorekeeper.db"
BACKUPS_FOLDER = "backups"
BODY_LIMIT = 2 * 1024 * 1024
# Several may be waiting on heavy work, and the tables must still find one free.
REQUEST_THREADS = 16
# A connection for each of those and for the streams' few, opened only when it is needed.
_POOL = {"pool_size": REQUEST_THREADS, "max_overflow": 4, "pool_use_lifo": True}


def create_app(config: Mapping[str, Any] | None = None) -> Flask:
    """Build the app and bring its database up to date.

    ``config`` overrides Flask's settings and ours: ``DATA`` is the data folder, and
    ``DATABASE_URL`` replaces the SQLite file in it. It may also hold ``SCOREKEEPER_PROXIES``,
    ``SCOREKEEPER_RATE_LIMIT_URL`` and ``SCOREKEEPER_NEW_CLUBS``, which win over the environment.
    """
    config = config or {}
    settings = read_settings(config)
    data = data_folder(config.get("DATA"))
    data.mkdir(parents=True, exist_ok=True, mode=0o700)
    app = Flask(
        "scorekeeper", instance_path=str(data), template_folder=paths.TEMPLATES, static_folder=None
    )
    url = database_url(data, config.get("DATABASE_URL"))
    app.config.update(
        SECRET_KEY=settings.secret_key or _secret_key(data),
        SQLALCHEMY_DATABASE_URI=url,
        SQLALCHEMY_ENGINE_OPTIONS=_POOL | engine_options(url),
        MAX_CONTENT_LENGTH=BODY_LIMIT,
        # A match outlasts the default hour, and a phone's browser restarts in the middle of one.
        WTF_CSRF_TIME_LIMIT=None,
        WTF_CSRF_CHECK_DEFAULT=False,
        PERMANENT_SESSION_LIFETIME=timedelta(days=400),
        SESSION_REFRESH_EACH_REQUEST=False,
        SESSION_COOKIE_NAME="scorekeeper_session",
        SESSION_COOKIE_SAMESITE="Lax",
        LISTEN_HOST=None,
    )
    app.config.update(config)
    app.extensions["settings"] = settings
    upgrade(url, backups=data / BACKUPS_FOLDER)
    db.init_app(app)
    with app.app_context():
        configure(db.engine)
    if is_sqlite(url) and not app.testing and settings.daily_backups:
        daily = DailyBackups(Path(str(url.database)), data / BACKUPS_FOLDER, settings.daily_backups)
        app.extensions["daily_backups"] = daily
        # Not before a request: commands need no thread, and a server may yet fork.
        app.before_request(daily.start)
    web.init_app(app)
    return app


def database_url(data: Path, chosen: str | None = None) -> URL:
    written = chosen or StorageSettings().database_url
    if not written:
        return sqlite_url(data / DATABASE_FILE)
    with suppress(ArgumentError, ValueError):
        url = make_url(written.strip())
        if url.drivername in ("postgres", "postgresql", "postgresql+psycopg"):
            return url.set(drivername="postgresql+psycopg")
        if url.drivername == "sqlite" and url.database not in (None, "", ":memory:"):
            return sqlite_url(Path(str(url.database)).resolve())
    # The address itself stays out of the message, because it can hold a password.
    raise SettingError(
        "SCOREKEEPER_DATABASE_URL must look like postgresql://USER:PASSWORD@HOST/DATABASE."
    )


def _secret_key(data: Path) -> str:
    path = data / "secret-key"
    if not path.exists() or not path.stat().st_size:
        with tempfile.NamedTemporaryFile("w", dir=data, delete=False) as draft:
            draft.write(secrets.token_hex(32))
        # A link appears whole or not at all, so workers that start together agree on one key.
        try:
            os.link(draft.name, path)
        except OSError:
            if not path.exists() or not path.stat().st_size:
                Path(draft.name).replace(path)
        with suppress(FileNotFoundError):
            Path(draft.name).unlink()
    return path.read_text().strip()
