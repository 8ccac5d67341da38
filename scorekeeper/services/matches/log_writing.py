"""The one place that adds to a match's log."""

import dataclasses
from collections.abc import Iterable
from datetime import datetime
from typing import Any

from sqlalchemy import insert

from scorekeeper.services import codes
from scorekeeper.store.database import db
from scorekeeper.store.models import LogEntry, now

# On the table, since the ORM's bulk insert costs more than the insert itself.
_INSERT = insert(LogEntry.metadata.tables[LogEntry.__tablename__])


@dataclasses.dataclass(frozen=True, kw_only=True)
class NewEntry:
    match_id: int
    device_name: str
    hand: int | None = None
    field: str | None = None  # a match's own, or "deleted" or "watch_link"
    before: Any = None
    after: Any = None
    change_id: str = dataclasses.field(default_factory=codes.new_secret)
    at: datetime = dataclasses.field(default_factory=now)


def write_log(entries: Iterable[NewEntry]) -> None:
    """Inside the transaction that makes the changes."""
    if rows := [vars(entry) for entry in entries]:
        db.session.execute(_INSERT, rows)
