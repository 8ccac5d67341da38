"""Lists of a club's matches, from what is cached beside each."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Select, select, tuple_
from sqlalchemy.orm import defer

from scorekeeper.services.errors import RefusedError
from scorekeeper.store.database import db
from scorekeeper.store.models import MatchRecord

PAGE_SIZE = 30


@dataclass(frozen=True, slots=True)
class Listed:
    id: str
    played_at: datetime
    updated_at: datetime
    state: str
    rules_name: str
    players: list[str]
    sides: list[str]
    totals: list[int]
    winner: int | None
    hands: int  # how many are scored

    @classmethod
    def of(cls, row: MatchRecord) -> "Listed":
        dates = row.played_at, row.updated_at
        return cls(row.public_id, *dates, row.state, row.rules_name, **row.summary)


@dataclass(frozen=True, slots=True)
class Page:
    matches: list[Listed]
    next: str | None


def _in_club(club_id: int) -> Select[MatchRecord]:
    kept = (MatchRecord.club_id == club_id) & MatchRecord.deleted_at.is_(None)
    return select(MatchRecord).options(defer(MatchRecord.document)).where(kept)


def under_way(club_id: int, most: int = 3) -> list[Listed]:
    playing = _in_club(club_id).where(MatchRecord.state == "playing")
    latest = playing.order_by(MatchRecord.updated_at.desc()).limit(most)
    return [Listed.of(record) for record in db.session.scalars(latest)]


def list_matches(club_id: int, *, state: str | None = None, cursor: str | None = None) -> Page:
    """Newest first. ``cursor`` is the ``next`` of the page before."""
    query = _in_club(club_id).order_by(MatchRecord.played_at.desc(), MatchRecord.id.desc())
    if state:
        if state not in ("playing", "finished", "abandoned"):
            raise RefusedError("The state must be playing, finished or abandoned.")
        query = query.where(MatchRecord.state == state)
    if cursor:
        query = query.where(tuple_(MatchRecord.played_at, MatchRecord.id) < _read_cursor(cursor))
    records = db.session.scalars(query.limit(PAGE_SIZE + 1)).all()
    last = records[PAGE_SIZE - 1] if len(records) > PAGE_SIZE else None
    following = f"{last.played_at:%Y%m%dT%H%M%SZ}-{last.id}" if last else None
    return Page([Listed.of(record) for record in records[:PAGE_SIZE]], following)


def _read_cursor(cursor: str) -> tuple[datetime, int]:
    moment, _, place = cursor.partition("Z-")
    try:
        return datetime.fromisoformat(f"{moment}Z"), min(abs(int(place)), 2**31 - 1)
    except ValueError:
        raise RefusedError("That is not a page of this list. Start again from the top.") from None
