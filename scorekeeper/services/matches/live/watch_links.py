"""Replacing the link that lets anyone watch a match."""

from scorekeeper.services import codes
from scorekeeper.services.matches.finding import MatchRef
from scorekeeper.services.matches.log_writing import NewEntry, write_log
from scorekeeper.services.matches.stored import StoredMatch, lock_record, read_record
from scorekeeper.store.database import writing


def replace_watch_link(ref: MatchRef, device_name: str) -> StoredMatch:
    with writing():
        record = lock_record(ref.id)
        record.watch_token = codes.new_link_token()
        # The other phones at the table fetch the new link when they see a new revision.
        record.revision += 1
        write_log([NewEntry(match_id=record.id, device_name=device_name, field="watch_link")])
        return read_record(record)
