"""Deleting a rule set, what its addresses say afterwards, and restoring it."""

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.services.errors import RefusedError
from scorekeeper.services.rules import deleting
from scorekeeper.services.rules.rule_sets import RuleSetDeletedError, RuleSetInfo
from scorekeeper.web.core.access import Access, club, needs
from scorekeeper.web.core.api import is_api_request
from scorekeeper.web.core.errors import refuse
from scorekeeper.web.rules.finding import find_own, to_card

blueprint = Blueprint("deleted_rules", __name__)


@blueprint.route("/rules/<key>/delete", methods=["GET", "POST"])
@needs(Access.ANYONE)
def delete(key: str) -> ResponseReturnValue:
    info = find_own(key, even_deleted=request.method == "POST")
    if request.method != "POST":
        return render_template("rules/delete.html", info=info)
    if not info.is_deleted:
        deleting.delete_rule_set(club().id, key)
    flash(f"Deleted “{info.rules.name}”. Its matches are as they were.")
    return redirect(url_for("rules.index"), 303)


@blueprint.post("/rules/<key>/restore")
@needs(Access.ANYONE)
def restore(key: str) -> ResponseReturnValue:
    info = find_own(key, even_deleted=True)
    try:
        name = deleting.restore_rule_set(club().id, key).rules.name
    except RefusedError as error:
        return _page(info, str(error)), 422
    if name == info.rules.name:
        return to_card(key, "Restored.")
    return to_card(key, f"Restored as “{name}”, because other rules have taken the old name.")


@blueprint.app_errorhandler(RuleSetDeletedError)
def deleted(error: RuleSetDeletedError) -> ResponseReturnValue:
    if is_api_request():
        return refuse(404, str(error), error.code)
    return _page(error.info), 404


def _page(info: RuleSetInfo, problem: str | None = None) -> str:
    return render_template("rules/deleted.html", info=info, problem=problem)
