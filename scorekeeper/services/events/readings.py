"""What an event needs of each of its matches. Only those saved since the last look are read."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property, lru_cache

from sqlalchemy import String, bindparam, cast, select

from scorekeeper.pairing.facts import Result
from scorekeeper.pairing.running.advancing import Report
from scorekeeper.scoring.match import Hand
from scorekeeper.scoring.model import Json
from scorekeeper.store.database import rows
from scorekeeper.store.models import EventMatch, MatchRecord

# A rollback or a restored backup counts the same revisions again, but not at the same times.
_VERSIONS = (
    select(
        MatchRecord.public_id,
        MatchRecord.id,
        MatchRecord.revision,
        cast(MatchRecord.updated_at, String),
    )
    .join(EventMatch, EventMatch.match_id == MatchRecord.id)
    .where(EventMatch.event_id == bindparam("event"), MatchRecord.deleted_at.is_(None))
)
_NAMED = MatchRecord.id.in_(bindparam("ids", expanding=True))
_SUMMARIES = select(
    *_VERSIONS.selected_columns, MatchRecord.state, MatchRecord.summary, MatchRecord.updated_at
).where(_NAMED, MatchRecord.deleted_at.is_(None))
_HANDS = select(MatchRecord.id, MatchRecord.document["hands"]).where(_NAMED)

_Version = tuple[str, int, int, str]


@dataclass(frozen=True)
class Reading:
    """With the sides in the match's own order. Threads share it, so nothing in it may change."""

    players: list[str]
    sides: list[str]
    totals: list[int]
    hands: int
    updated_at: datetime
    report: Report | None  # None if it is abandoned or level

    @cached_property
    def sign(self) -> str:
        """What the match shows, which leaves out when it was saved."""
        result = self.report and self.report.result
        state = (result.verdict, result.how) if result else self.report and self.report.started
        return repr((self.players, self.sides, self.totals, self.hands, state))


def read(event_id: int) -> dict[str, Reading]:
    """By match, without the deleted."""
    memory = _memory(event_id)
    known = memory[0]
    versions = [
        (key, row, count, at) for key, row, count, at in rows(_VERSIONS, event=event_id).all()
    ]
    found = {each: known[each] for each in versions if each in known}
    if unread := [each[1] for each in versions if each not in known]:
        found |= _read_afresh(unread)
    memory[0] = found
    return {version[0]: reading for version, reading in found.items()}


@lru_cache(maxsize=16)
def _memory(_event_id: int) -> list[dict[_Version, Reading]]:
    """One slot. Its dictionary is replaced and never changed."""
    return [{}]


def _read_afresh(ids: Sequence[int]) -> dict[_Version, Reading]:
    found = rows(_SUMMARIES, ids=ids).all()
    # Only where there is no score yet does it take the document to tell if there is an entry.
    unscored = [
        row.id
        for row in found
        if row.state == "playing" and not (row.summary["hands"] or any(row.summary["totals"]))
    ]
    sheets = rows(_HANDS, ids=unscored) if unscored else ()
    blank = {key for key, hands in sheets if not any(map(_has_entry, hands))}
    return {
        (public_id, key, revision, at): Reading(
            summary["players"],
            summary["sides"],
            summary["totals"],
            summary["hands"],
            updated_at,
            Report(started=key not in blank) if state == "playing" else _finished(summary),
        )
        for public_id, key, revision, at, state, summary, updated_at in found
    }


def _finished(summary: Json) -> Report | None:
    if summary["winner"] is None:
        return None
    is_forfeit = summary["reason"] == "forfeit"
    result = Result(
        scores=[0, 0] if is_forfeit and not summary["hands"] else summary["totals"],
        verdict=summary["winner"],
        how="played" if summary["hands"] else "forfeit" if is_forfeit else "typed",
    )
    return Report(True, result)


def _has_entry(stored: Json) -> bool:
    hand = Hand.model_validate(stored)
    return hand.is_begun or bool(hand.penalties or hand.adjustments)
