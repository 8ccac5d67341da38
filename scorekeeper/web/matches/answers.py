"""A stored match as the API and the table screen get it."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Annotated, Any, Self

from flask import url_for
from pydantic import Field
from pydantic.json_schema import SkipJsonSchema

from scorekeeper.scoring import Match, Sheet
from scorekeeper.scoring.model import Json
from scorekeeper.services.matches.stored import StoredMatch
from scorekeeper.web.core.addresses import shared_url
from scorekeeper.web.core.answers import ABSENT, Absent, Answer, Error

_LAST_CHANGE = Field(description="The id of the latest entry in its log, for `GET /losses`.")


@dataclass
class WatchedRevision(Answer):
    revision: Annotated[int, Field(description="Changes whenever the match does.")]


@dataclass
class Revision(WatchedRevision):
    rematch: Annotated[str | None, Field(description="The id of its rematch.")]


@dataclass
class Poll(Revision):
    # A match is passed on as it is stored, unparsed.
    match: Annotated[
        Match | SkipJsonSchema[Json] | Absent,
        Field(description="Only when `known` is not the revision."),
    ] = ABSENT
    last_change: Annotated[str | Absent | None, _LAST_CHANGE] = ABSENT
    updated_at: datetime | Absent = ABSENT


@dataclass
class WatchedView(WatchedRevision):
    id: str
    match: Match
    sheet: Sheet

    @classmethod
    def of(cls, stored: StoredMatch, **more: Any) -> Self:
        return cls(
            revision=stored.revision, id=stored.id, match=stored.match, sheet=stored.sheet, **more
        )


@dataclass
class View(WatchedView, Revision):
    url: str
    watch_url: str
    last_change: Annotated[str | None, _LAST_CHANGE]
    updated_at: datetime

    @classmethod
    def of(cls, stored: StoredMatch, **more: Any) -> Self:
        url = url_for("table.show", match_id=stored.id, _external=True)
        watch_url = shared_url("watch.show", watch_token=stored.watch_token)
        return super().of(
            stored,
            rematch=stored.rematch,
            last_change=stored.last_change,
            updated_at=stored.updated_at,
            url=url,
            watch_url=watch_url,
            **more,
        )


@dataclass
class ChangedView(View):
    unchanged: Annotated[
        bool | Absent, Field(description="The change said only what was already so.")
    ] = ABSENT


@dataclass(kw_only=True)
class RefusedChange(Error, View):  # noqa: N818
    """Why nothing was changed, and the match as it stands."""

    hand: int | None = field()  # never absent here


@dataclass
class TvRevision(Answer):
    revision: str
