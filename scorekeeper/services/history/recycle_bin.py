"""The matches that can still be restored."""

from dataclasses import dataclass

from sqlalchemy import select
from sqlalchemy.orm import defer

from scorekeeper.services.history.listing import Listed
from scorekeeper.services.matches import deleted_in, erase_expired
from scorekeeper.services.retention import days_left
from scorekeeper.store.database import db
from scorekeeper.store.models import MatchRecord


@dataclass(frozen=True, slots=True)
class Deleted:
    match: Listed
    days_left: int


def deleted_matches(club_id: int) -> list[Deleted]:
    erase_expired(club_id)
    found = select(MatchRecord).options(defer(MatchRecord.document)).where(*deleted_in(club_id))
    return [
        Deleted(Listed.of(row), days_left(row.deleted_at))
        for row in db.session.scalars(found.order_by(MatchRecord.deleted_at.desc()))
        if row.deleted_at
    ]
