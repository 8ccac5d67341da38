"""Reading a stored match, and the one place that writes one."""

import math
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal

from sqlalchemy import ColumnElement, bindparam, func, select
from sqlalchemy.orm import aliased

from scorekeeper.insight.narration.board import hand_in_play
from scorekeeper.insight.stats.settling import nets_by_seat
from scorekeeper.scoring import Match, Rules, Sheet, parse_match, score
from scorekeeper.scoring.model import Json
from scorekeeper.scoring.rules import Table
from scorekeeper.services.clubs import lock_club
from scorekeeper.services.errors import NotFoundError
from scorekeeper.services.matches import counting, recent
from scorekeeper.services.progress import Progress
from scorekeeper.store.database import db, rows
from scorekeeper.store.locks import try_locks
from scorekeeper.store.models import LogEntry, MatchRecord, now
from scorekeeper.store.short_writes import in_short_writes, slices

State = Literal["playing", "finished", "abandoned"]
# Raise this when what is derived from a match changes: ``catch_up`` then rebuilds it all.
DERIVATION = 5
# How long a page works at that before it answers.
BRIEFLY_S = 2.0
# By match: the revision that was read, its derived columns and its counts.
_Worked = dict[int, tuple[int, dict[str, Any], counting.Counted]]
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
    document: Json  # the match as it is stored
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
    sheet = recent.sheet_for(record, match)
    _store(record, match.to_json())
    recent.keep(record, match, sheet)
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


def _behind(club_id: int) -> tuple[ColumnElement[bool], ...]:
    return MatchRecord.club_id == club_id, MatchRecord.derivation < DERIVATION


def catch_up_briefly(club_id: int) -> Progress | None:
    """How far it has got, unless it is done. Only one caller works, however many are waiting."""

    def count(*conditions: ColumnElement[bool]) -> int:
        return db.session.scalar(select(func.count(MatchRecord.id)).where(*conditions)) or 0

    if not count(*_behind(club_id)):
        return None
    with try_locks([f"catching up {club_id}"]) as is_ours:
        if is_ours:
            catch_up(club_id, until=time.monotonic() + BRIEFLY_S)
    left, total = count(*_behind(club_id)), count(MatchRecord.club_id == club_id)
    return Progress("Recounting", total - left, total, can_stop=True) if left else None


def catch_up(club_id: int, until: float = math.inf) -> None:
    """Rebuild what an older release derived, in short transactions that let bids in between."""

    def work_out(ids: Sequence[int]) -> Iterator[_Worked]:
        for step in slices(ids, 5):
            worked: _Worked = {}
            for record in db.session.scalars(select(MatchRecord).where(MatchRecord.id.in_(step))):
                match = parse_match(record.document)
                sheet = score(match)
                counts = state_of(sheet) == "finished" and record.deleted_at is None
                seated = counting.seated_in(record.id) if counts else {}
                counted = counting.count(match, sheet, seated)
                worked[record.id] = record.revision, derived(match, sheet), counted
            yield worked
            if time.monotonic() >= until:
                return

    def store(worked: _Worked) -> None:
        lock_club(club_id)
        for record in lock_records(MatchRecord.id.in_(worked)):
            revision, columns, counted = worked[record.id]
            if record.revision == revision and record.derivation < DERIVATION:
                counting.uncount_match(record.id)
                _set(record, columns)
                counting.add_counts(record, counted)

    while ids := db.session.scalars(select(MatchRecord.id).where(*_behind(club_id))).all():
        in_short_writes(work_out(ids), store)
        if time.monotonic() >= until:
            return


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
        counting.add_counts(record, counting.count(match, sheet, counting.seated_in(record.id)))


def summary_of(record: MatchRecord) -> dict[str, Any]:
    """What a list shows. It does not wait for what an older release cached to be rebuilt."""
    if record.derivation >= DERIVATION:
        return record.summary
    match = parse_match(record.document)
    summary: dict[str, Any] = derived(match, score(match))["summary"]
    return summary


def derive(record: MatchRecord, match: Match, sheet: Sheet) -> None:
    _set(record, derived(match, sheet))


def _set(record: MatchRecord, columns: dict[str, Any]) -> None:
    for name, value in columns.items():
        setattr(record, name, value)


def derived(match: Match, sheet: Sheet) -> dict[str, Any]:
    """The columns that are cached for lists."""
    state = state_of(sheet)
    has_stakes = match.rules.stakes.cents and state == "finished"
    in_play = hand_in_play(match, sheet)
    return {
        "played_at": datetime.fromisoformat(str(match.played_at)),
        "state": state,
        "rules_name": match.rules.name,
        "derivation": DERIVATION,
        "summary": {
            "players": list(match.players),
            "sides": match.side_names,
            "totals": list(sheet.totals),
            "winner": sheet.result and sheet.result.winner,
            "reason": sheet.result and sheet.result.reason,
            "hands": sum(hand.state == "scored" for hand in sheet.hands),
            "hand_in_play": in_play and in_play.number,
            "place": match.place,
            "currency": match.rules.stakes.symbol if has_stakes else None,
            "nets": nets_by_seat(match, sheet) if has_stakes else None,
        },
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
        record.document,
    )
