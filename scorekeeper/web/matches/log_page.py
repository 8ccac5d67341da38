"""The log of who changed what in a match, and when."""

from flask import Blueprint, flash, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.services.matches.finding import MatchRef
from scorekeeper.services.matches.live.watch_links import replace_watch_link
from scorekeeper.services.matches.log import read_log
from scorekeeper.web.core.access import Access, needs, visitor

blueprint = Blueprint("log", __name__)


@blueprint.get("/matches/<match_id>/log")
@needs(Access.MATCH)
def show(ref: MatchRef) -> ResponseReturnValue:
    return render_template("matches/log.html", log=read_log(ref), match_id=ref.public_id)


@blueprint.post("/matches/<match_id>/watch-link")
@needs(Access.MATCH)
def replace_link(ref: MatchRef) -> ResponseReturnValue:
    replace_watch_link(ref, visitor().name)
    flash("The old watch link no longer works. The new one is under Share, on the table screen.")
    return redirect(url_for("log.show", match_id=ref.public_id), 303)
