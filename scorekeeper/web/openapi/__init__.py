"""The OpenAPI document. Who may make each call is read from the view that answers it."""

import re
from typing import Any

from flask import Flask

from scorekeeper.scoring.model import Json
from scorekeeper.web.clubs import NewClub
from scorekeeper.web.core.access import COOKIE, SAFE_METHODS, Access
from scorekeeper.web.core.api import PREFIX
from scorekeeper.web.openapi.calls import CALLS, PARAMETERS, Call
from scorekeeper.web.openapi.schemas import Schemas
from scorekeeper.web.openapi.shapes import Error

_MEANINGS = {
    200: "Done.",
    201: "Made, or it was there already.",
    204: "Done, with nothing to say.",
    400: "The body is not JSON, or a browser’s CSRF token is missing or stale.",
    401: "The token is not valid, or the browser is in no club.",
    403: "This server is not taking new clubs.",
    404: "It does not exist, or belongs to another club.",
    409: "Someone else changed the same thing. Nothing was overwritten.",
    413: "The body is too large.",
    422: "Refused, and nothing was changed.",
    429: "Too many from this address. Wait for the seconds in Retry-After.",
    503: "The database cannot be used. Send it again later, under the same id.",
}
_SECURITY = {
    "token": {"type": "http", "scheme": "bearer", "description": "A club’s API token."},
    "device": {"type": "apiKey", "in": "cookie", "name": COOKIE},
    "csrf": {"type": "apiKey", "in": "header", "name": "X-CSRFToken"},
}
_PATH_PARAMETER = re.compile(r"\{(\w+)\}")


def describe(app: Flask) -> Json:
    schemas, routes = Schemas(), app.url_map.bind("")
    paths: Json = {}
    for tag, calls in CALLS.items():
        for line, call in calls.items():
            method, path = line.split()
            # "json" happens to be a good value for every parameter.
            endpoint, _ = routes.match(PREFIX + _PATH_PARAMETER.sub("json", path), method)
            access = app.view_functions[endpoint].__dict__["access"]
            operation = _operation(call, method, path, access, schemas)
            paths.setdefault(PREFIX + path, {})[method.lower()] = {"tags": [tag]} | operation
    return {
        "openapi": "3.1.0",
        "info": {
            "title": "Scorekeeper",
            "version": "1",
            "description": "Scores for Spades. Answers may gain keys, so ignore unknown ones.",
        },
        "tags": [{"name": tag} for tag in CALLS],
        "paths": paths,
        "components": {"schemas": schemas.named(), "securitySchemes": _SECURITY},
    }


def _operation(call: Call, method: str, path: str, access: Access, schemas: Schemas) -> Json:
    is_write = method not in SAFE_METHODS
    reads_identity = access not in (Access.NOTHING, Access.WATCH)
    applies = {
        400: is_write,
        401: reads_identity,
        404: access is not Access.NOTHING,
        413: is_write,
        422: is_write or call.query,
        503: is_write or access is not Access.NOTHING,
    }
    refusals = {status: Error for status, does in applies.items() if does} | dict(call.refusals)
    security: list[Json] = []
    if access in (Access.CLUB, Access.MATCH) or (reads_identity and is_write):
        security = [{"token": []}, {"device": [], "csrf": []} if is_write else {"device": []}]
    query = (*call.query, "club") if security else call.query
    operation = {
        "operationId": call.name,
        "summary": call.summary,
        "security": security,
        "parameters": [_parameter(name, "path") for name in _PATH_PARAMETER.findall(path)]
        + [_parameter(name, "query") for name in query],
        "responses": {
            str(status): {"description": _MEANINGS[status]} | _content(shape, schemas)
            for status, shape in ({call.status: call.gives} | refusals).items()
        },
    }
    if call.takes:
        body = {"required": call.takes is not NewClub} | _content(call.takes, schemas)
        return operation | {"requestBody": body}
    return operation


def _parameter(name: str, place: str) -> Json:
    description, schema = PARAMETERS[name]
    where = {"name": name, "in": place, "required": place == "path"}
    return where | {"description": description, "schema": schema}


def _content(shape: Any, schemas: Schemas) -> Json:
    if shape is None:
        return {}
    if isinstance(shape, tuple):
        return {"content": {media_type: {} for media_type in shape}}
    return {"content": {"application/json": {"schema": schemas.of(shape)}}}
