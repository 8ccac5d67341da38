"""A result that changed after games which depend on it had started. The organiser chooses."""

from dataclasses import dataclass
from typing import Literal

from scorekeeper.pairing.errors import EventConflictError
from scorekeeper.pairing.facts import Event, Game, Verdict
from scorekeeper.pairing.running.bracket import fed_by
from scorekeeper.pairing.running.games import is_unsettled, remove_games, settle, verdict_of
from scorekeeper.pairing.running.queue import drawn_after
from scorekeeper.pairing.running.stages import bring_through, qualifiers, undraw_from

# Leave the later games as they were drawn, or draw them again from the corrected result.
Choice = Literal["keep", "redraw"]


@dataclass(frozen=True, slots=True)
class Question:
    """Until it is answered, the later games stand."""

    id: str  # the corrected game's, or "stage-1" where who came through to that stage has changed
    stage: int
    game: Game | None
    started: list[Game]
    # What the later games would follow now: the game's verdict, or who would come through.
    about: Verdict | tuple[int, ...] | None = None


def questions(event: Event) -> list[Question]:
    found = []
    for at, stage in enumerate(event.stages[: event.current + 1]):
        if at and (coming := _would_come(event, at)) not in (
            stage.qualifiers,
            stage.stands_despite,
        ):
            started = _under_way_from(event, at)
            found.append(Question(f"stage-{at}", at, None, started, tuple(coming)))
        if stage.format in ("knockout", "rise_and_fly"):
            for game in filter(is_unsettled, event.games_of(at)):
                started = [each for each in _dependents(event, game) if each.is_under_way]
                found.append(Question(game.id, at, game, started, verdict_of(game)))
    return found


def has_loose_ends(event: Event) -> bool:
    """Whether a correction is waiting for started games that have since been redrawn or moved."""
    return any(
        is_unsettled(game) and not any(each.is_under_way for each in _dependents(event, game))
        for at, stage in enumerate(event.stages)
        if stage.format in ("knockout", "rise_and_fly")
        for game in event.games_of(at)
    )


def answer(event: Event, question: Question, choice: Choice) -> None:
    game = question.game
    if game is None and choice == "keep":
        event.stages[question.stage].stands_despite = _would_come(event, question.stage)
    elif game is None:
        _redraw_stage(event, question.stage)
    elif choice == "keep":
        game.stands = True
    else:
        if event.stages[game.stage].format == "rise_and_fly":
            remove_games(event, drawn_after(event, game))
        settle(event, game)


def review_draw(event: Event, at: int) -> None:
    """Draw a later stage again if others would now come through, and none of it has started."""
    if not _under_way_from(event, at) and _would_come(event, at) != event.stages[at].qualifiers:
        _redraw_stage(event, at)


def _redraw_stage(event: Event, at: int) -> None:
    coming = _would_come(event, at)
    undraw_from(event, at)
    bring_through(event, at, coming)


def _would_come(event: Event, at: int) -> list[int]:
    """Nobody, while a game is to be played again or a tie to be settled."""
    if not all(game.is_over for game in event.games_of(at - 1)):
        return []
    try:
        return qualifiers(event, at)
    except EventConflictError:
        return []


def _under_way_from(event: Event, stage: int) -> list[Game]:
    return [game for game in event.games if game.stage >= stage and game.is_under_way]


def _dependents(event: Event, game: Game) -> list[Game]:
    is_bracket = event.stages[game.stage].format == "knockout"
    return fed_by(event, game) if is_bracket else drawn_after(event, game)
