"""Deleting a match, restoring it, and erasing it for good."""

from collections.abc import Sequence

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
from scorekeeper.store.short_writes import in_short_writes, slices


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
    with writing():
        lock_club(club_id)
        same = select(MatchRecord.id).filter_by(club_id=club_id, public_id=public_id)
        is_erased = _erase(club_id, db.session.scalars(same).all())
    if not is_erased:
        raise GoneError("That match is not among the deleted. It may be restored or erased by now.")


def erase_expired(club_id: int) -> None:
    expired = MatchRecord.deleted_at < now() - KEPT_FOR
    ids = db.session.scalars(select(MatchRecord.id).where(*deleted_in(club_id), expired)).all()
    in_short_writes(slices(ids, 20), lambda step: _erase(club_id, step, expired))


def deleted_in(club_id: int) -> tuple[ColumnElement[bool], ...]:
    return MatchRecord.club_id == club_id, MatchRecord.deleted_at.is_not(None)


def _erase(club_id: int, ids: Sequence[int], *only: ColumnElement[bool]) -> bool:
    lock_club(club_id)
    facts = MatchRecord.id, MatchRecord.public_id, MatchRecord.club_id, MatchRecord.deleted_at
    # Sifted here, as SQLite would otherwise walk all of the club's deleted matches.
    found = db.session.execute(select(*facts).where(MatchRecord.id.in_(ids), *only))
    doomed = {row.id: row.public_id for row in found if row.club_id == club_id and row.deleted_at}
    players = set(db.session.scalars(select(Seat.player_id).where(Seat.match_id.in_(doomed))))
    db.session.execute(delete(MatchRecord).where(MatchRecord.id.in_(doomed)))
    note_departures(club_id, list(doomed.values()))
    drop_unseated(players)
    return bool(doomed)
