"""What a member does with an event's entrants."""

from scorekeeper.pairing.errors import EventError
from scorekeeper.pairing.facts import Award, EntrantPlan, Event
from scorekeeper.pairing.running import roster
from scorekeeper.pairing.running.corrections import Choice
from scorekeeper.services.errors import GoneError
from scorekeeper.services.events.finding import EventRef
from scorekeeper.services.events.stored import changing

MOST_AWARDS = 1000


def enter(ref: EventRef, arrival: EntrantPlan, device_name: str) -> None:
    with changing(ref, device_name) as draft:
        roster.enter(draft.event, arrival)


def set_withdrawn(
    ref: EventRef, entrant: int, withdrawn: bool, device_name: str, later: Choice | None = None
) -> None:
    with changing(ref, device_name, later) as draft:
        roster.set_withdrawn(draft.event, _known(draft.event, entrant), withdrawn)


def remove_single(ref: EventRef, name: str, device_name: str) -> None:
    with changing(ref, device_name) as draft:
        roster.remove_single(draft.event, name)


def substitute(ref: EventRef, entrant: int, leaving: str, arriving: str, device_name: str) -> None:
    """A game that is being played keeps its names."""
    with changing(ref, device_name) as draft:
        roster.substitute(draft.event, _known(draft.event, entrant), leaving, arriving)
        theirs = (game for game in draft.event.games if entrant in game.entrants)
        draft.sheets.refresh(theirs, "players", "teams")


def give(ref: EventRef, award: Award, device_name: str, later: Choice | None = None) -> None:
    """An id sent again changes nothing."""
    with changing(ref, device_name, later) as draft:
        event = draft.event
        if any(each.id == award.id for each in event.awards):
            return
        if award.stage > event.current or award.entrant not in event.stages[award.stage].seeds:
            raise EventError("that entrant is not in that stage.", code="not_in_stage")
        if not (award.wins or award.points):
            raise EventError("say how many wins or points to give or take.", code="empty_award")
        if len(event.awards) >= MOST_AWARDS:
            raise EventError(f"an event takes at most {MOST_AWARDS:,} of these.")
        event.awards.append(award)


def take_back_award(
    ref: EventRef, award_id: str, device_name: str, later: Choice | None = None
) -> None:
    with changing(ref, device_name, later) as draft:
        draft.event.awards = [each for each in draft.event.awards if each.id != award_id]


def _known(event: Event, entrant: int) -> int:
    if not 0 <= entrant < len(event.entrants):
        raise GoneError("That entrant is not in the event.", "no_entrant")
    return entrant
