"""The import form. The preview carries the files back with it, so the server holds nothing."""

import base64
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass
from datetime import date

from flask import request

from scorekeeper.files import limits
from scorekeeper.scoring import Rules
from scorekeeper.scoring.model import clean_line
from scorekeeper.services.errors import RefusedError
from scorekeeper.services.transfer.imports import Answers, Upload

FATES = {
    "called": "The highest total won",
    "abandoned": "It was abandoned",
    "playing": "It is still being played",
}
TOO_LARGE = f"Those files are too large. Send at most {limits.megabytes(limits.ARCHIVE_BYTES)}."
_MOST_FIELDS = 5 * limits.FILES + 11 * limits.MATCHES


@dataclass(frozen=True, slots=True)
class UploadedFile:
    number: int  # names its fields, and stays the same when another file is left out
    upload: Upload
    rules_key: str

    @property
    def carried(self) -> str:
        return base64.b64encode(self.upload.content).decode()


def allow_uploads() -> None:
    """Call before anything parses the form. Base64 takes four bytes for every three."""
    request.max_content_length = limits.ARCHIVE_BYTES * 4 // 3 + 2 * limits.MEGABYTE
    request.max_form_memory_size = request.max_content_length
    request.max_form_parts = _MOST_FIELDS


def read_sent(offered: dict[str, Rules], usual: str) -> list[UploadedFile]:
    """The files just chosen, or those that come back from a preview with their answers."""

    def rules_key(field: str) -> str:
        return request.form[field] if request.form.get(field) in offered else usual

    chosen = [file for file in request.files.getlist("files") if file.filename]
    if len(chosen) > limits.FILES:
        raise RefusedError("too_many_files", f"Choose at most {limits.FILES} files at a time.")
    sent = []
    for number, file in enumerate(chosen):
        key = rules_key("rules")
        sent.append(
            UploadedFile(number, Upload(_name(file.filename), file.read(), offered[key]), key)
        )
    answers = _answers()
    for number in range(0 if chosen else limits.FILES):
        if f"content-{number}" in request.form and request.form.get("leave_out") != str(number):
            key, name = rules_key(f"rules-{number}"), _name(request.form.get(f"name-{number}"))
            sent.append(
                UploadedFile(
                    number, Upload(name, _carried(number), offered[key], answers[number]), key
                )
            )
    if sum(len(each.upload.content) for each in sent) > limits.ARCHIVE_BYTES:
        raise RefusedError("too_large", TOO_LARGE)
    return sent


def wants_saving(sent: list[UploadedFile]) -> bool:
    """Totals under rules that were chosen since the last preview have not been seen yet."""
    seen = all(request.form.get(f"seen-{each.number}") == each.rules_key for each in sent)
    return "save" in request.form and seen


def _name(written: str | None) -> str:
    return clean_line((written or "")[-200:]) or "A file"


def _carried(number: int) -> bytes:
    try:
        return base64.b64decode(request.form[f"content-{number}"], validate=True)
    except ValueError:
        raise RefusedError(
            "bad_files", "A file was damaged on its way back. Choose it again."
        ) from None


def _answers() -> dict[int, dict[int, Answers]]:
    form, answers = request.form, defaultdict[int, dict[int, Answers]](dict)
    for at in form.getlist("match"):
        with suppress(ValueError):
            file, match = map(int, at.split("-"))
            fate = form.get(f"fate-{at}", "")
            answers[file][match] = Answers(
                form.get(f"day-{at}", type=date.fromisoformat),
                [clean_line(name[:200]) for name in form.getlist(f"players-{at}")],
                fate if fate in FATES else "",
                f"again-{at}" in form,
                f"lend-{at}" in form,
            )
    return answers
