"""The table screen. The page is a shell; static/js/table/ draws it."""

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue

from scorekeeper.services import matches, seats
from scorekeeper.services.matches import MatchRef
from scorekeeper.web.access import Access, club, needs
from scorekeeper.web.views import member_view

blueprint = Blueprint("table", __name__)


@blueprint.get("/matches/<match_id>")
@needs(Access.MATCH)
def show(ref: MatchRef) -> ResponseReturnValue:
    view = member_view(matches.load_match(ref))
    del view["sheet"]  # the screen scores for itself
    opening = {"view": view, "club": club().public_id, "players": seats.known_players(club().id)}
    return render_template("table.html", opening=opening)
