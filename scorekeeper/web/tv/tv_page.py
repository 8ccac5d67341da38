"""The read-only page behind a club's TV link."""

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue

from scorekeeper.services.tv import Showing
from scorekeeper.web.core.access import Access, needs
from scorekeeper.web.matches import board_of

blueprint = Blueprint("tv", __name__)


@blueprint.get("/tv/<tv_code>")
@needs(Access.TV)
def show(showing: Showing) -> ResponseReturnValue:
    return _render("matches/watch.html", showing)


@blueprint.get("/tv/<tv_code>/board")
@needs(Access.TV)
def board(showing: Showing) -> ResponseReturnValue:
    return _render("matches/board.html", showing)


def _render(template: str, showing: Showing) -> str:
    shown = board_of(showing.ref) if showing.ref else {}
    return render_template(template, **shown | {"revision": showing.revision, "follows_club": True})
