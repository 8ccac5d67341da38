"""What must hold of any event, stated from the rules and without the engine's own functions."""

from collections import Counter
from itertools import combinations

from scorekeeper.pairing.facts import Event
from scorekeeper.pairing.running.advancing import advance
from scorekeeper.pairing.running.stages import winner_of
from scorekeeper.pairing.soundness import read_event


def check_running(hall):
    event = hall.event
    _check_tables(event)
    _check_turns(event)
    assert len({game.id for game in event.games}) == len(event.games)
    assert len(set(event.match_ids)) == len(event.match_ids)
    assert hall.played <= set(event.match_ids)
    assert hall.played.isdisjoint(each.match for each in event.former if each.fate == "deleted")
    assert all(question.started for question in hall.questions)

    copy = Event.model_validate(event.to_json())
    assert copy == event
    advance(copy, hall.now + 1)
    assert copy == event


def _people(event, game):
    return [name for each in game.entrants for name in event.entrants[each].players]


def _limit(event):
    is_queue = event.stages[event.current].format == "rise_and_fly"
    return event.tables or (1 if is_queue else 256)


def _check_tables(event):
    seated = [game for game in event.games if game.table and not game.is_over]
    assert len({game.table for game in seated}) == len(seated)
    people = [name for game in seated for name in set(_people(event, game))]
    assert len(set(people)) == len(people)
    assert all(all(game.sides) for game in seated)
    assert all(game.started or game.table <= _limit(event) for game in seated)


def _check_turns(event):
    left = [game for game in event.games if not game.is_over]
    in_use = {game.table for game in left if game.table and game.table <= _limit(event)}
    has_room = len(in_use) < _limit(event)
    ahead = [game for game in left if game.started or game.called]
    held = {name for game in ahead for name in _people(event, game)}
    for game in left:
        if not (game.started or game.called):
            is_due = all(game.sides) and held.isdisjoint(_people(event, game))
            assert game.table is None or is_due
            assert game.table or not (is_due and has_room)
            held.update(_people(event, game))

    stage = event.stages[event.current]
    if stage.format == "rise_and_fly" and not event.ended:
        here = {each for each in stage.seeds if not event.entrants[each].withdrawn}
        names = [name for each in here for name in event.entrants[each].players] + event.singles
        assert len(set(names)) == len(names)
        assert len(event.singles) < 2
        idle = here - {each for game in left for each in game.entrants}
        assert len(idle) < 2 or len(left) >= _limit(event)


def check_finished(event):
    assert event.ended
    assert read_event(event.to_json()) == event
    assert all(game.is_over for game in event.games)
    for at, stage in enumerate(event.stages[: event.current + 1]):
        games = [game for game in event.games_of(at) if not game.bye]
        assert all(set(game.entrants) <= set(stage.seeds) for game in games)
        if stage.format == "round_robin":
            _check_round_robin(stage, games)
        elif stage.format == "mixer":
            count = len(stage.seeds)
            rounds = stage.rounds or count * (count - 1) // 2 // (2 * (count // 4))
            assert len(games) == rounds * (count // 4)
        elif stage.format == "knockout":
            survivor = _check_knockout(stage, games)
            assert at < event.current or winner_of(event) == survivor


def _check_round_robin(stage, games):
    count, met = len(stage.seeds), Counter(frozenset(game.entrants) for game in games)
    if stage.rounds and stage.rounds < count - 1 + count % 2:
        assert len(games) == len(met) == stage.rounds * (count // 2)
    else:
        assert met == dict.fromkeys(map(frozenset, combinations(stage.seeds, 2)), stage.cycles)


def _check_knockout(stage, games):
    """Counts everyone's lives down, and gives whoever has any left."""
    count, lives = len(stage.seeds), dict.fromkeys(stage.seeds, stage.lives)
    for game in games:
        assert game.stands or game.drawn_on == game.result.verdict
        if game.bracket == "third_place":
            assert not any(lives[each] for each in game.entrants)
            continue
        assert all(lives[each] for each in game.entrants)
        if game.drawn_on == "neither":
            lives |= dict.fromkeys(game.entrants, 0)
        else:
            lives[game.entrants[1 - game.drawn_on]] -= 1
    survivors = [each for each, left in lives.items() if left]
    assert len(survivors) <= 1
    if all(game.drawn_on != "neither" for game in games):
        lost = stage.lives * count - lives[survivors[0]]
        assert len(games) == lost + (stage.third_place and count >= 4)
    return survivors[0] if survivors else None
