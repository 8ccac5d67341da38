"""The rolling daily backup of an SQLite database."""

import logging
import shutil
import sqlite3
import threading
import time
from contextlib import suppress
from datetime import date, datetime
from pathlib import Path

from scorekeeper.store.copies import DRAFT_PREFIX, DamagedError, copy_sqlite, is_empty

CHECK_EVERY_S = 15 * 60
_ABANDONED_AFTER_S = 24 * 60 * 60
_log = logging.getLogger(__name__)


class DailyBackups:
    """The folder is the only record of what was done, so workers and restarts all agree."""

    def __init__(self, database: Path, folder: Path, keep: int) -> None:
        self._database, self._folder, self._keep = database, folder, keep
        self._started = threading.Lock()

    def start(self) -> None:
        """Only the first call does anything."""
        if self._started.acquire(blocking=False):
            threading.Thread(target=self._run, name="daily backups", daemon=True).start()

    def _run(self) -> None:
        while True:
            self.catch_up(datetime.now().astimezone().date())
            time.sleep(CHECK_EVERY_S)

    def catch_up(self, today: date) -> None:
        """Make today's copy unless it is there. Only a success removes an old one."""
        target = self._folder / f"daily-{today}.db"
        try:
            if not target.exists():
                if is_empty(self._database):
                    raise DamagedError("the database is empty or missing")
                copy_sqlite(self._database, target)
                self._prune(target)
        except (OSError, sqlite3.Error) as error:
            _log.error("The daily backup failed, and will be tried again: %s", error)

    def _prune(self, newest: Path) -> None:
        # Today's is set apart, in case a wrong clock once named some after the future.
        others = sorted(set(self._folder.glob("daily-????-??-??.db")) - {newest}, reverse=True)
        for old in others[self._keep - 1 :]:
            old.unlink(missing_ok=True)
        for draft in self._folder.glob(f"{DRAFT_PREFIX}*"):
            with suppress(FileNotFoundError):
                if time.time() - draft.stat().st_mtime > _ABANDONED_AFTER_S:
                    shutil.rmtree(draft)
