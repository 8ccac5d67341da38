"""What a member does with an event's stages, rounds and details."""

from collections.abc import Collection
from typing import Annotated, Literal

from pydantic import Field

from scorekeeper.pairing.errors import EventConflictError
from scorekeeper.pairing.facts import MOST_GAMES, Event, Fact, Name, TableNumber
from scorekeeper.pairing.planning import read_dates
from scorekeeper.pairing.running import rounds, stages
from scorekeeper.scoring.match import Clock
from scorekeeper.services.errors import GoneError
from scorekeeper.services.events.finding import EventRef
from scorekeeper.services.events.stored import changing

ClockAction = Literal["start", "pause", "reset"]


class Details(Fact):
    """Only the keys that are given change. ``dates`` are the current stage's."""

    name: Annotated[Name, Field(min_length=1)] | None = None
    tables: TableNumber | None = None
    dates: Annotated[list[str], Field(max_length=MOST_GAMES)] | None = None


def amend(ref: EventRef, details: Details, device_name: str) -> None:
    with changing(ref, device_name) as draft:
        event = draft.event
        event.name = details.name or event.name
        if "tables" in details.model_fields_set:
            event.tables = details.tables
        if details.dates is not None:
            event.stages[event.current].dates = read_dates(details.dates)


def go_on(ref: EventRef, through: Collection[int], device_name: str, stage: int | None) -> None:
    """With the ``stage`` that is to be left, a second tap does not end the one after it."""
    with changing(ref, device_name) as draft:
        if stage in (None, draft.event.current):
            stages.go_on(draft.event, through)


def go_back(ref: EventRef, device_name: str) -> None:
    with changing(ref, device_name) as draft:
        stages.go_back(draft.event)


def set_rules(ref: EventRef, stage: int, number: int, rules: object, device_name: str) -> None:
    with changing(ref, device_name) as draft:
        _check_round(draft.event, stage, number)
        rounds.set_rules(draft.event, stage, number, rules)
        draft.sheets.refresh(rounds.games_in(draft.event, stage, number), "rules")


def run_clock(
    ref: EventRef, stage: int, number: int, action: ClockAction, device_name: str
) -> None:
    """One clock for a whole round: every sheet of it that is open, and any opened later."""
    with changing(ref, device_name) as draft:
        _check_round(draft.event, stage, number)
        games = rounds.games_in(draft.event, stage, number)
        if not rounds.rules_of(draft.event, games[0])["end"]["minutes"]:
            raise EventConflictError("that round’s rules have no time limit.", "no_time_limit")
        was = rounds.round_of(draft.event, stage, number).clock
        clock = None if action == "reset" else _clock_after(was, action == "start", draft.now)
        if clock == was:
            return
        rounds.set_clock(draft.event, stage, number, clock)
        for game in games:
            if game.match and game.id in draft.live:
                own = draft.sheets.stored(game.match).match.clock
                # Once time has run out there, the table's phones look after its last hand.
                if own is None or own.marked is None:
                    draft.sheets.amend(game.match, {"clock": clock and clock.model_dump()})


def _clock_after(clock: Clock | None, is_to_run: bool, now: int) -> Clock | None:
    if is_to_run == bool(clock and clock.since):
        return clock
    if clock and clock.since:
        return Clock(spent=clock.spent + max(0, now - clock.since))
    return Clock(spent=clock.spent if clock else 0, since=now)


def _check_round(event: Event, stage: int, number: int) -> None:
    if not rounds.games_in(event, stage, number):
        raise GoneError("That round is not drawn.", "no_round")
