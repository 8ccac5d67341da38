"""An answer of the API is a dataclass. The same class writes its JSON and gives its schema."""

from dataclasses import dataclass, fields, is_dataclass
from datetime import date, datetime
from enum import Enum, auto
from typing import Annotated, Any

from flask import Flask
from flask.json.provider import DefaultJSONProvider
from pydantic import ConfigDict, Field
from pydantic.json_schema import SkipJsonSchema

from scorekeeper.scoring import Match, Rules, Sheet
from scorekeeper.scoring.model import Json
from scorekeeper.scoring.parse import write_moment


class _Absent(Enum):
    KEY = auto()


# A key that may be left out is declared as ``key: int | Absent = ABSENT``.
ABSENT = _Absent.KEY
Absent = SkipJsonSchema[_Absent]


def _require_all_but_absent(schema: Json, answer: Any) -> None:
    optional = {field.name for field in fields(answer) if field.default is ABSENT}
    schema["required"] = [key for key in schema["properties"] if key not in optional]
    for each in schema["properties"].values():
        each.pop("default", None)


class Answer:
    __pydantic_config__ = ConfigDict(json_schema_extra=_require_all_but_absent)


@dataclass
class Error(Answer):
    error: Annotated[str, Field(description="A sentence to show to a person.")]
    code: Annotated[str, Field(description="What kind of refusal it is, for a program to act on.")]
    hand: Annotated[
        int | Absent | None, Field(description="The hand at fault, counted from 1.")
    ] = ABSENT


@dataclass(kw_only=True)
class Obstacle(Error):  # noqa: N818
    """Why an event, as it now stands, cannot do that."""

    games: Annotated[list[str], Field(description="The ids of the games that are in the way.")]
    tied: Annotated[list[int], Field(description="The entrants who are level at the cut.")]


def keys_of(answer: Any) -> Json:
    """A dataclass's keys, one level deep, each under its ``alias`` if it has one."""
    return {
        field.metadata.get("alias", field.name): value
        for field in fields(answer)
        if (value := getattr(answer, field.name)) is not ABSENT
    }


def _written(value: Any) -> Any:
    if isinstance(value, Match | Rules | Sheet):
        return value.to_json()
    if is_dataclass(value):
        return keys_of(value)
    if isinstance(value, date):
        return write_moment(value) if isinstance(value, datetime) else value.isoformat()
    return DefaultJSONProvider.default(value)


def init_app(app: Flask) -> None:
    app.json.default = _written  # type: ignore[attr-defined]
