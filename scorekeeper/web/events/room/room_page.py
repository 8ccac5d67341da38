"""An event on a TV or a phone, for whoever has its watch link."""

from flask import Blueprint
from flask.typing import ResponseReturnValue

from scorekeeper.services.events.finding import EventRef
from scorekeeper.web.core.access import Access, needs

blueprint = Blueprint("event_room", __name__)


@blueprint.get("/room/<room_token>")
@needs(Access.ROOM)
def show(ref: EventRef) -> ResponseReturnValue:
    raise NotImplementedError
