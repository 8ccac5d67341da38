"""The read-only page behind a match's watch link."""

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue

from scorekeeper.services import matches
from scorekeeper.services.matches import MatchRef
from scorekeeper.web.access import Access, needs

blueprint = Blueprint("watch", __name__)


@blueprint.get("/watch/<watch_token>")
@needs(Access.WATCH)
def show(ref: MatchRef) -> ResponseReturnValue:
    return render_template("watch.html", stored=matches.load_match(ref))
