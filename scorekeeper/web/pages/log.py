"""The log of who changed what in a match, and when."""

import re

from flask import Blueprint, flash, redirect, render_template, url_for
from flask.typing import ResponseReturnValue
from markupsafe import Markup

from scorekeeper.services.log import read_log
from scorekeeper.services.matches import MatchRef
from scorekeeper.services.watch_links import replace_watch_link
from scorekeeper.web.access import Access, needs, visitor

blueprint = Blueprint("log", __name__)

_LETTERS = r"[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]+"
_RIGHT_TO_LEFT = re.compile(f"({_LETTERS}(?: {_LETTERS})*)")


@blueprint.get("/matches/<match_id>/log")
@needs(Access.MATCH)
def show(ref: MatchRef) -> ResponseReturnValue:
    return render_template("log.html", log=read_log(ref), match_id=ref.public_id, isolate=_isolate)


@blueprint.post("/matches/<match_id>/watch-link")
@needs(Access.MATCH)
def replace_link(ref: MatchRef) -> ResponseReturnValue:
    replace_watch_link(ref, visitor().name)
    flash("The old watch link no longer works. The new one is under Share, on the table screen.")
    return redirect(url_for("log.show", match_id=ref.public_id), 303)


def _isolate(text: str) -> Markup:
    """Fence off right-to-left names, which would otherwise turn "3 to 4" about."""
    parts = _RIGHT_TO_LEFT.split(text)
    return Markup().join(
        Markup("<bdi>{}</bdi>").format(part) if place % 2 else part
        for place, part in enumerate(parts)
    )
