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

from scorekeeper import paths, web
from scorekeeper.store.database import configure, db
from scorekeeper.store.migrate import upgrade

DATABASE_FILE = "scorekeeper.db"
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
    url = _database_url(config.get("DATABASE_URL"), data)
    app.config.update(
        SECRET_KEY=os.environ.get("SCOREKEEPER_SECRET_KEY") or _secret_key(data),
        SQLALCHEMY_DATABASE_URI=url,
        SQLALCHEMY_ENGINE_OPTIONS={"hide_parameters": True},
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
    upgrade(url, backups=data / "backups")
    db.init_app(app)
    with app.app_context():
        configure(db.engine)
    web.init_app(app)
    return app


def _database_url(chosen: str | None, data: Path) -> URL:
    written = chosen or os.environ.get("SCOREKEEPER_DATABASE_URL")
    if not written:
        return URL.create("sqlite", database=str(data / DATABASE_FILE))
    url = make_url(written)
    is_plain_postgres = url.drivername in ("postgres", "postgresql")
    return url.set(drivername="postgresql+psycopg") if is_plain_postgres else url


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
