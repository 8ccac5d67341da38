"""A round's own rules and clock, and the match that a game is scored as."""

from scorekeeper.pairing.errors import EventConflictError
from scorekeeper.pairing.facts import Event, Game, Round
from scorekeeper.pairing.planning import check_same_seats, side_size, two_sided
from scorekeeper.scoring.match import Clock
from scorekeeper.scoring.model import Json


def round_of(event: Event, stage: int, number: int) -> Round:
    found = (each for each in event.stages[stage].set_rounds if each.number == number)
    return next(found, None) or Round(number=number)


def rules_of(event: Event, game: Game) -> Json:
    own = round_of(event, game.stage, game.round).rules
    if game.bracket == "second_final":
        own = own or round_of(event, game.stage, game.round - 1).rules
    return own or event.stages[game.stage].rules or event.rules


def games_in(event: Event, stage: int, number: int) -> list[Game]:
    return [game for game in event.games_of(stage) if game.round == number]


def set_rules(event: Event, stage: int, number: int, rules: object) -> None:
    """None gives the round its stage's rules again."""
    own = None if rules is None else two_sided(rules)
    if own:
        check_same_seats(event, own)
    if started := [game.id for game in games_in(event, stage, number) if game.started]:
        cause = "that round has started, so its rules cannot change."
        raise EventConflictError(cause, "round_started", games=started)
    _stored_round(event, stage, number).rules = own


def set_clock(event: Event, stage: int, number: int, clock: Clock | None) -> None:
    _stored_round(event, stage, number).clock = clock


def match_file(event: Event, game: Game) -> Json:
    """Its rules, seats and clock. Partners sit opposite each other."""
    blank = [""] * side_size(event)
    sides = [
        [name for each in side for name in event.entrants[each].players] or blank
        for side in game.sides
    ]
    clock = round_of(event, game.stage, game.round).clock
    return {
        "rules": rules_of(event, game),
        "players": [name for seats in zip(*sides, strict=True) for name in seats],
        "teams": [event.entrants[side[0]].name if len(side) == 1 else "" for side in game.sides],
        "clock": clock and clock.model_dump(),
    }


def _stored_round(event: Event, stage: int, number: int) -> Round:
    found = round_of(event, stage, number)
    if found not in event.stages[stage].set_rounds:
        event.stages[stage].set_rounds.append(found)
    return found
