"""Imports cost far more than anything else, so each is admitted before its body is read."""

import math
from threading import BoundedSemaphore

from flask import Flask, current_app, g, request
from werkzeug.exceptions import TooManyRequests

from scorekeeper.files.limits import MEGABYTE
from scorekeeper.services.clubs import Visitor
from scorekeeper.web.core.guards.new_clubs import refuse_if_nowhere_to_save
from scorekeeper.web.core.guards.rate_limits import UPLOADED_MEGABYTES

LARGE_BYTES = 100_000
LARGE_AT_ONCE = 2  # in one process, which leaves it threads and memory for play


def admit_upload(sender: Visitor) -> None:
    """An upload is a write to any route that has raised the limit on its body."""
    most = request.max_content_length or 0
    if most <= current_app.config["MAX_CONTENT_LENGTH"]:
        return
    refuse_if_nowhere_to_save(sender)
    is_streamed = request.content_length is None and "Transfer-Encoding" in request.headers
    size = most if is_streamed else min(request.content_length or 0, most)
    if size > LARGE_BYTES:
        slots = current_app.extensions["upload_slots"]
        if not slots.acquire(blocking=False):
            busy = "The server is busy with other imports. Try again in a minute."
            raise TooManyRequests(busy, retry_after=60)
        g.upload_slot = slots
    UPLOADED_MEGABYTES.spend(math.ceil(size / MEGABYTE) or 1)


def init_app(app: Flask) -> None:
    app.extensions["upload_slots"] = BoundedSemaphore(LARGE_AT_ONCE)

    @app.teardown_request
    def free_slot(_error: BaseException | None) -> None:
        if slots := g.pop("upload_slot", None):
            slots.release()
