"""All the matches that a filter shows, read a few at a time."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import func, select

from scorekeeper.scoring.model import Json
from scorekeeper.services.history.listing import Filters, shown_by
from scorekeeper.store.database import db
from scorekeeper.store.models import EventMatch, EventRecord, MatchRecord

_BATCH = 20


@dataclass(frozen=True, slots=True)
class Extent:
    matches: int
    hands: int  # struck and unfinished ones too
    side_sizes: list[int]  # the most players that each side ever has
    has_stakes: bool


class Stored(NamedTuple):
    id: str
    played_at: datetime
    state: str
    document: Json
    event: str | None


def count_matches(club_id: int, filters: Filters) -> int:
    return db.session.scalar(select(func.count()).where(*shown_by(club_id, filters))) or 0


def extent_of(club_id: int, filters: Filters) -> Extent:
    document = MatchRecord.document
    each = select(
        document["rules", "table"],
        document["rules", "stakes", "cents"].as_integer(),
        func.json_array_length(document["hands"]),
    ).where(*shown_by(club_id, filters))
    matches, hands, has_stakes, sizes = 0, 0, False, {0: 1, 1: 1}
    for table, cents, length in db.session.execute(each.execution_options(yield_per=500)):
        matches, hands, has_stakes = matches + 1, hands + length, has_stakes or bool(cents)
        for side in range(table["sides"]):
            sizes[side] = max(sizes.get(side, 1), table["players"] // table["sides"])
    return Extent(matches, hands, list(sizes.values()), has_stakes)


def every_match(club_id: int, filters: Filters) -> Iterator[Stored]:
    """Oldest first."""
    names = select(EventRecord.id, EventRecord.document["name"].as_string()).where(
        EventRecord.club_id == club_id, EventRecord.deleted_at.is_(None)
    )
    events: dict[int, str] = dict(db.session.execute(names).all())
    record = MatchRecord
    query = (
        select(record.public_id, record.played_at, record.state, record.document)
        .add_columns(EventMatch.event_id)
        .outerjoin(EventMatch, EventMatch.match_id == record.id)
        .where(*shown_by(club_id, filters))
        .order_by(record.played_at, record.id)
    )
    with db.session.execute(query.execution_options(yield_per=_BATCH)) as rows:
        for public_id, played_at, state, document, event_id in rows:
            yield Stored(public_id, played_at, state, document, events.get(event_id))
