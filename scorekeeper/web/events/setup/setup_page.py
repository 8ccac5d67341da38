"""From a pasted list to round one."""

from flask import Blueprint
from flask.typing import ResponseReturnValue

from scorekeeper.web.core.access import Access, needs

blueprint = Blueprint("event_setup", __name__)


@blueprint.route("/events/new", methods=["GET", "POST"])
@needs(Access.ANYONE)
def new() -> ResponseReturnValue:
    raise NotImplementedError
