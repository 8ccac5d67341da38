"""Files on their way out, the same for pages and the API."""

from flask import Response

from scorekeeper.files.writing import Download


def send_download(download: Download) -> Response:
    return as_attachment(Response(download.content, mimetype=download.media_type), download.name)


def as_attachment(response: Response, name: str) -> Response:
    response.headers.set("Content-Disposition", "attachment", filename=name)
    return response
