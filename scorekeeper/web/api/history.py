"""Listing a club's matches."""

from dataclasses import asdict

from flask import Blueprint, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.scoring.parse import write_moment
from scorekeeper.services import listing
from scorekeeper.web.access import Access, club, needs

blueprint = Blueprint("api_history", __name__)


@blueprint.get("/matches")
@needs(Access.CLUB)
def index() -> ResponseReturnValue:
    page = listing.list_matches(
        club().id, state=request.args.get("state"), cursor=request.args.get("cursor")
    )
    matches = [
        asdict(match)
        | {
            "played_at": write_moment(match.played_at),
            "updated_at": write_moment(match.updated_at),
            "url": url_for("table.show", match_id=match.id, _external=True),
        }
        for match in page.matches
    ]
    return {"matches": matches, "next": page.next}
