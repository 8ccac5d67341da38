"""Following an event: a revision that moves whenever its screens would."""

from dataclasses import dataclass
from typing import Annotated

from flask import Blueprint, Response
from pydantic import Field

from scorekeeper.services.events.finding import EventRef
from scorekeeper.services.events.following import issue_ticket, moment_of
from scorekeeper.web.core.access import Access, needs, visitor
from scorekeeper.web.core.answers import Answer
from scorekeeper.web.core.api import PREFIX, Call
from scorekeeper.web.matches import EVENT_STREAM, stream_revisions

blueprint = Blueprint("api_event_streams", __name__, url_prefix=PREFIX)


@dataclass
class EventRevision(Answer):
    revision: Annotated[
        str, Field(description="Changes with the event and with each hand’s totals, but not a bid.")
    ]


@blueprint.get("/events/<event_id>/stream")
@needs(Access.EVENT)
@Call("Events", "streamEvent", gives_files=(EVENT_STREAM,))
def stream(ref: EventRef) -> Response:
    """Follow an event

    The data of each server-sent event is an EventRevision. If access ends, an event named
    `refused` gives the Error, and the stream closes.
    """
    return stream_revisions(*issue_ticket(ref, visitor().device_id))


@blueprint.get("/events/<event_id>/revision")
@needs(Access.EVENT)
@Call("Events", "pollEvent")
def revision(ref: EventRef) -> EventRevision:
    """Poll an event"""
    return EventRevision(moment_of(ref).revision)


@blueprint.get("/room/<room_token>/stream")
@needs(Access.ROOM)
@Call("Watching", "streamWatchedEvent", gives_files=(EVENT_STREAM,))
def room_stream(ref: EventRef) -> Response:
    """Follow a watched event

    The data of each server-sent event is an EventRevision. If the link ends, an event named
    `refused` gives the Error, and the stream closes.
    """
    return stream_revisions(*issue_ticket(ref, None))


@blueprint.get("/room/<room_token>/revision")
@needs(Access.ROOM)
@Call("Watching", "pollWatchedEvent")
def room_revision(ref: EventRef) -> EventRevision:
    """Poll a watched event"""
    return EventRevision(moment_of(ref).revision)
