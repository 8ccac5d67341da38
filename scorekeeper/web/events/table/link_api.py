"""Scoring with a table link. Its token follows the match's id, after a tilde."""

from dataclasses import dataclass
from typing import Annotated, Any

from flask import Blueprint, Response, abort, jsonify, make_response, request
from pydantic import Field

from scorekeeper.pairing.errors import EventConflictError
from scorekeeper.pairing.facts import Fact
from scorekeeper.scoring import Change, ConflictError, ScoringError, parse_change
from scorekeeper.services.errors import NotFoundError
from scorekeeper.services.events.sharing import load_shared
from scorekeeper.services.events.table import admission, late, opening, places, saving
from scorekeeper.services.events.table.admission import Link, LinkTicket
from scorekeeper.web.core.access import Access, needs, visitor
from scorekeeper.web.core.answers import ABSENT, Answer, Error, Obstacle, keys_of
from scorekeeper.web.core.api import PREFIX, Call, json_body, parameter
from scorekeeper.web.events.api.calls import body
from scorekeeper.web.events.table.answers import (
    AtTable,
    MatchsEvent,
    OpenedGame,
    RefusedAtTable,
    TableMatch,
    TablePoll,
)
from scorekeeper.web.matches import EVENT_STREAM, ChancesNow, stream_revisions

MATCH = "/matches/<match_id>~<table_token>"
blueprint = Blueprint("api_table_link", __name__, url_prefix=PREFIX)

_TAG = "Table links"
_KNOWN = parameter(int, "The revision that you have, to be sent the match if it differs.")


class LateChanges(Fact):
    changes: Annotated[list[Any], Field(max_length=late.MOST_AT_A_TABLE)]


@dataclass
class HandedOver(Answer):
    kept: Annotated[bool, Field(description="If not, send them as ordinary changes.")]


def scorer(link: Link) -> str:
    """For the match's log."""
    return f"Table {link.table}, {visitor().name}"


def view_for(link: Link, match_id: str) -> TableMatch:
    return TableMatch(*admission.read_sheet(admission.readable_match(link, match_id)), id=match_id)


@blueprint.post("/t/<table_token>/match")
@needs(Access.TABLE)
@Call(_TAG, "openLinkedTable", refusals={409: Obstacle})
def open_match(link: Link) -> OpenedGame:
    """The match now at a table, made on the first call"""
    if (match_id := opening.open_table(link.event, link.table, scorer(link))) is None:
        raise EventConflictError("there is no game at this table just now.", "no_game_here")
    event = AtTable.for_link(load_shared(link.event)[0].event, match_id, link.table)
    return OpenedGame(view_for(admission.find_link(link.token), match_id), event)


@blueprint.get(MATCH)
@needs(Access.TABLE)
@Call(_TAG, "getLinkedMatch")
def show(link: Link, match_id: str) -> TableMatch:
    """Read a table's match"""
    return view_for(link, match_id)


@blueprint.get(f"{MATCH}/revision")
@needs(Access.TABLE)
@Call(_TAG, "pollLinkedMatch", query={"known": _KNOWN})
def revision(link: Link, match_id: str) -> TablePoll:
    """Poll a table's match"""
    ref = admission.readable_match(link, match_id)
    if request.args.get("known", ref.revision, type=int) == ref.revision:
        return TablePoll(ref.revision)
    return TablePoll(*admission.read_sheet(ref))


@blueprint.get(f"{MATCH}/chances/now")
@needs(Access.TABLE)
@Call(_TAG, "getLinkedChancesNow")
def chances(link: Link, match_id: str) -> ChancesNow:
    """Estimate each side's chance to win a table's match"""
    return ChancesNow.of(admission.readable_match(link, match_id))


@blueprint.get(f"{MATCH}/stream")
@needs(Access.TABLE)
@Call(_TAG, "streamLinkedMatch", gives_files=(EVENT_STREAM,))
def stream(link: Link, match_id: str) -> Response:
    """Follow a table's match

    The data of each server-sent event has the `revision`, and the `match` when that has changed.
    If the link ends or the table moves on, an event named `refused` gives the Error, and the
    stream closes.
    """
    ref = admission.readable_match(link, match_id)
    return stream_revisions(LinkTicket(link.token, match_id, ref.id), str(ref.revision))


@blueprint.post(f"{MATCH}/changes")
@needs(Access.TABLE)
@Call(
    _TAG,
    "changeLinkedMatch",
    takes=Change,
    refusals={409: RefusedAtTable, 422: RefusedAtTable | Error},
)
def change(link: Link, match_id: str) -> TableMatch:
    """Enter, correct or undo one hand, or the ending

    After the table has moved on, it is kept for the organiser, and the answer is a 404 with the
    code `table_moved_on`.
    """
    sent = parse_change(json_body())
    try:
        stored = saving.save(link, match_id, sent, scorer(link))
    except ScoringError as error:
        view = keys_of(view_for(link, match_id))
        refusal = RefusedAtTable(**view, error=str(error), code=error.code, hand=error.hand)
        abort(make_response(jsonify(refusal), 409 if isinstance(error, ConflictError) else 422))
    unchanged = stored.unchanged or ABSENT
    return TableMatch(stored.revision, stored.document, id=stored.id, unchanged=unchanged)


@blueprint.post(f"{MATCH}/late")
@needs(Access.TABLE)
@Call(_TAG, "handOverChanges", takes=LateChanges)
def hand_over(link: Link, match_id: str) -> HandedOver:
    """Leave changes with the organiser, after the table has moved on"""
    changes = [parse_change(each) for each in body(LateChanges).changes]
    return HandedOver(saving.hand_over(link, match_id, changes, scorer(link)))


@blueprint.get(f"{MATCH}/event")
@needs(Access.TABLE)
@Call(_TAG, "getLinkedEvent")
def event(link: Link, match_id: str) -> MatchsEvent:
    """See a match's round, where its sides go next, and the table's next game"""
    current = load_shared(link.event)[0].event
    if not places.was_at(current, match_id, link.table):
        raise NotFoundError
    return MatchsEvent(AtTable.for_link(current, match_id, link.table))
