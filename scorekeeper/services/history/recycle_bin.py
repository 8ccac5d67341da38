"""The matches that can still be restored."""

from dataclasses import dataclass
from datetime import timedelta
from math import ceil

from sqlalchemy import select
from sqlalchemy.orm import defer

from scorekeeper.services.history.listing import Listed
from scorekeeper.services.matches import KEPT_FOR, deleted_in, erase_expired
from scorekeeper.store.database import db
from scorekeeper.store.models import MatchRecord, now


@dataclass(frozen=True, slots=True)
class Deleted:
    match: Listed
    days_left: int


def deleted_matches(club_id: int) -> list[Deleted]:
    erase_expired(club_id)
    found = select(MatchRecord).options(defer(MatchRecord.document)).where(*deleted_in(club_id))
    return [
        Deleted(Listed.of(row), ceil((row.deleted_at + KEPT_FOR - now()) / timedelta(days=1)))
        for row in db.session.scalars(found.order_by(MatchRecord.deleted_at.desc()))
        if row.deleted_at
    ]
