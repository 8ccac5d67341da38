"""The desk's addresses. Each carries the view that it was opened from, and so leads back there."""

from typing import Any

from flask import request, url_for

from scorekeeper.services.events.finding import EventRef

PREFIX = "/events/<event_id>/desk"
_PLACE = ("view", "part", "round", "who", "page")


def desk_link(ref: EventRef, endpoint: str = "event_desk.show", **values: Any) -> str:
    """Naming a ``view`` leaves the present one."""
    here = () if "view" in values else _PLACE
    place: dict[str, Any] = {key: request.args.get(key) for key in here}
    return url_for(endpoint, event_id=ref.public_id, **place | values)


def is_scripted() -> bool:
    return "Scorekeeper-Desk" in request.headers
