"""A short cut for the commonest request by far: a member's browser polling its match.

Going through Flask is most of a poll's cost. Whatever is not plainly such a poll, and every
refusal, is left to the app, whose view gives the same answers.
"""

import gzip
import json
import re
from collections.abc import Iterable
from datetime import datetime
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask
from werkzeug.http import parse_accept_header, parse_cookie

from scorekeeper.scoring.parse import write_moment
from scorekeeper.services.matches.polls import Polled, poller
from scorekeeper.web.core.access import COOKIE
from scorekeeper.web.core.api import PREFIX
from scorekeeper.web.core.guards.headers import ALWAYS

_PATH = re.compile(rf"{PREFIX}/matches/([\w-]+)/revision", re.ASCII)
_QUERY = re.compile(r"known=([0-9]{1,9})")
_HEADERS = {"Content-Type": "application/json", "Vary": "Accept-Encoding", **ALWAYS}


def answer_polls_quickly(app: Flask) -> None:
    with app.app_context():
        poll = poller()
    if poll is None:
        return
    whole_app = app.wsgi_app

    def answer(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if (
            environ["REQUEST_METHOD"] == "GET"
            and "HTTP_AUTHORIZATION" not in environ
            and (path := _PATH.fullmatch(environ.get("PATH_INFO", "")))
            and (query := _QUERY.fullmatch(environ.get("QUERY_STRING", "")))
            and (secret := parse_cookie(environ).get(COOKIE))
            and (polled := poll(secret, path[1], int(query[1])))
        ):
            headers, body = _reply(polled, environ.get("HTTP_ACCEPT_ENCODING"))
            start_response("200 OK", [*headers.items(), ("Content-Length", str(len(body)))])
            return [body]
        return whole_app(environ, start_response)

    app.wsgi_app = answer  # type: ignore[method-assign]


def _reply(polled: Polled, encodings: str | None) -> tuple[dict[str, str], bytes]:
    fields = f'"revision":{polled.revision},"rematch":{json.dumps(polled.rematch)}'
    if polled.match_json is None:
        return _HEADERS, f"{{{fields}}}".encode()
    fields += f',"last_change":{json.dumps(polled.last_change)}'
    fields += f',"updated_at":"{write_moment(datetime.fromisoformat(polled.updated_at))}"'
    body = f'{{{fields},"match":{polled.match_json}}}'.encode()
    if parse_accept_header(encodings)["gzip"]:
        return _HEADERS | {"Content-Encoding": "gzip"}, gzip.compress(body, compresslevel=6)
    return _HEADERS, body
