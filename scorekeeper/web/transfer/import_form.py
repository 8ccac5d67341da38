"""The import form. Files wait on the server, with the answers given on each page of the preview."""

import base64
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path

from flask import current_app, request, session
from pydantic import TypeAdapter

from scorekeeper.files import limits
from scorekeeper.scoring import Rules
from scorekeeper.scoring.model import clean_line
from scorekeeper.services.errors import RefusedError
from scorekeeper.services.transfer.held import Held, find_held, hold
from scorekeeper.services.transfer.imports import Answers, Upload
from scorekeeper.web.core.access import visitor

FATES = {
    "called": "The highest total won",
    "abandoned": "It was abandoned",
    "playing": "It is still being played",
}
TOO_LARGE = f"Those files are too large. Send at most {limits.megabytes(limits.ARCHIVE_BYTES)}."
_MOST_FIELDS = 5 * limits.FILES + 11 * limits.MATCHES
_MOST_SEATS = 6


@dataclass(frozen=True, slots=True)
class UploadedFile:
    number: int  # names its fields, and stays the same when another file is left out
    upload: Upload
    rules_key: str
    is_seen: bool  # it has been previewed under these rules


@dataclass
class _Notes:
    """What has been said about one file so far."""

    name: str
    rules_key: str = ""
    answers: dict[int, Answers] = field(default_factory=dict)


_NOTES = TypeAdapter(dict[int, _Notes])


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
        raise RefusedError("no_file", "Choose a file to import.")
    if sum(len(content) for _, content in files.values()) > limits.ARCHIVE_BYTES:
        raise RefusedError("too_large", TOO_LARGE)
    held = hold(data_folder(), owner, {number: content for number, (_, content) in files.items()})
    held.keep_notes(_NOTES.dump_json({number: _Notes(name) for number, (name, _) in files.items()}))
    return held


def read_sent(held: Held, offered: dict[str, Rules], usual: str) -> list[UploadedFile]:
    """The files still in the import, with this page's answers added to the earlier ones."""
    form, notes, sent = request.form, _NOTES.validate_json(held.notes()), []
    _add_answers(notes)
    # The page lists its files, so that after Back a file that was left out is in again.
    listed = form["kept"].split(",") if "kept" in form else map(str, notes)
    kept = set(listed) - set(form.get("leave_out", "").split(","))
    for number, noted in notes.items():
        if str(number) not in kept:
            continue
        seen = form.get(f"seen-{number}", noted.rules_key)
        asked = (form.get(f"rules-{number}"), noted.rules_key, form.get("rules"))
        key = noted.rules_key = next((each for each in asked if each in offered), None) or usual
        content, kept_at = held.content(number), held.reading_path(number)
        upload = Upload(noted.name, content, offered[key], noted.answers, kept_at)
        sent.append(UploadedFile(number, upload, key, seen == key))
    held.keep_notes(_NOTES.dump_json(notes))
    return sent


def wants_saving(sent: list[UploadedFile]) -> bool:
    """Totals under rules that were chosen since the last preview have not been seen yet."""
    return "save" in request.form and all(each.is_seen for each in sent)


def _name(written: str | None) -> str:
    return clean_line((written or "")[-200:]) or "A file"


def _chosen() -> dict[int, tuple[str, bytes]]:
    chosen = [file for file in request.files.getlist("files") if file.filename]
    if len(chosen) > limits.FILES:
        raise RefusedError("too_many_files", f"Choose at most {limits.FILES} files at a time.")
    return {number: (_name(file.filename), file.read()) for number, file in enumerate(chosen)}


def _carried() -> dict[int, tuple[str, bytes]]:
    """Earlier releases put the files inside the preview, and such a form may still be sent."""
    form = request.form
    try:
        return {
            number: (
                _name(form.get(f"name-{number}")),
                base64.b64decode(form[f"content-{number}"], validate=True),
            )
            for number in range(limits.FILES)
            if f"content-{number}" in form
        }
    except ValueError:
        raise RefusedError(
            "bad_files", "A file was damaged on its way back. Choose it again."
        ) from None


def _add_answers(notes: dict[int, _Notes]) -> None:
    form = request.form
    for at in form.getlist("match")[: limits.MATCHES]:
        with suppress(ValueError):
            file, match = map(int, at.split("-"))
            fate, names = form.get(f"fate-{at}", ""), form.getlist(f"players-{at}")
            if file in notes and match < limits.MATCHES:
                notes[file].answers[match] = Answers(
                    form.get(f"day-{at}", type=date.fromisoformat),
                    [clean_line(name[:200]) for name in names] if len(names) <= _MOST_SEATS else [],
                    fate if fate in FATES else "",
                    f"again-{at}" in form,
                    f"lend-{at}" in form,
                )
