"""Reading a stored match, and the one place that writes one."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from sqlalchemy import ColumnElement, bindparam, select
from sqlalchemy.orm import aliased

from scorekeeper.insight.narration.board import hand_in_play
from scorekeeper.insight.stats.settling import nets_by_seat
from scorekeeper.scoring import Match, Rules, Sheet, parse_match, score
from scorekeeper.scoring.model import Json
from scorekeeper.scoring.rules import Table
from scorekeeper.services.clubs import lock_club
from scorekeeper.services.errors import NotFoundError
from scorekeeper.services.matches import counting
from scorekeeper.store.database import db, rows, writing
from scorekeeper.store.models import LogEntry, MatchRecord, now

State = Literal["playing", "finished", "abandoned"]
# Raise this when what is derived from a match changes: ``catch_up`` then rebuilds it all.
DERIVATION = 2
_LATER = aliased(MatchRecord)
LAST_CHANGE = (
    select(LogEntry.change_id)
    .where(LogEntry.match_id == MatchRecord.id)
    .order_by(LogEntry.id.desc())
    .limit(1)
    .scalar_subquery()
)
_LOCKED = (
    select(MatchRecord).where(MatchRecord.id == bindparam("id")).with_for_update(key_share=True)
)
_SURROUNDINGS = (
    select(_LATER.public_id, LAST_CHANGE)
    .select_from(MatchRecord)
    .outerjoin(_LATER, (_LATER.rematch_of_id == MatchRecord.id) & _LATER.deleted_at.is_(None))
    .where(MatchRecord.id == bindparam("id"))
)


@dataclass(frozen=True, slots=True)
class StoredMatch:
    id: str
    revision: int
    watch_token: str
    rematch: str | None
    last_change: str | None  # the id of the log's latest entry
    updated_at: datetime
    match: Match
    sheet: Sheet
    unchanged: bool = False  # the change that gave this said only what was already so


def lock_record(match_id: int) -> MatchRecord:
    """Inside a transaction: the match's row, held until the commit."""
    record = db.session.scalar(_LOCKED, {"id": match_id})
    if record is None or record.deleted_at:
        raise NotFoundError
    return record


def lock_records(*conditions: ColumnElement[bool]) -> Sequence[MatchRecord]:
    """Under the club's lock: these matches' rows, deleted or not, held until the commit."""
    found = select(MatchRecord).where(*conditions).order_by(MatchRecord.id)
    return db.session.scalars(found.with_for_update(key_share=True)).all()


def read_record(record: MatchRecord) -> StoredMatch:
    match = parse_match(record.document)
    return _stored(record, match, score(match))


def write_record(record: MatchRecord, match: Match) -> StoredMatch:
    """Store new facts with everything that is derived from them, inside the same transaction."""
    sheet = score(match)
    _store(record, match.to_json())
    _recount(record, match, sheet)
    return _stored(record, match, sheet)


def write_names(record: MatchRecord, names: list[str]) -> None:
    """Respell the same players. No score changes, so even thousands of matches are quick."""
    document: Json = record.document | {"players": names}
    seating = Match(
        rules=Rules(table=Table(**document["rules"]["table"])),
        players=tuple(names),
        teams=document.get("teams", ()),
    )
    _store(record, document)
    record.summary = record.summary | {"players": names, "sides": seating.side_names}


def catch_up(club_id: int) -> None:
    """Rebuild what an older release derived, in short transactions that let bids in between."""
    behind = select(MatchRecord.id).where(
        MatchRecord.club_id == club_id, MatchRecord.derivation < DERIVATION
    )
    while ids := db.session.scalars(behind.limit(50)).all():
        with writing():
            lock_club(club_id)
            for record in lock_records(MatchRecord.id.in_(ids)):
                match = parse_match(record.document)
                _recount(record, match, score(match))


def _store(record: MatchRecord, document: Json) -> None:
    record.revision += 1
    record.updated_at = now()
    record.document = document


def _recount(record: MatchRecord, match: Match, sheet: Sheet) -> None:
    # A match in play has no statistics before or after, so a bid costs no query here.
    if record.state == "finished":
        counting.uncount_match(record.id)
    derive(record, match, sheet)
    if record.state == "finished" and record.deleted_at is None:
        counting.count_match(record, match, sheet)


def derive(record: MatchRecord, match: Match, sheet: Sheet) -> None:
    """Rebuild what is cached for lists."""
    record.played_at = datetime.fromisoformat(str(match.played_at))
    record.state = state_of(sheet)
    record.rules_name = match.rules.name
    record.derivation = DERIVATION
    has_stakes = match.rules.stakes.cents and record.state == "finished"
    in_play = hand_in_play(match, sheet)
    record.summary = {
        "players": match.players,
        "sides": match.side_names,
        "totals": sheet.totals,
        "winner": sheet.result and sheet.result.winner,
        "hands": sum(hand.state == "scored" for hand in sheet.hands),
        "hand_in_play": in_play and in_play.number,
        "place": match.place,
        "currency": match.rules.stakes.symbol if has_stakes else None,
        "nets": nets_by_seat(match, sheet) if has_stakes else None,
    }


def state_of(sheet: Sheet) -> State:
    if sheet.result is None:
        return "playing"
    return "abandoned" if sheet.result.reason == "abandoned" else "finished"


def _stored(record: MatchRecord, match: Match, sheet: Sheet) -> StoredMatch:
    db.session.flush()
    rematch, last_change = rows(_SURROUNDINGS, id=record.id).one()
    return StoredMatch(
        record.public_id,
        record.revision,
        record.watch_token,
        rematch,
        last_change,
        record.updated_at,
        match,
        sheet,
    )
