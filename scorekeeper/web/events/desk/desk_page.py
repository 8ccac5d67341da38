"""The desk, where an organiser runs an event."""

from flask import Blueprint
from flask.typing import ResponseReturnValue

from scorekeeper.services.events.finding import EventRef
from scorekeeper.web.core.access import Access, needs

blueprint = Blueprint("event_desk", __name__)


@blueprint.get("/events/<event_id>")
@needs(Access.EVENT)
def show(ref: EventRef) -> ResponseReturnValue:
    raise NotImplementedError
