"""Reading an event from outside. The rest of this package trusts what is checked here."""

import json
import re
from collections.abc import Collection, Hashable, Sequence

from scorekeeper.pairing.errors import EventError
from scorekeeper.pairing.facts import MOST_ENTRANTS, MOST_GAMES, MOST_STAGES, Event, Game, Stage
from scorekeeper.pairing.planning import (
    check_same_seats,
    check_size,
    fewest,
    read_dates,
    side_size,
    two_sided,
)
from scorekeeper.scoring import limits, parse_change, parse_match
from scorekeeper.scoring.match import Hand
from scorekeeper.scoring.model import validate

# Each count must have room to go on.
_MOST_COUNTED = limits.NUMBER - 10 * MOST_GAMES
_MOST_POINTS = 10**15
_DRAWN_ID = re.compile(r"g([1-9][0-9]*)")
# In JSON. PostgreSQL can read no part of a document that holds one of these.
_UNSTORABLE = re.compile(r"(?<!\\)((?:\\\\)*)\\u0000|[\ud800-\udfff]")


def read_event(data: object) -> Event:
    """With its rules in full, or a refusal that names the first fault."""
    event = validate(Event, data, "the event")
    _need(max(event.drawn, event.ticks) <= _MOST_COUNTED, "it has drawn too many games")
    _read_rules(event)
    _check_stages(event)
    _check_entrants(event)
    _check_games(event)
    _read_leftovers(event)
    return event


def _need(holds: object, fault: str) -> None:
    if not holds:
        raise EventError(f"the event is damaged: {fault}.", code="damaged_event")


def _are_distinct(items: Collection[Hashable]) -> bool:
    return len(set(items)) == len(items)


def _read_rules(event: Event) -> None:
    rounds = [each for stage in event.stages for each in stage.set_rounds]
    _need(len(rounds) <= MOST_GAMES, "it has settings for too many rounds")
    event.rules = two_sided(event.rules)
    for stage in event.stages:
        stage.rules = None if stage.rules is None else two_sided(stage.rules)
        stage.dates = read_dates(stage.dates)
        check_same_seats(event, stage.rules or event.rules)
    for each in rounds:
        if each.rules is not None:
            each.rules = two_sided(each.rules)
            check_same_seats(event, each.rules)


def _check_stages(event: Event) -> None:
    for at, stage in enumerate(event.stages):
        name = f"stage {at + 1}"
        named = [*stage.seeds, *stage.qualifiers, *(stage.stands_despite or ())]
        _need(max(named, default=0) < len(event.entrants), f"{name} has an unknown entrant")
        _need(_are_distinct(stage.seeds), f"{name} has an entrant twice")
        _need(len(stage.seeds) <= MOST_ENTRANTS, f"{name} has too many entrants")
        if at <= event.current:
            _need(len(stage.seeds) >= fewest(stage), f"{name} has too few entrants")
        if stage.format == "mixer" and at:
            _need(event.stages[at - 1].format == "mixer", f"{name} is a mixer for pairs")
    # A queue takes anyone, whatever that means for the stages after it.
    if event.stages[0].format != "rise_and_fly":
        check_size(event, len(event.stages[0].seeds))


def _check_entrants(event: Event) -> None:
    most, first = MOST_ENTRANTS * MOST_STAGES, event.stages[0]
    _need(max(len(event.entrants), len(event.singles)) <= most, "it has too many entrants")
    _need(all(event.singles), "someone who is waiting for a partner has no name")
    mixed = max(first.seeds) + 1 if first.format == "mixer" else 0
    for at, entrant in enumerate(event.entrants):
        _need(entrant.shown and all(entrant.players), f"entrant {at} has a name missing")
        count = len(entrant.players)
        holds = count == 1 if at < mixed else count in (0, side_size(event))
        _need(holds, f"entrant {at} has the wrong number of players")
        if entrant.made_from:
            holds = max(entrant.made_from) < mixed <= at and _has_pairs(event)
            _need(holds, f"entrant {at} is not a pair from its mixer")
    for at, stage in enumerate(event.stages):
        sizes = (1,) if stage.format == "mixer" else (0, side_size(event))
        holds = all(len(event.entrants[each].players) in sizes for each in stage.seeds)
        _need(holds, f"an entrant in stage {at + 1} has the wrong number of players")
        if stage.format == "mixer":
            _need(set(stage.seeds) <= set(first.seeds), f"stage {at + 1} has an unknown entrant")


