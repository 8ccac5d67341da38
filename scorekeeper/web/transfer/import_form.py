"""The import form. Files wait on the server, with the answers given on each page of the preview."""

import base64
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from flask import current_app, request, session
from pydantic import TypeAdapter

from scorekeeper.files import limits
from scorekeeper.files.guidance import Guidance
from scorekeeper.files.reading import join_sides
from scorekeeper.scoring import Rules
from scorekeeper.scoring.model import clean_line
from scorekeeper.services.errors import RefusedError
from scorekeeper.services.transfer.held import Held, find_held, hold
from scorekeeper.services.transfer.previews import FilePreview, Upload
from scorekeeper.web.core.access import visitor
from scorekeeper.web.transfer.import_notes import Notes, add_form

PASTED = "Pasted cells"
TOO_LARGE = f"Those files are too large. Send at most {limits.megabytes(limits.ARCHIVE_BYTES)}."
_MOST_FIELDS = 5 * limits.FILES + 20 * limits.MATCHES
_NOTES = TypeAdapter(dict[int, Notes])


@dataclass(frozen=True, slots=True)
class UploadedFile:
    number: int  # names its fields, and stays the same when another file is left out
    upload: Upload
    notes: Notes
    seen: tuple[str, str]  # the rules and the stamp of the notes that it was last shown with
    seen_repeats: Mapping[str, str] | None

    @property
    def is_seen(self) -> bool:
        return self.seen == (self.notes.shown_rules, self.notes.stamp)

    def has_news_of_repeats(self, preview: FilePreview) -> bool:
        """A typed name or day can make a match another version of one, or no longer a repeat."""
        before, now = self.seen_repeats, preview.repeats
        added = (each.key for each in preview.matches if each.is_added and not each.answers.again)
        return before is not None and any(
            before.get(key) != now.get(key) and before.get(key) != "version" for key in added
        )


def allow_uploads() -> None:
    """Call before anything parses the form. Base64 takes four bytes for every three."""
    request.max_content_length = limits.ARCHIVE_BYTES * 4 // 3 + 2 * limits.MEGABYTE
    request.max_form_memory_size = request.max_content_length
    request.max_form_parts = _MOST_FIELDS


def data_folder() -> Path:
    return Path(current_app.instance_path)


def receive() -> Held:
    """The upload that the form names, or else the one that it brings."""
    # The session's CSRF secret is all that tells apart browsers that are in no club yet.
    owner = f"token {visitor().device_id}" if visitor().is_token else session["csrf_token"]
    if "held" in request.form:
        return find_held(data_folder(), owner, request.form["held"])
    files = _chosen() or _carried()
    if not files:
        raise RefusedError("no_file", "Choose a file to import. Or paste its cells.")
    if sum(len(content) for _, content in files.values()) > limits.ARCHIVE_BYTES:
        raise RefusedError("too_large", TOO_LARGE)
    held = hold(data_folder(), owner, {number: content for number, (_, content) in files.items()})
    held.keep_notes(_NOTES.dump_json({number: notes for number, (notes, _) in files.items()}))
    return held


def read_notes(held: Held) -> dict[int, Notes]:
    return _NOTES.validate_json(held.notes())


def read_sent(
    held: Held, notes: dict[int, Notes], offered: dict[str, Rules], usual: str
) -> list[UploadedFile]:
    """The files still in the import, with this page's answers added to the earlier ones."""
    form, sent = request.form, []
    stamps = {number: noted.stamp for number, noted in notes.items()}
    add_form(notes)
    # The page lists its files, so that after Back a file that was left out is in again.
    listed = form["kept"].split(",") if "kept" in form else map(str, notes)
    kept = set(listed) - set(form.get("leave_out", "").split(","))
    for number, noted in notes.items():
        if str(number) not in kept:
            continue
        seen = (
            form.get(f"seen-{number}", noted.shown_rules or noted.rules_key),
            form.get(f"stamp-{number}", stamps[number]),
        )
        _settle_rules(noted, form.get(f"rules-{number}"), offered, usual)
        others = {key: rules for key, rules in offered.items() if key != noted.rules_key}
        guidance = Guidance(noted.cells, noted.replies, {} if noted.are_rules_chosen else others)
        file = noted.name, held.content(number), offered[noted.rules_key]
        upload = Upload(*file, noted.answers, held.reading_path(number), guidance, noted.left_out)
        sent.append(UploadedFile(number, upload, noted, seen, noted.shown_repeats))
    return sent


def keep_notes(
    held: Held,
    notes: dict[int, Notes],
    sent: Sequence[UploadedFile],
    previews: Sequence[FilePreview],
) -> None:
    """With what reading the files has added to them."""
    for each, preview in zip(sent, previews, strict=True):
        each.notes.replies = dict(preview.upload.guidance.answers)
        each.notes.shown_rules = preview.rules_key or each.notes.rules_key
        each.notes.shown_repeats = preview.repeats
    held.keep_notes(_NOTES.dump_json(notes))


def wants_saving(sent: list[UploadedFile], previews: Sequence[FilePreview]) -> bool:
    """New rules, corrections and answers give totals that have not been seen yet."""
    return "save" in request.form and all(
        each.is_seen and not each.has_news_of_repeats(preview)
        for each, preview in zip(sent, previews, strict=True)
    )


def _settle_rules(noted: Notes, asked: str | None, offered: dict[str, Rules], usual: str) -> None:
    if noted.rules_key not in offered:
        first = request.form.get("rules", "")
        noted.rules_key = first if first in offered else usual
    if asked in offered and asked != (noted.shown_rules or noted.rules_key):
        noted.rules_key, noted.are_rules_chosen = asked, True
    noted.are_rules_chosen |= noted.rules_key != usual


def _name(written: str | None) -> str:
    return clean_line((written or "")[-200:]) or "A file"


def _chosen() -> dict[int, tuple[Notes, bytes]]:
    chosen = [file for file in request.files.getlist("files") if file.filename]
    pasted = request.form.get("pasted", "")
    if len(chosen) + bool(pasted.strip()) > limits.FILES:
        raise RefusedError("too_many_files", f"Choose at most {limits.FILES} files at a time.")
    joined = join_sides([(_name(file.filename), file.read()) for file in chosen])
    files = [(Notes(_name(name)), content) for name, content, _ in joined]
    if pasted.strip():
        files.append((Notes(PASTED, is_pasted=True), pasted.encode()))
    return dict(enumerate(files))


def _carried() -> dict[int, tuple[Notes, bytes]]:
    """Earlier releases put the files inside the preview, and such a form may still be sent."""
    form = request.form
    try:
        return {
            number: (
                Notes(_name(form.get(f"name-{number}"))),
                base64.b64decode(form[f"content-{number}"], validate=True),
            )
            for number in range(limits.FILES)
            if f"content-{number}" in form
        }
    except ValueError:
        raise RefusedError(
            "bad_files", "A file was damaged on its way back. Choose it again."
        ) from None
