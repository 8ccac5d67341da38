"""Joining a club by its link or its code."""

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.services import clubs
from scorekeeper.services.errors import NotFoundError
from scorekeeper.web.access import Access, needs, remember, visitor
from scorekeeper.web.forms.join import JoinForm

blueprint = Blueprint("join", __name__)


@blueprint.get("/join/<code>")
@needs(Access.ANYONE)
def by_link(code: str) -> ResponseReturnValue:
    try:
        return _join(code)
    except NotFoundError:
        problem = "That invite no longer works. Ask someone in the club for the new link or code."
        return render_template("join.html", form=JoinForm(), problem=problem), 404


@blueprint.route("/join", methods=["GET", "POST"])
@needs(Access.ANYONE)
def by_code() -> ResponseReturnValue:
    form = JoinForm()
    if form.validate_on_submit():
        try:
            return _join(form.code.data or "")
        except NotFoundError:
            form.code.errors = ["No club has that code. Check it, or ask for the new one."]
    return render_template("join.html", form=form), 422 if form.errors else 200


def _join(code: str) -> ResponseReturnValue:
    """The redirect also takes the secret out of the address bar."""
    remember(clubs.join_club(visitor(), code))
    match_id = request.args.get("match")
    target = url_for("table.show", match_id=match_id) if match_id else url_for("home.index")
    return redirect(target, 303)
