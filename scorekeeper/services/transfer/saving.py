"""Saving an import: all of its files, or none."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from scorekeeper.files.archive import Archive
from scorekeeper.services.clubs import Visitor, admit, new_club_checks
from scorekeeper.services.errors import RefusedError
from scorekeeper.services.matches import Prepared, Staging, StoredMatch, all_or_nothing, prepare
from scorekeeper.services.progress import report
from scorekeeper.services.transfer.archives import Restoration, stage_archive
from scorekeeper.services.transfer.previews import FilePreview, MatchPreview
from scorekeeper.services.transfer.repeats import look_for
from scorekeeper.services.transfer.restoring import Rest


@dataclass(frozen=True, slots=True)
class Imported:
    matches: list[StoredMatch]  # from match files and spreadsheets
    restorations: list[Restoration]


def save_import(visitor: Visitor, previews: Sequence[FilePreview]) -> tuple[Visitor, Imported]:
    """Save into the visitor's current club, making one if they have none."""
    if not all(preview.is_sound for preview in previews):
        raise RefusedError(
            "bad_files", "Some of these files cannot be imported, so nothing was saved."
        )
    if visitor.club is None:
        for check in new_club_checks:
            check()
    archives = [Archive(each.upload.content) for each in previews if each.restoration]
    matches = [match for preview in previews for match in preview.matches if match.is_added]

    def save(staging: Staging) -> tuple[Visitor, Imported]:
        restorations, rests = [], list[Rest]()
        for archive in archives:
            restoration, rest = stage_archive(staging, archive, rests)
            restorations.append(restoration)
            rests.append(rest)
        imported = Imported(_stage_matches(staging, matches), restorations)
        with staging.revealing(visitor.name) as club:
            for rest in rests:
                rest.add_to(club)
            return visitor if visitor.club else admit(visitor, club), imported

    return all_or_nothing(visitor.club.id if visitor.club else None, save)


def _stage_matches(staging: Staging, matches: Sequence[MatchPreview]) -> list[StoredMatch]:
    stored: list[StoredMatch] = []

    def steps() -> Iterator[tuple[MatchPreview, Prepared]]:
        for done, each in enumerate(matches):
            report("Saving matches", done, len(matches))
            yield each, prepare(each.match)

    def write(step: tuple[MatchPreview, Prepared]) -> None:
        each, prepared = step
        # Asked again under the lock, as Save may be pressed twice.
        own = {match.id for match in stored}
        is_repeat, is_id_taken = look_for(staging.club_id, each.reading, each.match, own)
        if each.answers.again or not is_repeat:
            if is_id_taken:
                prepared = prepare(each.match.model_copy(update={"id": None}))
            stored.extend(staging.add_matches([prepared]))

    staging.write(steps(), write)
    return stored
