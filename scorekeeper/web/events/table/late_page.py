"""Entries that came after their table had moved on, for the organiser to apply or discard."""

from flask import Blueprint
from flask.typing import ResponseReturnValue

from scorekeeper.services.events.finding import EventRef
from scorekeeper.web.core.access import Access, needs

blueprint = Blueprint("event_late", __name__)


@blueprint.get("/events/<event_id>/late")
@needs(Access.EVENT)
def show(ref: EventRef) -> ResponseReturnValue:
    raise NotImplementedError
