"""Replacing the link that lets anyone watch a match."""

from scorekeeper.services import codes
from scorekeeper.services.matches.finding import MatchRef
from scorekeeper.services.matches.stored import StoredMatch, lock_record, read_record
from scorekeeper.store.database import db, writing
from scorekeeper.store.models import LogEntry


def replace_watch_link(ref: MatchRef, device_name: str) -> StoredMatch:
    with writing():
        record = lock_record(ref.id)
        record.watch_token = codes.new_link_token()
        # The other phones at the table fetch the new link when they see a new revision.
        record.revision += 1
        db.session.add(
            LogEntry(
                match_id=record.id,
                change_id=codes.new_secret(),
                device_name=device_name,
                field="watch_link",
                before=None,
                after=None,
            )
        )
        return read_record(record)
