"""Imports cost far more than anything else, so each is admitted before its body is read."""

import math

from flask import Flask, current_app, request

from scorekeeper.files.limits import MEGABYTE
from scorekeeper.services.clubs import Visitor
from scorekeeper.web.core.guards.new_clubs import refuse_if_nowhere_to_save
from scorekeeper.web.core.guards.rate_limits import UPLOADED_MEGABYTES
from scorekeeper.web.core.work import admission


def admit_upload(sender: Visitor) -> None:
    """An upload is a write to any route that has raised the limit on its body."""
    most = request.max_content_length or 0
    if most <= current_app.config["MAX_CONTENT_LENGTH"] or admission.is_in_worker():
        return
    refuse_if_nowhere_to_save(sender)
    admission.take_place(sender)
    is_streamed = request.content_length is None and "Transfer-Encoding" in request.headers
    size = most if is_streamed else min(request.content_length or 0, most)
    UPLOADED_MEGABYTES.spend(math.ceil(size / MEGABYTE) or 1)
    admission.keep_upload()


def init_app(app: Flask) -> None:
    admission.init_app(app)
