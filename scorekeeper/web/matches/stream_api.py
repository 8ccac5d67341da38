"""A match as a stream of server-sent events.

A view lets the stream in and answers with its first event. Under a plain WSGI server that is all,
and ``scorekeeper.asgi`` keeps it open for the rest.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple, Protocol

from flask import Blueprint, Response, json, request

from scorekeeper.services import tv
from scorekeeper.services.matches import finding
from scorekeeper.services.matches.finding import MatchRef
from scorekeeper.services.matches.live.following import (
    State,
    Ticket,
    Version,
    check_tickets,
    issue_ticket,
)
from scorekeeper.web.core.access import Access, needs, visitor
from scorekeeper.web.core.api import PREFIX, Call, parameter
from scorekeeper.web.matches.answers import Poll

blueprint = Blueprint("api_streams", __name__, url_prefix=PREFIX)

POSITION = "scorekeeper.stream_position"  # where in the WSGI environment a view leaves one
EVENT_STREAM = "text/event-stream"
_QUERY = {"known": parameter(int, "The revision that you have, so as not to be sent it again.")}


class TvTicket(NamedTuple):
    match_id: int  # 0 while there is none
    code: str


class RevisionTicket(Protocol):
    """For the streams of events and their tables. Those that are equal are asked once."""

    @property
    def topic(self) -> int: ...

    def peek(self) -> str | None:
        """None if it must be let in afresh."""

    def news(self) -> Mapping[str, object]:
        """What goes with a revision that has moved."""

    def __hash__(self) -> int: ...


class Position(NamedTuple):
    """Who is following what, and what they were last told."""

    ticket: Ticket | TvTicket | RevisionTicket
    version: Version | str
    heartbeat: bytes

    @property
    def topic(self) -> int:
        """What is announced when it may have news."""
        ticket = self.ticket
        return ticket.match_id if isinstance(ticket, Ticket | TvTicket) else ticket.topic


class Update(NamedTuple):
    position: Position
    event: bytes


@blueprint.get("/matches/<match_id>/stream")
@needs(Access.MATCH)
@Call("Matches", "streamMatch", query=_QUERY, gives_files=(EVENT_STREAM,))
def stream(ref: MatchRef) -> Response:
    """Follow a match

    The data of each server-sent event is a Poll. It has the `match` unless nothing has changed.
    If access ends, an event named `refused` gives the Error, and the stream closes.
    """
    return _open(*issue_ticket(ref, visitor().device_id))


@blueprint.get("/watch/<watch_token>/stream")
@needs(Access.WATCH)
@Call("Watching", "streamWatchedMatch", query=_QUERY, gives_files=(EVENT_STREAM,))
def watch(ref: MatchRef) -> Response:
    """Follow a watched match

    The data of each server-sent event has the `revision`, and the `match` unless nothing has
    changed. If the link ends, an event named `refused` gives the Error, and the stream closes.
    """
    return _open(*issue_ticket(ref, None))


@blueprint.get("/tv/<tv_code>/stream")
@needs(Access.TV)
@Call("Watching", "streamTv", gives_files=(EVENT_STREAM,))
def follow_tv(showing: tv.Showing) -> Response:
    """Follow a club’s TV link

    The data of each server-sent event has only a `revision`, which moves when the page would.
    If the link ends, an event named `refused` gives the Error, and the stream closes.
    """
    position = _tv_position(showing)
    return _respond(position, position.heartbeat)


def stream_revisions(ticket: RevisionTicket, revision: str) -> Response:
    position = _at_revision(ticket, revision)
    return _respond(position, position.heartbeat)


def updates_for(positions: Sequence[Position]) -> list[Update | Position | None]:
    """For each: its news, itself if there is none, or None if it must be let in afresh."""
    states = check_tickets([each.ticket for each in positions if isinstance(each.ticket, Ticket)])
    peek = cache(tv.peek)
    event = cache(_event)  # written once for all who follow a match
    latest, news = cache(_latest), cache(_news)

    def update(position: Position) -> Update | Position | None:
        ticket = position.ticket
        if isinstance(ticket, TvTicket):
            return _tv_update(position, peek(ticket.code))
        if not isinstance(ticket, Ticket):
            if (found := latest(ticket)) is None:
                return None
            if found.version == position.version:
                return position
            return Update(found, news(ticket, found.version))
        if (state := states.get(ticket)) is None:
            return None
        if state.version == position.version:
            return position
        moved = Position(ticket, state.version, event(state.ref, ticket.is_watcher, False))
        return Update(moved, event(state.ref, ticket.is_watcher, True))

    return [update(position) for position in positions]


def _at_revision(ticket: RevisionTicket, revision: str) -> Position:
    return Position(ticket, revision, _data({"revision": revision}))


def _latest(ticket: RevisionTicket) -> Position | None:
    revision = ticket.peek()
    return None if revision is None else _at_revision(ticket, revision)


def _news(ticket: RevisionTicket, revision: object) -> bytes:
    return _data({"revision": revision, **ticket.news()})


def _tv_position(showing: tv.Showing) -> Position:
    # Never the match itself, whose file holds its id.
    ticket = TvTicket(showing.match_id or 0, showing.code)
    return Position(ticket, showing.revision, _data({"revision": showing.revision}))


def _tv_update(position: Position, showing: tv.Showing | None) -> Update | Position | None:
    """To follow another match it is let in afresh, which is also when the link remembers that."""
    if showing is None or (moved := _tv_position(showing)).ticket != position.ticket:
        return None
    return position if moved == position else Update(moved, moved.heartbeat)


def _open(ticket: Ticket, state: State) -> Response:
    heartbeat = _event(state.ref, ticket.is_watcher, False)
    is_known = request.args.get("known", type=int) == state.ref.revision
    first = heartbeat if is_known else _event(state.ref, ticket.is_watcher, True)
    return _respond(Position(ticket, state.version, heartbeat), first)


def _respond(position: Position, first: bytes) -> Response:
    request.environ[POSITION] = position
    # These ask nginx not to buffer it, and any proxy not to compress it.
    headers = {"X-Accel-Buffering": "no", "Cache-Control": "private, no-store, no-transform"}
    return Response(first, mimetype=EVENT_STREAM, headers=headers)


def _event(ref: MatchRef, is_watcher: bool, has_match: bool) -> bytes:
    said: object
    if has_match:
        revision, match, last_change, updated_at = finding.load_facts(ref)
        for_members = Poll(revision, ref.rematch, match, last_change, updated_at)
        said = {"revision": revision, "match": match} if is_watcher else for_members
    else:
        said = {"revision": ref.revision} if is_watcher else Poll(ref.revision, ref.rematch)
    return _data(said)


def _data(said: object) -> bytes:
    return f"data: {json.dumps(said, separators=(',', ':'))}\n\n".encode()
