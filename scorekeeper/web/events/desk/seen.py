"""Each form says what its page showed, so that a stale page cannot act on something else."""

import hashlib
from collections.abc import Iterable

from flask import request

from scorekeeper.pairing.errors import EventConflictError
from scorekeeper.pairing.facts import Event, Game, Result
from scorekeeper.pairing.running.corrections import Question
from scorekeeper.scoring.match import Clock


def digest(*facts: object) -> str:
    return hashlib.sha256(repr(facts).encode()).hexdigest()[:16]


def require_seen(now: object, what_changed: str, field: str = "seen") -> None:
    if request.form.get(field) != str(now):
        cause = f"{what_changed} Nothing was changed. Check it, and try again if you still want to."
        raise EventConflictError(cause, "stale_page")


def sides_seen(event: Event, game: Game) -> str:
    return digest(game.sides, [event.side_name(side) for side in game.sides])


def result_seen(game: Game) -> str:
    """Readable, because Undo puts back what the organiser saw."""
    result = game.result
    if result is None:
        return "playing" if game.started else "none"
    is_from_sheet = result.how == "forfeit" and game.match is not None
    return result_token(result, "played" if is_from_sheet else result.how)


def result_token(result: Result, how: str) -> str:
    return f"{how} {result.scores[0]} {result.scores[1]} {result.verdict}"


def seating_seen(games: Iterable[Game]) -> str:
    return " ".join(f"{game.table}:{game.id}" for game in games)


def entrant_seen(event: Event, entrant: int) -> str:
    return digest(event.current, event.entrants[entrant].shown)


def roster_seen(event: Event) -> str:
    entrants = [(each.shown, each.withdrawn) for each in event.entrants]
    return digest(event.current, entrants, event.singles)


def progress_seen(event: Event) -> str:
    return f"{event.current} {'ended' if event.ended else 'open'}"


def question_seen(question: Question) -> str:
    return digest(question.game and question.game.result, [game.id for game in question.started])


def clock_seen(clock: Clock | None) -> str:
    return digest(clock)
