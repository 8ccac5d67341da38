"""Telling whether the server has lost what a phone's copy of a match holds, as after a restore."""

from collections.abc import Collection
from typing import Literal

from sqlalchemy import select

from scorekeeper.services.clubs import Visitor
from scorekeeper.store.database import db
from scorekeeper.store.models import Club, Departure, LogEntry, MatchRecord

Loss = Literal["changes", "match", "club"]


def find_loss(visitor: Visitor, club: str, public_id: str, last_change: str) -> Loss | None:
    """Revisions are counted again after a restore, so the log is what shows that one happened."""
    own = {each.public_id: each.id for each in visitor.clubs}
    if club not in own:
        return None if db.session.scalar(select(Club.id).filter_by(public_id=club)) else "club"
    match = select(MatchRecord.id, MatchRecord.deleted_at).filter_by(public_id=public_id)
    found = db.session.execute(match.filter_by(club_id=own[club])).first()
    if found is None:
        return None if db.session.get(Departure, (own[club], public_id)) else "match"
    logged = select(LogEntry.id).filter_by(match_id=found.id, change_id=last_change)
    is_whole = found.deleted_at or not last_change or db.session.scalar(logged)
    return None if is_whole else "changes"


def note_departures(club_id: int, public_ids: Collection[str]) -> None:
    """Under the club's lock: these matches leave it on purpose."""
    same = select(Departure.public_id).where(Departure.public_id.in_(public_ids))
    noted = db.session.scalars(same.filter_by(club_id=club_id))
    db.session.add_all(
        Departure(club_id=club_id, public_id=each) for each in set(public_ids) - set(noted)
    )
