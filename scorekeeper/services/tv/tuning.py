"""What a TV link shows now."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import Row, bindparam, select, union_all, update

from scorekeeper.scoring.names import is_placeholder
from scorekeeper.services import codes
from scorekeeper.services.errors import NotFoundError
from scorekeeper.services.matches import MatchRef
from scorekeeper.services.tv.choosing import FORGOTTEN_AFTER, Candidate, choose
from scorekeeper.store.database import db, rows, writing
from scorekeeper.store.models import LogEntry, MatchRecord, TvLink, now

_MOST_TABLES = 20
_SAVED_WITHIN = timedelta(minutes=1)

_LINK = select(TvLink.club_id, TvLink.match_id, TvLink.chosen_at).where(
    TvLink.code == bindparam("code")
)
# Not ``updated_at``, which an import or a player's new name also moves.
_LAST_PLAY = (
    select(LogEntry.at)
    .where(LogEntry.match_id == MatchRecord.id)
    .where(LogEntry.hand.is_not(None) | (LogEntry.field == "ended") | (LogEntry.field == "clock"))
    .order_by(LogEntry.id.desc())
    .limit(1)
    .scalar_subquery()
)
_KEPT = select(
    MatchRecord.id,
    MatchRecord.public_id,
    MatchRecord.revision,
    MatchRecord.rematch_of_id,
    MatchRecord.state,
    MatchRecord.summary,
    MatchRecord.played_at,
    MatchRecord.updated_at,
    _LAST_PLAY.label("last_play"),
).where(MatchRecord.club_id == bindparam("club"), MatchRecord.deleted_at.is_(None))
_SHOWN = _KEPT.where(MatchRecord.id == bindparam("shown"))
_LATEST = _KEPT.order_by(MatchRecord.played_at.desc(), MatchRecord.id.desc()).limit(1)
_IN_PLAY = (
    _KEPT.where(MatchRecord.state == "playing", MatchRecord.updated_at > bindparam("since"))
    .order_by(MatchRecord.updated_at.desc())
    .limit(_MOST_TABLES)
)
_CANDIDATES = union_all(*(select(each.subquery()) for each in (_SHOWN, _LATEST, _IN_PLAY)))


@dataclass(frozen=True, slots=True)
class Showing:
    code: str
    ref: MatchRef | None
    revision: str  # moves whenever the screen should, and tells nothing of the match
    is_switch: bool  # the link does not yet remember this match

    @property
    def match_id(self) -> int | None:
        return self.ref.id if self.ref else None


def tune_in(typed_code: str) -> Showing:
    """As ``peek``, and the link remembers the answer. It writes only when the match changes."""
    showing = peek(codes.read_tv_code(typed_code))
    if showing is None:
        raise NotFoundError
    if not showing.is_switch:
        return showing
    with writing():
        # Again, under the lock: a member or another screen may have moved it meanwhile.
        link = TvLink.code == showing.code
        db.session.execute(select(TvLink.club_id).where(link).with_for_update())
        if (showing := peek(showing.code)) is None:
            raise NotFoundError
        if showing.is_switch:
            moved = update(TvLink).where(link).values(match_id=showing.match_id, chosen_at=None)
            db.session.execute(moved)
    return replace(showing, is_switch=False)


def peek(code: str) -> Showing | None:
    """None if there is no such link."""
    if (link := rows(_LINK, code=code).first()) is None:
        return None
    club_id, shown_id, chosen_at = link
    moment = now()
    listed = rows(_CANDIDATES, club=club_id, shown=shown_id, since=moment - FORGOTTEN_AFTER)
    found = {row.id: row for row in listed}
    others = [_candidate(row) for row in found.values() if row.id != shown_id]
    shown = _candidate(found[shown_id], chosen_at) if shown_id in found else None
    if (chosen := choose(shown, others, moment)) is None:
        return Showing(code, None, "none", shown_id is not None)
    row = found[chosen.id]
    ref = MatchRef(row.id, club_id, row.public_id, row.revision, None)
    revision = codes.digest(f"{code} {row.id} {row.revision} {row.updated_at}")[:16]
    return Showing(code, ref, revision, row.id != shown_id)


def _candidate(row: Row[Any], chosen_at: datetime | None = None) -> Candidate:
    # With no play in its log, a match is either newly started or brought in from another day.
    is_new = row.updated_at - row.played_at < _SAVED_WITHIN
    active_at = row.last_play or (row.updated_at if is_new else row.played_at)
    return Candidate(
        id=row.id,
        started_at=row.played_at,
        active_at=max(active_at, chosen_at or active_at),
        is_over=row.state != "playing",
        has_entries=bool(row.last_play or row.summary["hands"] or chosen_at),
        rematch_of=row.rematch_of_id,
        players=frozenset(name for name in row.summary["players"] if not is_placeholder(name)),
    )
