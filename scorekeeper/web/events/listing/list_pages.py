"""A club's events, and each one's page in History."""

from flask import Blueprint
from flask.typing import ResponseReturnValue

from scorekeeper.services.events.finding import EventRef
from scorekeeper.web.core.access import Access, needs

blueprint = Blueprint("event_list", __name__)


@blueprint.get("/events")
@needs(Access.ANYONE)
def index() -> ResponseReturnValue:
    raise NotImplementedError


@blueprint.get("/history/events/<event_id>")
@needs(Access.EVENT)
def show(ref: EventRef) -> ResponseReturnValue:
    raise NotImplementedError
