"""Results from the desk: typed in from paper, or forfeits."""

from typing import Annotated

from pydantic import Field

from scorekeeper.pairing.errors import EventConflictError, EventError
from scorekeeper.pairing.facts import Event, Fact, Game, Result
from scorekeeper.pairing.running.corrections import Choice
from scorekeeper.pairing.running.games import forfeit, release_match, set_result, take_back
from scorekeeper.scoring.rules import SignedPoints

_Side = Annotated[int, Field(ge=0, le=1)]


class Slip(Fact):
    """Either ``scores`` or ``forfeit``."""

    scores: list[SignedPoints] | None = None
    winner: _Side | None = None
    forfeit: list[_Side] | None = None
    replace: bool = False
    later: Choice | None = None


def read_slip(slip: Slip) -> Result:
    if slip.forfeit and slip.scores is None and slip.winner is None:
        return forfeit(set(slip.forfeit))
    if slip.forfeit or slip.scores is None or len(slip.scores) != 2:
        cause = "a result needs either a score for each of the two sides, or who forfeited."
        raise EventError(cause, path=("scores",), code="malformed")
    first, second = slip.scores
    if slip.winner is None and first == second:
        raise EventError("the scores are level. Say who won.", path=("winner",), code="level")
    second_won = second > first if slip.winner is None else slip.winner
    return Result(scores=slip.scores, verdict=1 if second_won else 0, how="typed")


def record_result(event: Event, game: Game, result: Result, *, replace: bool) -> bool:
    """Whether it is news. A typed result then needs its match, made or amended."""
    if game.bye or not all(game.sides):
        cause = "that game is a bye." if game.bye else "that game’s sides are not known yet."
        raise EventConflictError(cause, "game_not_ready")
    if (old := game.result) and _says(old) == _says(result):
        return False
    if old and not replace:
        cause = "that game already has another result."
        raise EventConflictError(cause, "has_result", games=[game.id])
    if game.started and not replace:
        raise EventConflictError("that game is being scored.", "being_played", games=[game.id])
    if not (old and old.how == "typed"):
        release_match(event, game, "superseded")
    elif result.is_forfeit:
        release_match(event, game, "deleted")
    set_result(game, result)
    game.started = not result.is_forfeit
    return True


def remove_result(event: Event, game: Game) -> None:
    if game.result is None:
        return
    if game.result.how == "withdrawal":
        cause = "that game was lost by a withdrawal. Bring the entrant back instead."
        raise EventConflictError(cause, "withdrawn")
    if game.result.how == "played":
        cause = "that game was scored hand by hand. Correct its sheet, or type a result over it."
        raise EventConflictError(cause, "scored_by_hand")
    take_back(event, game)


def _says(result: Result) -> tuple[object, ...]:
    return result.scores, result.verdict, result.is_forfeit
