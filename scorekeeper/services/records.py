"""Reading a stored match, and the one place that writes one."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from sqlalchemy import select

from scorekeeper.scoring import Match, Sheet, parse_match, score
from scorekeeper.services.errors import NotFoundError
from scorekeeper.store.database import db
from scorekeeper.store.models import MatchRecord, now

State = Literal["playing", "finished", "abandoned"]


@dataclass(frozen=True, slots=True)
class StoredMatch:
    id: str
    revision: int
    watch_token: str
    rematch: str | None
    match: Match
    sheet: Sheet


def lock_record(match_id: int) -> MatchRecord:
    """Inside a transaction: the match's row, held until the commit."""
    record = db.session.get(MatchRecord, match_id, with_for_update={"key_share": True})
    if record is None or record.deleted_at:
        raise NotFoundError
    return record


def read_record(record: MatchRecord) -> StoredMatch:
    match = parse_match(record.document)
    return _stored(record, match, score(match))


def write_record(record: MatchRecord, match: Match) -> StoredMatch:
    """Store new facts with everything that is derived from them, inside the same transaction."""
    sheet = score(match)
    record.revision += 1
    record.updated_at = now()
    record.document = match.to_json()
    derive(record, match, sheet)
    return _stored(record, match, sheet)


def derive(record: MatchRecord, match: Match, sheet: Sheet) -> None:
    """Rebuild what is cached for lists."""
    record.played_at = datetime.fromisoformat(str(match.played_at))
    record.state = state_of(sheet)
    record.rules_name = match.rules.name
    record.summary = {
        "players": match.players,
        "sides": match.side_names,
        "totals": sheet.totals,
        "winner": sheet.result and sheet.result.winner,
        "hands": sum(hand.state == "scored" for hand in sheet.hands),
    }


def state_of(sheet: Sheet) -> State:
    if sheet.result is None:
        return "playing"
    return "abandoned" if sheet.result.reason == "abandoned" else "finished"


def rematch_of(match_id: int) -> str | None:
    follows = (MatchRecord.rematch_of_id == match_id) & MatchRecord.deleted_at.is_(None)
    return db.session.scalar(select(MatchRecord.public_id).where(follows))


def _stored(record: MatchRecord, match: Match, sheet: Sheet) -> StoredMatch:
    rematch = rematch_of(record.id)
    return StoredMatch(record.public_id, record.revision, record.watch_token, rematch, match, sheet)
