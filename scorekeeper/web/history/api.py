"""Listing a club's matches, settling a night, and deleting and restoring a match."""

from dataclasses import dataclass, field
from datetime import date
from typing import Annotated, Literal

from flask import Blueprint, request, url_for
from pydantic import Field

from scorekeeper.services import matches
from scorekeeper.services.errors import NotFoundError
from scorekeeper.services.history import listing, nights
from scorekeeper.services.history.listing import Listed
from scorekeeper.services.matches import MatchRef
from scorekeeper.web.core.access import Access, club, needs, visitor
from scorekeeper.web.core.answers import Answer, keys_of
from scorekeeper.web.core.api import PREFIX, Call, parameter
from scorekeeper.web.history.api_filters import FILTERS, ZONE, checked, query_zone
from scorekeeper.web.history.filter_forms import FilterForm, read_date
from scorekeeper.web.matches import View

blueprint = Blueprint("api_history", __name__, url_prefix=PREFIX)


_CURSOR = parameter(str, "The `next` of the page before.")
_Day = Annotated[
    str,
    Field(description="The date on which the night began.", json_schema_extra={"format": "date"}),
]


@dataclass(frozen=True, kw_only=True)
class ListedMatch(Listed, Answer):
    """`hands` is how many are scored, and `nets` the cents that each seat won or paid."""

    state: Literal["playing", "finished", "abandoned"]
    url: str


@dataclass
class MatchList(Answer):
    matches: list[ListedMatch]
    next: Annotated[str | None, Field(description="The cursor of the next page.")]


@dataclass
class Net(Answer):
    player: str
    cents: int


@dataclass
class Transfer(Answer):
    payer: str = field(metadata={"alias": "from"})
    to: str
    cents: int


@dataclass
class Settlement(Answer):
    currency: str
    nets: list[Net]
    payments: list[Transfer]


@dataclass
class Night(Answer):
    night: date
    settlements: list[Settlement]


@dataclass
class DeletedMatch(Answer):
    id: str
    days_to_restore: int


@blueprint.get("/matches")
@needs(Access.CLUB)
@Call("Matches", "listMatches", query=FILTERS | {"cursor": _CURSOR})
def index() -> MatchList:
    """List matches, newest first"""
    filters = checked(FilterForm(query_zone())).chosen()
    page = listing.list_matches(club().id, filters, cursor=request.args.get("cursor"))
    return MatchList([_listed(match) for match in page.matches], page.next)


@blueprint.get("/nights/<day>")
@needs(Access.CLUB)
@Call("Statistics", "getNight", query=ZONE)
def night(day: _Day) -> Night:
    """Settle a night"""
    if (which := read_date(day)) is None:
        raise NotFoundError
    settlements = [
        Settlement(
            each.currency,
            [Net(name, cents) for name, cents in each.nets],
            [Transfer(t.payer, t.payee, t.cents) for t in each.transfers],
        )
        for each in nights.night(club().id, which, query_zone()).settlements
    ]
    return Night(which, settlements)


@blueprint.delete("/matches/<match_id>")
@needs(Access.MATCH)
@Call("Matches", "deleteMatch")
def delete(ref: MatchRef) -> DeletedMatch:
    """Delete a match"""
    matches.delete_match(ref, visitor().name)
    return DeletedMatch(ref.public_id, matches.KEPT_FOR.days)


@blueprint.post("/matches/<match_id>/restore")
@needs(Access.CLUB)
@Call("Matches", "restoreMatch")
def restore(match_id: str) -> View:
    """Bring back a deleted match"""
    matches.restore_match(club().id, match_id, visitor().name)
    return View.of(matches.load_match(matches.find_match([club().id], match_id)))


def _listed(match: Listed) -> ListedMatch:
    url = url_for("table.show", match_id=match.id, _external=True)
    return ListedMatch(**keys_of(match), url=url)
