"""Keeping entries that reach a table after it has moved on."""

import json
from collections.abc import Sequence

from sqlalchemy import select

from scorekeeper.pairing.facts import LateEntry
from scorekeeper.scoring import Change, Hand
from scorekeeper.scoring.model import Json, validate
from scorekeeper.services.errors import RefusedError
from scorekeeper.services.events.stored import Draft
from scorekeeper.services.events.table.locks import ENDINGS, is_play
from scorekeeper.store.database import db
from scorekeeper.store.models import LogEntry, MatchRecord

# Every reader of the event parses these, and one table must not crowd out the others.
MOST_AT_A_TABLE = 400
MOST_CHARACTERS_AT_A_TABLE = 100_000
MOST_CHARACTERS = 1_000_000


def keep(draft: Draft, match_id: str, table: int, changes: Sequence[Change]) -> None:
    """All or none. One that is kept or saved already is passed over, as is the clock's."""
    event = draft.event
    known = {each.change["id"] for each in event.late if each.match == match_id}
    known |= saved_ids(draft.record.club_id, match_id)
    for change in filter(is_play, changes):
        if change.id not in known:
            known.add(change.id)
            sent = _cleaned(change)
            event.late.append(LateEntry(match=match_id, table=table, change=sent, at=draft.now))
    own = [each for each in event.late if each.table == table]
    if (
        len(own) > MOST_AT_A_TABLE
        or _size(own) > MOST_CHARACTERS_AT_A_TABLE
        or _size(event.late) > MOST_CHARACTERS
    ):
        sentence = "The organiser has too many late entries to take more. Show them this phone."
        raise RefusedError("too_many_late", sentence)


def saved_ids(club_id: int, match_id: str) -> set[str]:
    logged = (
        select(LogEntry.change_id)
        .join(MatchRecord, MatchRecord.id == LogEntry.match_id)
        .where(MatchRecord.club_id == club_id, MatchRecord.public_id == match_id)
    )
    return set(db.session.scalars(logged))


def _cleaned(change: Change) -> Json:
    """Nothing is stored that a match could not hold."""
    if change.hand is None:
        was = change.was if change.was in ENDINGS else None
        return {"id": change.id, "field": change.field, "was": was, "now": change.now}
    was, now = (
        None if hand is None else validate(Hand, hand, "the hand").to_json()
        for hand in (change.was, change.now)
    )
    return {"id": change.id, "hand": change.hand, "was": was, "now": now}


def _size(entries: Sequence[LateEntry]) -> int:
    return len(json.dumps([each.change for each in entries]))
