"""What every call of the JSON API shares."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import wraps
from typing import Annotated, Any

from flask import Response, jsonify, request
from flask.typing import ResponseReturnValue
from pydantic import Field
from werkzeug.exceptions import BadRequest

from scorekeeper.files.text import read_json
from scorekeeper.scoring import MalformedError
from scorekeeper.scoring.model import Json
from scorekeeper.web.core.answers import Error

PREFIX = "/api/v1"
MAKES_CLUB = {403: Error, 429: Error}  # the refusals of a call that can make a club
SCHEMA_AMENDMENTS: list[Callable[[Json], None]] = []


@dataclass(frozen=True)
class Call:
    """Declares a view as a call. Its return type is its answer, and its docstring its summary."""

    tag: str
    name: str
    status: int = 200
    takes: Any = None  # the model of its JSON body
    is_body_optional: bool = False
    takes_file: str | None = None  # a media type
    gives_files: tuple[str, ...] = ()
    query: Mapping[str, Any] = field(default_factory=dict)  # each a ``parameter``
    refusals: Mapping[int, Any] = field(default_factory=dict)  # besides those of its kind of call

    def __call__(self, view: Callable[..., object]) -> Callable[..., ResponseReturnValue]:
        @wraps(view)
        def answer(**arguments: Any) -> ResponseReturnValue:
            given = view(**arguments)
            if isinstance(given, Response):
                return given
            return "" if given is None else jsonify(given), self.status

        answer.__dict__["call"] = self
        return answer


def parameter(kind: Any, description: str, **schema: Any) -> Any:
    return Annotated[kind, Field(description=description, json_schema_extra=schema)]


def amends_schemas(amend: Callable[[Json], None]) -> None:
    """For a model whose own parser or ``to_json`` does more than its fields say."""
    SCHEMA_AMENDMENTS.append(amend)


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
