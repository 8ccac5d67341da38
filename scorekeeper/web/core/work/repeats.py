"""A form that is sent again while it is still at work gets the first sending's answer."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from threading import Lock

from flask import Response, request, session

from scorekeeper.web.core.api import is_api_request


@dataclass
class Sendings:
    """Of one form. Its sender's requests run one at a time, so each sees what the last left."""

    _redirect: list[tuple[str, str]] = field(default_factory=list)

    def earlier_answer(self) -> Response | None:
        """With its cookies, since the browser has stopped listening to the first."""
        return Response(status=303, headers=self._redirect) if self._redirect else None

    def note(self, answer: Response) -> None:
        # Any other answer changed nothing, so a repeat may as well run.
        if answer.status_code == 303:
            self._redirect = [
                (name, value) for name, value in answer.headers if name in _OF_A_REDIRECT
            ]


_OF_A_REDIRECT = ("Location", "Set-Cookie")
_lock = Lock()
_at_work: dict[bytes, tuple[Sendings, int]] = {}


@contextmanager
def sendings_of_form() -> Iterator[Sendings]:
    if request.method != "POST" or is_api_request() or "csrf_token" not in session:
        yield Sendings()
        return
    key = _fingerprint()
    with _lock:
        sendings, count = _at_work.get(key, (Sendings(), 0))
        _at_work[key] = sendings, count + 1
    try:
        yield sendings
    finally:
        with _lock:
            _, count = _at_work.pop(key)
            if count > 1:
                _at_work[key] = sendings, count - 1


def _fingerprint() -> bytes:
    digest = hashlib.sha256()

    def add(*texts: str) -> None:
        for text in texts:
            digest.update(f"{len(text)}:{text}".encode(errors="replace"))

    add(session["csrf_token"], request.full_path)
    for name, value in request.form.items(multi=True):
        add(name, value)
    for name, file in request.files.items(multi=True):
        content = hashlib.file_digest(file.stream, "sha256")  # type: ignore[call-overload]
        add(name, file.filename or "", content.hexdigest())
        file.seek(0)
    return digest.digest()
