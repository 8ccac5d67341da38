"""Saving an import: all of its files, or none."""

from collections.abc import Sequence
from dataclasses import dataclass

from scorekeeper.files.archive import Archive
from scorekeeper.services.clubs import Visitor, create_club, lock_club
from scorekeeper.services.errors import RefusedError
from scorekeeper.services.matches import StoredMatch, add_record, write_record
from scorekeeper.services.transfer import imports
from scorekeeper.services.transfer.archives import Restoration, restore_archive
from scorekeeper.store.database import writing


@dataclass(frozen=True, slots=True)
class Imported:
    matches: list[StoredMatch]  # from match files and spreadsheets
    restorations: list[Restoration]


def save_import(
    visitor: Visitor, previews: Sequence[imports.FilePreview]
) -> tuple[Visitor, Imported]:
    """Save into the visitor's current club, making one if they have none."""
    look_for = getattr(imports, "look_for", None) or imports._look_for
    if not all(preview.is_sound for preview in previews):
        raise RefusedError(
            "bad_files", "Some of these files cannot be imported, so nothing was saved."
        )
    with writing():
        if visitor.club is None:
            visitor = create_club(visitor)
        club_id = lock_club(visitor.clubs[0].id).id
        archives = [Archive(each.upload.content) for each in previews if each.restoration]
        imported = Imported([], [restore_archive(club_id, archive) for archive in archives])
        for each in (match for preview in previews for match in preview.matches):
            # Asked again under the lock, as Save may be pressed twice.
            is_repeat, is_id_taken = look_for(club_id, each.found, each.match, each.sheet)
            if each.again or not (is_repeat or each.is_repeat):
                match = each.match.model_copy(update={"id": None}) if is_id_taken else each.match
                imported.matches.append(write_record(*add_record(club_id, match)))
        return visitor, imported
