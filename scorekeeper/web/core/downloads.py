"""Files on their way out, the same for pages and the API."""

from collections.abc import Callable
from contextlib import ExitStack
from tempfile import TemporaryFile
from typing import IO

from flask import Response, request
from werkzeug.wsgi import wrap_file

from scorekeeper.files.writing import Download


def send_download(download: Download) -> Response:
    return as_attachment(Response(download.content, mimetype=download.media_type), download.name)


def send_written(write: Callable[[IO[bytes]], None], name: str, media_type: str) -> Response:
    """Written out in full first, so that a failure is an error and never half a file."""
    with ExitStack() as on_failure:
        file = on_failure.enter_context(TemporaryFile())
        write(file)
        on_failure.pop_all()
    size = file.tell()
    file.seek(0)
    response = Response(
        wrap_file(request.environ, file), mimetype=media_type, direct_passthrough=True
    )
    response.content_length = size
    return as_attachment(response, name)


def as_attachment(response: Response, name: str) -> Response:
    response.headers.set("Content-Disposition", "attachment", filename=name)
    return response
