"""People coming and going while an event runs."""

from scorekeeper.pairing.errors import EventConflictError, EventError
from scorekeeper.pairing.facts import Entrant, EntrantPlan, Event, Feed
from scorekeeper.pairing.planning import check_distinct, check_seats, check_size
from scorekeeper.pairing.running.arrivals import join_queue, rejoin_queue
from scorekeeper.pairing.running.bracket import fed_by
from scorekeeper.pairing.running.games import add_game, forfeit_withdrawn
from scorekeeper.pairing.running.stages import draw_stage, undraw_from
from scorekeeper.scoring.names import name_key


def enter(event: Event, arrival: EntrantPlan) -> None:
    """A late entrant: to the back of the queue, into a fresh draw, or in a bye's place."""
    _check_running(event)
    if event.stages[event.current].format == "rise_and_fly":
        join_queue(event, arrival)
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
        if stage.third_place and stage.lives == 1 and len(stage.seeds) == 4:
            _add_third_place(event)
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
    if withdrawn == facts.withdrawn:
        return
    _check_running(event)
    if stage.format == "rise_and_fly":
        if withdrawn:
            facts.withdrawn = True  # after any game that they are playing
        else:
            rejoin_queue(event, entrant)
    elif withdrawn:
        facts.withdrawn = True
        for game in event.games_of(event.current):
            if entrant in game.entrants and not game.is_over:
                forfeit_withdrawn(event, game, even_in_play=True)
    else:
        _check_in_once(event, entrant)
        facts.withdrawn = False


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
    if entrant not in event.stages[event.current].seeds:
        raise EventConflictError(f"“{facts.shown}” is not in this stage.", "not_in_stage")
    for game in event.games:
        if entrant in game.entrants and game.match and (game.started or game.match_is_void):
            game.played_by = event.players_of(game)
    if name_key(facts.name) == name_key(" & ".join(facts.players)):
        facts.name = ""  # it was only their names, so it follows them
    facts.players[keys.index(name_key(leaving))] = arriving
    remove_single(event, arriving)
    _check_in_once(event, entrant)


def _take_byes(event: Event, newcomer: int) -> bool:
    byes = [game for game in event.games if game.bye and not game.feeds]
    if event.stages[0].format == "knockout":
        byes = [game for game in byes if not any(e.is_under_way for e in fed_by(event, game))]
        # As the last seed, they meet the lowest seed who has one.
        byes = sorted(byes, key=lambda game: game.entrants)[-1:]
    for game in byes:
        game.sides, game.bye = [game.entrants, [newcomer]], False
    return bool(byes)


def _add_third_place(event: Event) -> None:
    """A bracket drawn for three had no two semi-finals to lose."""
    *semis, final = event.games
    feeds = [Feed(game=semi.id, takes="loser") for semi in semis]
    add_game(event, stage=0, round=final.round, sides=[[], []], bracket="third_place", feeds=feeds)
    event.games.append(event.games.pop(len(semis)))


def _check_running(event: Event) -> None:
    if event.ended:
        raise EventConflictError("this event has ended.", "event_ended")


def _check_in_once(event: Event, entrant: int) -> None:
    """One who has withdrawn may be playing on as somebody's substitute."""
    others = [event.entrants[each] for each in event.stages[event.current].seeds if each != entrant]
    waiting = [EntrantPlan(players=[name]) for name in event.singles]
    present = (each for each in others if not each.withdrawn)
    check_distinct([event.entrants[entrant], *present, *waiting])
