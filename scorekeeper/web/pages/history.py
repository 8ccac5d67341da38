"""The club's matches."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from scorekeeper.services import listing
from scorekeeper.web.access import Access, needs, visitor

blueprint = Blueprint("history", __name__)


@blueprint.get("/history")
@needs(Access.ANYONE)
def index() -> ResponseReturnValue:
    club, page = visitor().club, listing.Page([], None)
    if club:
        page = listing.list_matches(club.id, cursor=request.args.get("cursor"))
    return render_template("history/index.html", page=page)
