"""Joining the queue in rise and fly, as a pair or alone."""

from scorekeeper.pairing.errors import EventConflictError, EventError
from scorekeeper.pairing.facts import MOST_ENTRANTS, Entrant, EntrantPlan, Event
from scorekeeper.pairing.planning import (
    check_distinct,
    check_named_apart,
    check_seats,
    is_single,
    side_size,
)
from scorekeeper.pairing.running.queue import line_of
from scorekeeper.scoring.names import name_key


def join_queue(event: Event, arrival: EntrantPlan) -> None:
    """Those who are there already keep their place, and a pair that has played keeps its record."""
    if is_single(event, arrival) and arrival.players[0]:
        _wait_for_partner(event, arrival)
        return
    check_seats(event, arrival, event.current)
    check_distinct([arrival])
    here, people = _here(event), arrival.people
    same = [at for at, each in enumerate(event.entrants) if each.people == people]
    if not any(each in here for each in same):
        rejoin_queue(event, same[-1] if same else _add(event, arrival))


def rejoin_queue(event: Event, entrant: int) -> None:
    _split_pairs(event, entrant)
    if entrant not in (seeds := event.stages[event.current].seeds):
        seeds.append(entrant)
    event.ticks += 1
    event.entrants[entrant].withdrawn, event.entrants[entrant].arrived = False, event.ticks
    _pair_singles(event)


def _here(event: Event) -> list[int]:
    seeds = event.stages[event.current].seeds
    return [each for each in seeds if not event.entrants[each].withdrawn]


def _wait_for_partner(event: Event, single: EntrantPlan) -> None:
    (name,) = single.players
    if any(name_key(name) in event.entrants[each].people for each in _here(event)):
        raise EventConflictError(f"{name} is in already.", "entered_twice")
    for entrant in _playing(event):
        _refuse_if_in(event.entrants[entrant], single.people)
    if name_key(name) not in map(name_key, event.singles):
        event.singles.append(name)
    _pair_singles(event)


def _pair_singles(event: Event) -> None:
    if len(event.singles) >= side_size(event):
        join_queue(event, EntrantPlan(players=event.singles[: side_size(event)]))


def _add(event: Event, arrival: EntrantPlan) -> int:
    if len(event.stages[event.current].seeds) >= MOST_ENTRANTS:
        cause = f"an event takes at most {MOST_ENTRANTS} entrants."
        raise EventError(cause, code="too_many_entrants")
    if arrival.name:
        for other in event.entrants:
            check_named_apart([other, arrival])
    event.entrants.append(Entrant(name=arrival.name, players=list(arrival.players)))
    return len(event.entrants) - 1


def _split_pairs(event: Event, joining: int) -> None:
    """With five in the room, a loser plays on with the one who sat out. Their partner waits."""
    people = event.entrants[joining].people
    for entrant in _playing(event) | set(line_of(event, event.current).holders.values()):
        if entrant != joining:
            _refuse_if_in(event.entrants[entrant], people)
    event.singles = [name for name in event.singles if name_key(name) not in people]
    for entrant in _here(event):
        facts = event.entrants[entrant]
        if not people.isdisjoint(facts.people):
            facts.withdrawn = True
            event.singles += [name for name in facts.players if name_key(name) not in people]


def _playing(event: Event) -> set[int]:
    games = event.games_of(event.current)
    return {each for game in games if game.state == "playing" for each in game.entrants}


def _refuse_if_in(seated: Entrant, people: set[str]) -> None:
    for name in seated.players:
        if name_key(name) in people:
            raise EventConflictError(f"{name} is at the table just now.", "entered_twice")
