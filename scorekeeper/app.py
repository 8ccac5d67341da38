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
from scorekeeper.store.copies import sqlite_url
from scorekeeper.store.daily import DailyBackups
from scorekeeper.store.database import DatabaseError, configure, db, engine_options, is_sqlite
from scorekeeper.store.migrate import upgrade

DATABASE_FILE = "scorekeeper.db"
BACKUPS_FOLDER = "backups"
DAILY_BACKUPS = 14
BODY_LIMIT = 2 * 1024 * 1024


def create_app(config: Mapping[str, Any] | None = None) -> Flask:
    """Build the app and bring its database up to date.

    ``config`` overrides Flask's settings and ours: ``DATA`` is the data folder, and
    ``DATABASE_URL`` replaces the SQLite file in it.
    """
    config = config or {}
    data = paths.data_folder(config.get("DATA"))
    data.mkdir(parents=True, exist_ok=True, mode=0o700)
    app = Flask(
        "scorekeeper", instance_path=str(data), template_folder=paths.TEMPLATES, static_folder=None
    )
    url = database_url(data, config.get("DATABASE_URL"))
    app.config.update(
        SECRET_KEY=os.environ.get("SCOREKEEPER_SECRET_KEY") or _secret_key(data),
        SQLALCHEMY_DATABASE_URI=url,
        SQLALCHEMY_ENGINE_OPTIONS=engine_options(url),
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
    keep = _daily_backups()
    upgrade(url, backups=data / BACKUPS_FOLDER)
    db.init_app(app)
    with app.app_context():
        configure(db.engine)
    if is_sqlite(url) and not app.testing and keep:
        daily = DailyBackups(Path(str(url.database)), data / BACKUPS_FOLDER, keep)
        app.extensions["daily_backups"] = daily
        # Not before a request: commands need no thread, and a server may yet fork.
        app.before_request(daily.start)
    web.init_app(app)
    return app


def database_url(data: Path, chosen: str | None = None) -> URL:
    written = chosen or os.environ.get("SCOREKEEPER_DATABASE_URL")
    if not written:
        return sqlite_url(data / DATABASE_FILE)
    with suppress(ArgumentError, ValueError):
        url = make_url(written.strip())
        if url.drivername in ("postgres", "postgresql", "postgresql+psycopg"):
            return url.set(drivername="postgresql+psycopg")
        if url.drivername == "sqlite" and url.database not in (None, "", ":memory:"):
            return sqlite_url(Path(str(url.database)).resolve())
    # The address itself stays out of the message, because it can hold a password.
    raise DatabaseError(
        "SCOREKEEPER_DATABASE_URL must look like postgresql://USER:PASSWORD@HOST/DATABASE."
    )


def _daily_backups() -> int:
    written = os.environ.get("SCOREKEEPER_DAILY_BACKUPS", "").strip() or str(DAILY_BACKUPS)
    if written.lower() == "off":
        return 0
    if not written.isdecimal():
        raise DatabaseError("SCOREKEEPER_DAILY_BACKUPS must be how many copies to keep, or “off”.")
    return int(written)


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
