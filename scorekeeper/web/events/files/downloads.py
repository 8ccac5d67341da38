"""An event's results for its club, and its calendar for whoever has its watch link."""

from flask import Blueprint, Response, request

from scorekeeper.files.events.calendar import Edition, export_calendar
from scorekeeper.files.events.tables import export_tables
from scorekeeper.files.writing import Download
from scorekeeper.services.events.finding import EventRef
from scorekeeper.services.events.stored import StoredEvent, load_event
from scorekeeper.web.core.access import Access, needs
from scorekeeper.web.core.downloads import send_download

blueprint = Blueprint("event_files", __name__)

_NOBODY = -1


@blueprint.get("/events/<event_id>/export.<any(csv, xlsx, ics):kind>")
@needs(Access.EVENT)
def download(ref: EventRef, kind: str) -> Response:
    stored = load_event(ref)
    return send_download(_calendar(stored) if kind == "ics" else export_tables(stored.event, kind))


@blueprint.get("/room/<room_token>/calendar.ics")
@needs(Access.ROOM)
def calendar(ref: EventRef) -> Response:
    return send_download(_calendar(load_event(ref)))


def _calendar(stored: StoredEvent) -> Download:
    entrant = request.args.get("entrant", _NOBODY, int) if request.args.get("entrant") else None
    edition = Edition(stored.created_at, stored.updated_at, stored.revision)
    return export_calendar(stored.event, edition, entrant)
