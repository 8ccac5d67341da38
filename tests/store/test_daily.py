import os
import sqlite3
from contextlib import closing
from datetime import date, timedelta

import pytest

from scorekeeper.app import DATABASE_FILE
from scorekeeper.store.copies import DRAFT_PREFIX
from scorekeeper.store.daily import DailyBackups

pytestmark = pytest.mark.sqlite

FIRST = date(2026, 2, 26)


def names(folder):
    return sorted(path.name for path in folder.iterdir())


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "backups").mkdir()
    return tmp_path / "backups"


def test_one_copy_is_made_each_day_and_only_old_daily_ones_go(app, script, folder):
    (folder / "scorekeeper-2020-01-01-120000.db").touch()
    abandoned = folder / f"{DRAFT_PREFIX}killed"
    abandoned.mkdir()
    os.utime(abandoned, (0, 0))
    daily = DailyBackups(app.config["DATA"] / DATABASE_FILE, folder, keep=2)
    for day in range(4):
        daily.catch_up(FIRST + timedelta(day))
        script.create()
        daily.catch_up(FIRST + timedelta(day))
    kept = ["daily-2026-02-28.db", "daily-2026-03-01.db", "scorekeeper-2020-01-01-120000.db"]
    assert names(folder) == kept
    with closing(sqlite3.connect(folder / "daily-2026-03-01.db")) as copy:
        assert copy.execute("SELECT count(*) FROM matches").fetchone() == (3,)


@pytest.mark.parametrize("is_emptied", [False, True])
def test_a_damaged_database_never_pushes_out_a_sound_copy(
    migrated_database, folder, caplog, is_emptied
):
    database, sound = folder.with_name("live.db"), migrated_database.read_bytes()
    daily = DailyBackups(database, folder, keep=1)
    database.write_bytes(sound)
    daily.catch_up(FIRST)
    database.write_bytes(b"" if is_emptied else sound[:8192] + b"\xff" * 8192 + sound[16384:])
    daily.catch_up(FIRST + timedelta(1))
    assert names(folder) == ["daily-2026-02-26.db"]
    assert "The daily backup failed" in caplog.text


@pytest.mark.parametrize(("setting", "is_on"), [("", True), ("0", False), ("Off", False)])
def test_it_starts_with_the_first_request_unless_off(make_app, monkeypatch, setting, is_on):
    started = []
    monkeypatch.setattr(DailyBackups, "start", lambda daily: started.append(daily))
    monkeypatch.setenv("SCOREKEEPER_DAILY_BACKUPS", setting)
    app = make_app(TESTING=False)
    assert not started
    app.test_client().get("/healthz")
    assert bool(started) == is_on
