"""Requests that no browser sends, and for which not even the error page could be drawn."""

from urllib.parse import urlsplit

from flask import Flask, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import BadHost


def init_app(app: Flask) -> None:
    app.before_request(_refuse_garbled)


def _refuse_garbled() -> ResponseReturnValue | None:
    if isinstance(request.routing_exception, BadHost) or not _is_readable():
        sentence = "The address or the headers of this request cannot be read."
        return {"error": sentence, "code": "bad_request"}, 400
    return None


def _is_readable() -> bool:
    """Each of these raises later, deep in a library, if it raises here."""
    try:
        request.query_string.decode()
        if "xn--" in request.host.lower():
            urlsplit(request.host_url)
        if request.method != "GET" and request.referrer:
            _ = urlsplit(request.referrer).port
    except ValueError:
        return False
    return True
