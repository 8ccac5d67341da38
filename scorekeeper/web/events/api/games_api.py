"""One game of an event: its match, its result and its table."""

from flask import Blueprint

from scorekeeper.pairing.facts import Fact, TableNumber
from scorekeeper.pairing.running.corrections import Choice
from scorekeeper.pairing.running.results import Slip
from scorekeeper.services import matches
from scorekeeper.services.events import games
from scorekeeper.services.events.finding import EventRef
from scorekeeper.web.core.access import Access, needs, visitor
from scorekeeper.web.core.api import PREFIX
from scorekeeper.web.events.api.answers import EventView
from scorekeeper.web.events.api.calls import Later, body, change_call, view_of
from scorekeeper.web.matches import View

blueprint = Blueprint("api_event_games", __name__, url_prefix=f"{PREFIX}/events/<event_id>")


class GameTable(Fact):
    table: TableNumber


class Decision(Fact):
    later: Choice


@blueprint.post("/games/<game_id>/match")
@needs(Access.EVENT)
@change_call("openGame")
def open_match(ref: EventRef, game_id: str) -> View:
    """A game's match, made on the first call"""
    match_id = games.open_match(ref, game_id, visitor().name)
    return View.of(matches.load_match(matches.find_match([ref.club_id], match_id)))


@blueprint.post("/games/<game_id>/result")
@needs(Access.EVENT)
@change_call("enterResult", Slip)
def enter_result(ref: EventRef, game_id: str) -> EventView:
    """Type in a result, or a forfeit

    The same result again changes nothing. Another, or one for a game that is being scored, needs
    `replace`. If games that depend on it have started, it also needs `later`.
    """
    games.enter_result(ref, game_id, body(Slip), visitor().name)
    return view_of(ref)


@blueprint.delete("/games/<game_id>/result")
@needs(Access.EVENT)
@change_call("removeResult", Later, is_optional=True)
def remove_result(ref: EventRef, game_id: str) -> EventView:
    """Take back a typed result or a forfeit"""
    games.remove_result(ref, game_id, visitor().name, body(Later, is_optional=True).later)
    return view_of(ref)


@blueprint.put("/games/<game_id>/table")
@needs(Access.EVENT)
@change_call("moveGame", GameTable)
def move(ref: EventRef, game_id: str) -> EventView:
    """Move a game to a table. It changes places with any game there"""
    games.move_game(ref, game_id, body(GameTable).table, visitor().name)
    return view_of(ref)


@blueprint.post("/questions/<question_id>")
@needs(Access.EVENT)
@change_call("answerQuestion", Decision)
def answer(ref: EventRef, question_id: str) -> EventView:
    """Keep or redraw the games that had started before a correction"""
    games.answer_question(ref, question_id, body(Decision).later, visitor().name)
    return view_of(ref)
