"""A match's log."""

from dataclasses import dataclass
from datetime import datetime
from typing import Annotated, Any

from flask import Blueprint
from pydantic import Field

from scorekeeper.services.matches.finding import MatchRef
from scorekeeper.services.matches.log import Logged, read_log
from scorekeeper.web.core.access import Access, needs
from scorekeeper.web.core.answers import Answer, keys_of
from scorekeeper.web.core.api import PREFIX, Call

blueprint = Blueprint("api_log", __name__, url_prefix=PREFIX)


_FIELD = "A field of the match, `deleted` or `watch_link`. An archive may bring others."


@dataclass
class LogEntry(Answer):
    at: datetime
    device: str
    hand: int | None
    field: Annotated[str | None, Field(description=_FIELD)]
    was: Any
    now: Any
    lines: list[str]
    correction: bool


@dataclass
class Log(Answer):
    entries: list[LogEntry]


@blueprint.get("/matches/<match_id>/log")
@needs(Access.MATCH)
@Call("Matches", "getLog")
def show(ref: MatchRef) -> Log:
    """See who changed what"""
    return Log([_entry(logged) for logged in read_log(ref).entries])


def _entry(logged: Logged) -> LogEntry:
    keys = keys_of(logged)
    keys["lines"] = [line.text for line in logged.lines]
    return LogEntry(**keys, correction=logged.is_correction)
