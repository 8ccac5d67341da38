"""A club's events, and each one's page in History."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from scorekeeper.pairing.running.stages import is_decided, winner_of
from scorekeeper.services import history
from scorekeeper.services.events.finding import EventRef
from scorekeeper.services.events.stored import load_event
from scorekeeper.web.core.access import Access, needs, visitor
from scorekeeper.web.events.listing.fixtures import rounds_of

blueprint = Blueprint("event_list", __name__)

_LAST_PAGE = 100_000


@blueprint.get("/events")
@needs(Access.ANYONE)
def index() -> ResponseReturnValue:
    number = min(max(request.args.get("page", 1, int), 1), _LAST_PAGE)
    own = visitor().club
    events, has_more = history.page_of_events(own.id, number - 1) if own else ([], False)
    deleted = history.deleted_events(own.id) if own and number == 1 else []
    return render_template(
        "events/list/index.html", events=events, deleted=deleted, number=number, has_more=has_more
    )


@blueprint.get("/history/events/<event_id>")
@needs(Access.EVENT)
def show(ref: EventRef) -> ResponseReturnValue:
    stored = load_event(ref)
    return render_template(
        "events/list/show.html",
        stored=stored,
        is_decided=is_decided(stored.event),
        winner=winner_of(stored.event),
        rounds_of=rounds_of,
    )
