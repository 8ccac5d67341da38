"""What every call of the JSON API shares."""

from typing import Any

from flask import request
from werkzeug.exceptions import BadRequest

from scorekeeper.files.text import read_json
from scorekeeper.scoring import MalformedError

PREFIX = "/api/v1"


def is_api_request() -> bool:
    return request.path.startswith("/api/")


def json_body(*, optional: bool = False) -> Any:
    content = request.get_data()
    if not content.strip():
        if optional:
            return {}
        raise BadRequest("This call needs a JSON body.")
    try:
        return read_json(content)
    except MalformedError as error:
        raise BadRequest(str(error)) from None
