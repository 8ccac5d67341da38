"""Deleting a match, restoring it, and erasing it for good."""

from sqlalchemy import ColumnElement, delete, select

from scorekeeper.scoring import parse_match
from scorekeeper.services.clubs import lock_club
from scorekeeper.services.errors import GoneError
from scorekeeper.services.matches.finding import MatchRef
from scorekeeper.services.matches.log_writing import NewEntry, write_log
from scorekeeper.services.matches.losses import note_departures
from scorekeeper.services.matches.seats import drop_unseated
from scorekeeper.services.matches.stored import lock_record, lock_records, write_record
from scorekeeper.services.retention import KEPT_FOR
from scorekeeper.store.database import db, writing
from scorekeeper.store.models import MatchRecord, Seat, now


def delete_match(ref: MatchRef, device_name: str) -> None:
    with writing():
        _set_deleted(lock_record(ref.id), True, device_name)


def restore_match(club_id: int, public_id: str, device_name: str) -> None:
    """Restoring a match that is not deleted does nothing, so a second tap is harmless."""
    erase_expired(club_id)
    with writing():
        lock_club(club_id)
        found = lock_records(MatchRecord.club_id == club_id, MatchRecord.public_id == public_id)
        if not found:
            raise GoneError("That match cannot be restored. It may have been erased for good.")
        if found[0].deleted_at:
            _set_deleted(found[0], False, device_name)


def _set_deleted(record: MatchRecord, deleted: bool, device_name: str) -> None:
    record.deleted_at = now() if deleted else None
    entry = NewEntry(
        match_id=record.id,
        device_name=device_name,
        field="deleted",
        before=not deleted,
        after=deleted,
    )
    write_log([entry])
    write_record(record, parse_match(record.document))


def erase_match(club_id: int, public_id: str) -> None:
    """Only a match that is already deleted can be erased."""
    if not _erase(club_id, MatchRecord.public_id == public_id):
        raise GoneError("That match is not among the deleted. It may be restored or erased by now.")


def erase_expired(club_id: int) -> None:
    expired = MatchRecord.deleted_at < now() - KEPT_FOR
    if db.session.scalar(select(MatchRecord.id).where(*deleted_in(club_id), expired).limit(1)):
        _erase(club_id, expired)


def deleted_in(club_id: int) -> tuple[ColumnElement[bool], ...]:
    return MatchRecord.club_id == club_id, MatchRecord.deleted_at.is_not(None)


def _erase(club_id: int, which: ColumnElement[bool]) -> bool:
    with writing():
        lock_club(club_id)
        doomed = select(MatchRecord.id).where(*deleted_in(club_id), which)
        players = set(db.session.scalars(select(Seat.player_id).where(Seat.match_id.in_(doomed))))
        erasing = delete(MatchRecord).where(*deleted_in(club_id), which)
        erased = db.session.scalars(erasing.returning(MatchRecord.public_id)).all()
        note_departures(club_id, erased)
        drop_unseated(players)
        return bool(erased)
