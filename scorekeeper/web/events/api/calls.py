"""What the calls about events share."""

from typing import Any, TypeVar

from pydantic import BaseModel

from scorekeeper.pairing.facts import Fact
from scorekeeper.pairing.running.corrections import Choice
from scorekeeper.scoring.model import validate
from scorekeeper.services.events.finding import EventRef
from scorekeeper.services.events.sharing import load_shared
from scorekeeper.web.core.answers import Obstacle
from scorekeeper.web.core.api import Call, json_body
from scorekeeper.web.events.api.answers import EventView

Body = TypeVar("Body", bound=BaseModel)


class Later(Fact):
    """`later` says whether to keep or redraw any started games that the change would alter."""

    later: Choice | None = None


def change_call(name: str, takes: Any = None, *, is_optional: bool = False) -> Call:
    return Call("Events", name, takes=takes, is_body_optional=is_optional, refusals={409: Obstacle})


def body(model: type[Body], *, is_optional: bool = False) -> Body:
    return validate(model, json_body(optional=is_optional), "the request")


def view_of(ref: EventRef) -> EventView:
    return EventView.for_members(load_shared(ref)[0])
