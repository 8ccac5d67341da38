"""Listing a club's matches, settling a night, and deleting and restoring a match."""

from dataclasses import asdict

from flask import Blueprint, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.scoring.model import Json
from scorekeeper.scoring.parse import write_moment
from scorekeeper.services import matches
from scorekeeper.services.errors import NotFoundError
from scorekeeper.services.history import listing, nights
from scorekeeper.services.history.listing import Listed
from scorekeeper.services.matches import MatchRef
from scorekeeper.web.core.access import Access, club, needs, visitor
from scorekeeper.web.core.api import PREFIX
from scorekeeper.web.history.api_filters import checked, query_zone
from scorekeeper.web.history.filter_forms import FilterForm, read_date
from scorekeeper.web.matches import member_json

blueprint = Blueprint("api_history", __name__, url_prefix=PREFIX)


@blueprint.get("/matches")
@needs(Access.CLUB)
def index() -> ResponseReturnValue:
    filters = checked(FilterForm(query_zone())).chosen()
    page = listing.list_matches(club().id, filters, cursor=request.args.get("cursor"))
    return {"matches": [_listed(match) for match in page.matches], "next": page.next}


@blueprint.get("/nights/<day>")
@needs(Access.CLUB)
def night(day: str) -> ResponseReturnValue:
    if (which := read_date(day)) is None:
        raise NotFoundError
    settlements = [
        {
            "currency": each.currency,
            "nets": [{"player": name, "cents": cents} for name, cents in each.nets],
            "payments": [
                {"from": t.payer, "to": t.payee, "cents": t.cents} for t in each.transfers
            ],
        }
        for each in nights.night(club().id, which, query_zone()).settlements
    ]
    return {"night": which.isoformat(), "settlements": settlements}


@blueprint.delete("/matches/<match_id>")
@needs(Access.MATCH)
def delete(ref: MatchRef) -> ResponseReturnValue:
    matches.delete_match(ref, visitor().name)
    return {"id": ref.public_id, "days_to_restore": matches.KEPT_FOR.days}


@blueprint.post("/matches/<public_id>/restore")
@needs(Access.CLUB)
def restore(public_id: str) -> ResponseReturnValue:
    matches.restore_match(club().id, public_id, visitor().name)
    return member_json(matches.load_match(matches.find_match([club().id], public_id)))


def _listed(match: Listed) -> Json:
    return asdict(match) | {
        "played_at": write_moment(match.played_at),
        "updated_at": write_moment(match.updated_at),
        "url": url_for("table.show", match_id=match.id, _external=True),
    }
