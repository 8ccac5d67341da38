"""Who would come through to the next stage, shown before it is drawn."""

from dataclasses import dataclass

from scorekeeper.pairing.errors import EventConflictError, EventError
from scorekeeper.pairing.facts import Event
from scorekeeper.pairing.planning import places_in
from scorekeeper.pairing.running.stages import go_on
from scorekeeper.pairing.standings import standings


@dataclass(frozen=True, slots=True)
class Cut:
    sure: list[int]
    tied: list[int]
    room: int  # for those who are tied


def cut_of(event: Event) -> Cut | None:
    """None in the last stage. The draw is tried on a copy, so that the two cannot disagree."""
    at = event.current
    if at + 1 == len(event.stages):
        return None
    trial, tied = event.model_copy(deep=True), []
    stage = trial.stages[at + 1]
    try:
        go_on(trial)
    except EventError as error:  # any but a tie is said when the draw is asked for
        if isinstance(error, EventConflictError):
            tied = list(error.tied)
    if not tied:
        return Cut(stage.qualifiers, [], 0)
    ranked = [row.entrant for row in standings(trial, at) if row.entrant not in stage.passed_over]
    sure = ranked[: ranked.index(tied[0])]
    return Cut(sure, tied, places_in(trial, at + 1, len(ranked)) - len(sure))