def _has_pairs(event: Event) -> bool:
    return event.stages[event.current].format != "mixer"


def _check_games(event: Event) -> None:
    _need(_are_distinct([game.id for game in event.games]), "two games have one id")
    matches = [game.match for game in event.games if game.match]
    _need(_are_distinct(matches), "two games have one match")
    seeds = [set(stage.seeds) for stage in event.stages]
    for game in event.games:
        name, number = f"game {game.id}", _DRAWN_ID.fullmatch(game.id)
        _need(number and int(number[1]) <= event.drawn, f"{name} was never drawn")
        _need(game.stage <= event.current, f"{name} is in a stage that is not drawn")
        _need(1 <= game.round <= MOST_GAMES, f"{name} is in no round")
        _need(seeds[game.stage].issuperset(game.entrants), f"{name} has an unknown entrant")
        _need(_are_distinct(game.entrants), f"{name} has an entrant twice")
        _check_sides(event.stages[game.stage], game, name)
        _check_outcome(game, name)
    for at, stage in enumerate(event.stages[: event.current + 1]):
        games = event.games_of(at)
        _need(games or stage.format == "rise_and_fly", f"stage {at + 1} has no games")
        if stage.format == "knockout":
            _check_bracket(stage, games, f"stage {at + 1}")


def _check_sides(stage: Stage, game: Game, name: str) -> None:
    size = 2 if stage.format == "mixer" else 1
    sizes = (size,) if stage.format in ("mixer", "rise_and_fly") else (0, size)
    _need(all(len(side) in sizes for side in game.sides), f"{name} has a side of the wrong size")
    _need(len(game.played_by) != 1, f"{name} was played by one side")
    if stage.format == "knockout":
        _need(game.bracket and len(game.feeds) != 1, f"{name} has no place in its bracket")
    else:
        _need(not (game.bracket or game.feeds), f"{name} is in a bracket, and its stage has none")
    if not game.feeds:
        _need(game.entrants and game.bye != all(game.sides), f"{name} is neither a game nor a bye")


def _check_outcome(game: Game, name: str) -> None:
    if game.result or game.match or game.started or game.drawn_on is not None:
        _need(all(game.sides) and not game.bye, f"{name} was played without two sides")
    if result := game.result:
        _need(max(map(abs, result.scores)) <= _MOST_POINTS, f"{name} has an impossible score")
        _need(result.is_forfeit or result.winner is not None, f"{name} has no winner")


def _check_bracket(stage: Stage, games: Sequence[Game], name: str) -> None:
    _need(len(games) <= 4 * len(stage.seeds), f"{name} has too many games")
    rounds: dict[str, int] = {}
    for game in games:
        holds = all(rounds.get(feed.game, game.round) < game.round for feed in game.feeds)
        _need(holds, f"game {game.id} takes a side from no earlier game")
        rounds[game.id] = game.round
    feeds = [(feed.game, feed.takes) for game in games for feed in game.feeds]
    _need(_are_distinct(feeds), f"{name} sends one side on to two games")
    placed = [each for game in games if not game.feeds for each in game.entrants]
    _need(sorted(placed) == sorted(stage.seeds), f"{name} does not place each entrant once")
    brackets = [game.bracket for game in games]
    if brackets[-1] == "second_final" and stage.lives == 2:
        brackets.pop()
    is_last = brackets[-1:] == ["final"] and not {"final", "second_final"} & set(brackets[:-1])
    _need(is_last, f"{name} does not end with its final")


def _read_leftovers(event: Event) -> None:
    for award in event.awards:
        holds = award.stage < len(event.stages) and award.entrant < len(event.entrants)
        _need(holds, "an award is for an unknown entrant or stage")
    for ended in {former.ended for former in event.former}:
        parse_match({"ended": ended})
    for entry in event.late:
        change = parse_change(entry.change)
        for hand in (change.was, change.now) if change.hand else ():
            validate(Hand, hand or {}, "a late hand")
        text = json.dumps(entry.change, ensure_ascii=False)
        entry.change = json.loads(_UNSTORABLE.sub(r"\1 ", text))
