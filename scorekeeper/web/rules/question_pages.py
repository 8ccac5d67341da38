"""“How does your table play?”"""

from flask import Blueprint, redirect, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.web.core.access import Access, needs

blueprint = Blueprint("questions", __name__)


@blueprint.get("/rules/questions")
@needs(Access.ANYONE)
def ask() -> ResponseReturnValue:
    return redirect(url_for("rules.copy", key="standard"))
