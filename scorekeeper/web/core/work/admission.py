"""Giving a heavy request its place, and keeping its body for the worker."""

import shutil
from io import BytesIO
from typing import IO
from urllib.parse import urlencode

from flask import Flask, current_app, g, request

from scorekeeper.services.clubs import Visitor
from scorekeeper.services.health import release_database
from scorekeeper.web.core.work.pipe import CHUNK, IN_WORKER, new_spool
from scorekeeper.web.core.work.places import Place, Places


def is_in_worker() -> bool:
    return IN_WORKER in request.environ


def places() -> Places:
    shared: Places = current_app.extensions["work_places"]
    return shared


def take_place(sender: Visitor) -> Place:
    """Held until the request ends. Asking again gives the same one."""
    if "work_place" not in g:
        g.work_place = places().take(sender.club.public_id if sender.club else _address())
    place: Place = g.work_place
    return place


def keep_upload() -> None:
    """Call before anything reads the body."""
    release_database()
    g.upload = new_spool()
    shutil.copyfileobj(request.stream, g.upload, CHUNK)
    g.upload.seek(0)
    request.stream = g.upload


def is_upload() -> bool:
    return "upload" in g


def request_to_pass_on() -> tuple[dict[str, str], IO[bytes]]:
    environ = {name: value for name, value in request.environ.items() if type(value) is str}
    environ.pop("HTTP_TRANSFER_ENCODING", None)
    if is_upload():
        body = g.upload
        body.seek(0)
    else:
        body = BytesIO(urlencode(list(request.form.items(multi=True))).encode())
        environ["CONTENT_TYPE"] = "application/x-www-form-urlencoded"
    return environ, body


def init_app(app: Flask) -> None:
    app.extensions["work_places"] = Places()

    @app.teardown_request
    def leave(_error: BaseException | None) -> None:
        if place := g.pop("work_place", None):
            places().leave(place)
        if (upload := g.pop("upload", None)) is not None:
            upload.close()


def _address() -> str:
    return request.remote_addr or ""
