"""Table cards, score slips, the bracket and the standings."""

from flask import Blueprint
from flask.typing import ResponseReturnValue

from scorekeeper.services.events.finding import EventRef
from scorekeeper.web.core.access import Access, needs

blueprint = Blueprint("event_print", __name__)


@blueprint.get("/events/<event_id>/print/<what>")
@needs(Access.EVENT)
def show(ref: EventRef, what: str) -> ResponseReturnValue:
    raise NotImplementedError
