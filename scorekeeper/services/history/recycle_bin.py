"""The matches that can still be restored."""

from dataclasses import dataclass

from sqlalchemy import ColumnElement, select
from sqlalchemy.orm import defer

from scorekeeper.services.history.listing import Listed
from scorekeeper.services.matches import deleted_in, erase_expired
from scorekeeper.services.retention import days_left
from scorekeeper.store.database import db
from scorekeeper.store.models import EventMatch, MatchRecord


@dataclass(frozen=True, slots=True)
class Deleted:
    match: Listed
    days_left: int


def in_the_bin(club_id: int) -> tuple[ColumnElement[bool], ...]:
    """Without the unscored sheets of an event, which it deletes whenever it draws a game again."""
    is_unscored = (MatchRecord.state == "playing") & (
        MatchRecord.summary["hands"].as_integer() == 0
    )
    is_an_events = select(EventMatch).where(EventMatch.match_id == MatchRecord.id).exists()
    return *deleted_in(club_id), ~(is_an_events & is_unscored)


def deleted_matches(club_id: int) -> list[Deleted]:
    erase_expired(club_id)
    found = select(MatchRecord).options(defer(MatchRecord.document)).where(*in_the_bin(club_id))
    return [
        Deleted(Listed.of(row), days_left(row.deleted_at))
        for row in db.session.scalars(found.order_by(MatchRecord.deleted_at.desc()))
        if row.deleted_at
    ]
