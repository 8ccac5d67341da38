"""People coming and going while an event runs."""

from scorekeeper.pairing.errors import EventConflictError, EventError
from scorekeeper.pairing.facts import MOST_ENTRANTS, Entrant, EntrantPlan, Event
from scorekeeper.pairing.planning import (
    check_distinct,
    check_seats,
    check_size,
    is_single,
    side_size,
)
from scorekeeper.pairing.running.bracket import fed_by
from scorekeeper.pairing.running.queue import line_of
from scorekeeper.pairing.running.stages import draw_stage, undraw_from
from scorekeeper.scoring.names import name_key


def enter(event: Event, arrival: EntrantPlan) -> None:
    """A late entrant: to the back of the queue, into a fresh draw, or in a bye's place."""
    if event.ended:
        raise EventConflictError("this event has ended.", "event_ended")
    if event.stages[event.current].format == "rise_and_fly":
        _join_queue(event, arrival)
        return
    if event.current:
        raise EventConflictError("nobody can enter after the first stage.", "no_place")
    check_seats(event, arrival)
    check_distinct([*event.entrants, arrival])
    check_size(event, len(event.entrants) + 1)
    newcomer, stage = len(event.entrants), event.stages[0]
    event.entrants.append(Entrant(**vars(arrival)))
    if _take_byes(event, newcomer):
        stage.seeds.append(newcomer)
    elif not any(game.is_under_way for game in event.games):
        undraw_from(event, 0)
        draw_stage(event, 0, range(newcomer + 1))
    else:
        cause = "play has begun and no bye is left to take. They could come in as substitutes."
        raise EventConflictError(cause, "no_place")


def set_withdrawn(event: Event, entrant: int, withdrawn: bool) -> None:
    stage, facts = event.stages[event.current], event.entrants[entrant]
    if entrant not in stage.seeds:
        raise EventConflictError(f"“{facts.shown}” is not in this stage.", "not_in_stage")
    if stage.format == "rise_and_fly" and facts.withdrawn and not withdrawn:
        _join_queue(event, facts)
    facts.withdrawn = withdrawn


def remove_single(event: Event, name: str) -> None:
    event.singles = [each for each in event.singles if name_key(each) != name_key(name)]


def substitute(event: Event, entrant: int, leaving: str, arriving: str) -> None:
    facts = event.entrants[entrant]
    keys = [name_key(name) for name in facts.players]
    if name_key(leaving) not in keys:
        if name_key(arriving) in keys:
            return  # sent twice
        raise EventConflictError(f"{leaving} does not play for “{facts.shown}”.", "not_a_player")
    if not arriving:
        raise EventError("type the substitute’s name.", code="name_needed")
    facts.players[keys.index(name_key(leaving))] = arriving
    others = [event.entrants[each] for each in event.stages[event.current].seeds if each != entrant]
    waiting = [EntrantPlan(players=[name]) for name in event.singles]
    check_distinct([facts, *(each for each in others if not each.withdrawn), *waiting])


def _take_byes(event: Event, newcomer: int) -> bool:
    byes = [game for game in event.games if game.bye and not game.feeds]
    if event.stages[0].format == "knockout":
        byes = [game for game in byes if not any(e.is_under_way for e in fed_by(event, game))]
        # As the last seed, they meet the lowest seed who has one.
        byes = sorted(byes, key=lambda game: game.entrants)[-1:]
    for game in byes:
        game.sides, game.bye = [game.entrants, [newcomer]], False
    return bool(byes)


def _join_queue(event: Event, arrival: EntrantPlan) -> None:
    seeds, keys = event.stages[event.current].seeds, _keys(arrival)
    if not is_single(event, arrival) or not arrival.players[0]:
        check_seats(event, arrival)
    check_distinct([arrival])
    here = [each for each in seeds if not event.entrants[each].withdrawn]
    if is_single(event, arrival):
        if any(keys <= _keys(event.entrants[each]) for each in here):
            raise EventConflictError(f"{arrival.players[0]} is in already.", "entered_twice")
        if keys.isdisjoint(map(name_key, event.singles)):
            event.singles += arrival.players
        if len(event.singles) >= side_size(event):
            _join_queue(event, EntrantPlan(players=event.singles[: side_size(event)]))
        return
    same = next((each for each in seeds if _keys(event.entrants[each]) == keys), None)
    if same in here:
        return
    _split_pairs(event, keys)
    if same is None:
        if len(seeds) >= MOST_ENTRANTS:
            cause = f"an event takes at most {MOST_ENTRANTS} entrants."
            raise EventError(cause, code="too_many_entrants")
        if arrival.name:
            check_distinct([EntrantPlan(name=e.shown) for e in (*event.entrants, arrival)])
        seeds.append(same := len(event.entrants))
        event.entrants.append(Entrant(name=arrival.name, players=list(arrival.players)))
    event.ticks += 1
    event.entrants[same].withdrawn, event.entrants[same].arrived = False, event.ticks
    if len(event.singles) >= side_size(event):
        _join_queue(event, EntrantPlan(players=event.singles[: side_size(event)]))


def _split_pairs(event: Event, keys: set[str]) -> None:
    """With five in the room, a loser plays on with the one who sat out. Their partner waits."""
    stage = event.current
    holders = line_of(event, stage).holders.values()
    playing = {each for game in event.games if game.state == "playing" for each in game.entrants}
    event.singles = [name for name in event.singles if name_key(name) not in keys]
    for entrant in event.stages[stage].seeds:
        facts = event.entrants[entrant]
        taken = [name for name in facts.players if name_key(name) in keys]
        if taken and (entrant in playing or (entrant in holders and not facts.withdrawn)):
            raise EventConflictError(f"{taken[0]} is at the table just now.", "entered_twice")
        if taken and not facts.withdrawn:
            facts.withdrawn = True
            event.singles += [name for name in facts.players if name not in taken]


def _keys(entrant: EntrantPlan) -> set[str]:
    return set(map(name_key, entrant.players or [entrant.name]))
