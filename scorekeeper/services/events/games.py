"""What a member does with one game."""

from scorekeeper.pairing.errors import EventConflictError
from scorekeeper.pairing.running import corrections, results, seating
from scorekeeper.pairing.running.corrections import Choice
from scorekeeper.pairing.running.games import release_match
from scorekeeper.pairing.running.results import Slip
from scorekeeper.services.events.finding import EventRef
from scorekeeper.services.events.stored import changing


def open_match(ref: EventRef, game_id: str, device_name: str) -> str:
    """The id of the game's match, which is made on the first call."""
    with changing(ref, device_name) as draft:
        game = draft.game(game_id)
        if game.match is None or game.match_is_void:
            if game.state != "ready":
                why = "is over, with no sheet" if game.is_over else "has no table yet"
                raise EventConflictError(f"that game {why}.", "game_not_ready")
            release_match(draft.event, game, "kept")
            draft.sheets.make(game)
        return str(game.match)


def enter_result(ref: EventRef, game_id: str, slip: Slip, device_name: str) -> None:
    with changing(ref, device_name, slip.later) as draft:
        game, result = draft.game(game_id), results.read_slip(slip)
        is_news = results.record_result(draft.event, game, result, replace=slip.replace)
        if is_news and not result.is_forfeit:
            draft.sheets.type_result(game, result)


def remove_result(ref: EventRef, game_id: str, device_name: str, later: Choice | None) -> None:
    with changing(ref, device_name, later) as draft:
        results.remove_result(draft.event, draft.game(game_id))


def move_game(ref: EventRef, game_id: str, table: int, device_name: str) -> None:
    with changing(ref, device_name) as draft:
        seating.move_game(draft.event, draft.game(game_id), table, draft.now)


def answer_question(ref: EventRef, question_id: str, choice: Choice, device_name: str) -> None:
    """One that is no longer open has been answered already."""
    with changing(ref, device_name, choice) as draft:
        for question in corrections.questions(draft.event):
            if question.id == question_id:
                corrections.answer(draft.event, question, choice)
