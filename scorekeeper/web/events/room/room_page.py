"""An event on a TV or a phone, for whoever has its watch link."""

import time

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from scorekeeper.services.events.finding import EventRef
from scorekeeper.web.core.access import Access, needs
from scorekeeper.web.core.addresses import shared_origin, shared_url
from scorekeeper.web.events.room.boards import VIEWS, board_of, showing_for_a_phone, showing_of
from scorekeeper.web.matches import is_too_old_to_follow

blueprint = Blueprint("event_room", __name__)

TURN_S = 10  # how long a TV shows each page


@blueprint.get("/room/<room_token>")
@needs(Access.ROOM)
def show(ref: EventRef) -> ResponseReturnValue:
    """With no view named, the page's script moves a large screen on to the TV's."""
    showing, has_script = showing_of(ref), not is_too_old_to_follow()
    view = _view("seat" if has_script or "Mobile" in request.user_agent.string else "tv")
    page = int(time.time() // TURN_S) if view == "tv" and not has_script else _page(view)
    token = showing.stored.watch_token
    return render_template(
        "events/room/tv.html" if view == "tv" else "events/room/phone.html",
        name=showing.stored.event.name,
        entrants=len(showing.stored.event.entrants),
        revision=showing.revision,
        facts=showing.facts,
        board=board_of(showing, view, page, has_totals=True),
        view=view,
        token=token,
        link=shared_origin() and shared_url("event_room.show", room_token=token),
        has_script=has_script,
        turn_s=TURN_S,
    )


@blueprint.get("/room/<room_token>/board")
@needs(Access.ROOM)
def board(ref: EventRef) -> ResponseReturnValue:
    """The scores in play and, unless the page has these ``facts``, the part of it to swap."""
    view, facts = _view("seat"), request.args.get("facts", "")
    showing = showing_of(ref) if view == "tv" else showing_for_a_phone(ref, facts)
    news = {"revision": showing.revision, "facts": showing.facts, "totals": showing.totals}
    if facts == showing.facts:
        return news
    markup = board_of(showing, view, _page(view), has_totals=False)
    return news | {"name": showing.stored.event.name, "board": str(markup)}


def _view(default: str) -> str:
    asked = request.args.get("view")
    return asked if asked in VIEWS else default


def _page(view: str) -> int | None:
    return request.args.get("page", type=int) if view == "games" else None
