"""The hands of the matches that a club had stored and finished when one of its matches began.

An earlier match that has changed since is taken as it then stood, by undoing its log. So nothing
that is played, corrected or imported afterwards alters what this gives.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import bindparam, func, select

from scorekeeper.scoring import Hand, ScoringError, parse_match, score
from scorekeeper.scoring.model import Json
from scorekeeper.scoring.rules import Rules
from scorekeeper.services.errors import NotFoundError
from scorekeeper.services.matches.finding import MatchRef
from scorekeeper.services.matches.stored import state_of, summary_of
from scorekeeper.store.database import db, rows
from scorekeeper.store.models import LogEntry, MatchRecord
from scorekeeper.store.short_writes import slices

MOST_MATCHES = 100
LONGEST_MATCH = 100  # in hands. A longer one is unlike the rest, and slow to read
_DEALT_BY = ("players", "sides", "tricks")
_SCORED_FIELDS = ("rules", "start", "ended", "carried_on", "waived_minimum")

_FIRST_CHANGE = (
    select(LogEntry.at)
    .where(LogEntry.match_id == MatchRecord.id)
    .order_by(LogEntry.id)
    .limit(1)
    .scalar_subquery()
)
_TIMES = select(MatchRecord.played_at, func.coalesce(_FIRST_CHANGE, MatchRecord.updated_at)).where(
    MatchRecord.id == bindparam("id")
)
# Whatever their state, since that can change, and would then change which are the latest.
_LATEST = (
    select(MatchRecord.id, MatchRecord.watch_token)
    .where(
        MatchRecord.club_id == bindparam("club"),
        MatchRecord.deleted_at.is_(None),
        MatchRecord.played_at <= bindparam("began"),
        MatchRecord.id < bindparam("id"),
    )
    .order_by(MatchRecord.played_at.desc(), MatchRecord.id.desc())
    .limit(MOST_MATCHES)
)


@dataclass(frozen=True, slots=True)
class Earlier:
    began: datetime
    ids: tuple[int, ...]  # the latest first
    tokens: tuple[str, ...]  # unlike an id, never another match's after a restore


def earlier_matches(ref: MatchRef) -> Earlier:
    if not (times := rows(_TIMES, id=ref.id).first()):
        raise NotFoundError
    began = min(times)  # its date may have been set in the future
    found = rows(_LATEST, club=ref.club_id, began=began, id=ref.id).all()
    return Earlier(began, tuple(row[0] for row in found), tuple(row[1] for row in found))


def earlier_hands(earlier: Earlier, rules: Rules) -> Iterator[Hand]:
    """The scored hands of those that were dealt and bid as under ``rules``. It reads as it goes."""
    for ids in slices(earlier.ids, 20):
        found = db.session.scalars(select(MatchRecord).where(MatchRecord.id.in_(ids)))
        records, changes = {row.id: row for row in found}, _changes_since(earlier.began, ids)
        for record in filter(None, map(records.get, ids)):
            if record.id in changes:
                document, scored = _as_it_stood(record.document, changes[record.id])
            else:
                document = record.document
                scored = summary_of(record)["hands"] if record.state == "finished" else 0
            if 0 < scored <= LONGEST_MATCH and _is_played_alike(document["rules"], rules):
                counted = [hand for hand in document["hands"] if not hand.get("void")][:scored]
                yield from map(Hand.model_validate, counted)


def _is_played_alike(stored: Json, rules: Rules) -> bool:
    table = all(stored["table"][key] == getattr(rules.table, key) for key in _DEALT_BY)
    return table and stored["bidding"].get("forced", "none") == rules.bidding.forced


def _changes_since(began: datetime, ids: Sequence[int]) -> dict[int, list[Any]]:
    """By match, the latest first."""
    entries = select(LogEntry.match_id, LogEntry.hand, LogEntry.field, LogEntry.before).where(
        LogEntry.match_id.in_(ids),
        LogEntry.at > began,
        LogEntry.hand.is_not(None) | LogEntry.field.in_(_SCORED_FIELDS),
    )
    changes: dict[int, list[Any]] = {}
    for entry in db.session.execute(entries.order_by(LogEntry.id.desc())):
        changes.setdefault(entry.match_id, []).append(entry)
    return changes


def _as_it_stood(document: Json, changes: Sequence[Any]) -> tuple[Json, int]:
    """Its file before these changes, and how many hands were scored if it was then finished."""
    hands = list(document["hands"])
    document = document | {"hands": hands}
    for change in changes:
        if change.hand is None:
            document[change.field] = change.before
        elif change.before is None:
            del hands[change.hand - 1 :]
        else:
            hands[change.hand - 1 : change.hand] = [change.before]
    if not 0 < len(hands) <= 2 * LONGEST_MATCH:
        return document, 0
    try:
        match = parse_match({key: value for key, value in document.items() if value is not None})
    except ScoringError:  # an archive's log is whatever the archive says
        return document, 0
    sheet = score(match)
    scored = sum(row.state == "scored" for row in sheet.hands)
    return match.to_json(), scored if state_of(sheet) == "finished" else 0
