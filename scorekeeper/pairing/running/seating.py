"""Giving tables to the games whose turn it is."""

from scorekeeper.pairing.errors import EventConflictError, EventError
from scorekeeper.pairing.facts import MOST_ENTRANTS, Event, Game
from scorekeeper.scoring.words import plural


def count_tables(event: Event) -> int:
    """How many are in use at most: those that the organiser has, or as many as can be filled."""
    stage = event.stages[event.current]
    if event.tables or stage.format == "rise_and_fly":
        return event.tables or 1
    highest = max((game.table or 0 for game in event.games if not game.is_over), default=0)
    return max(len(stage.seeds) // (4 if stage.format == "mixer" else 2), highest, 1)


def seat_games(event: Event, now: int) -> None:
    """A reopened sheet has no table while one of its players is playing somewhere else."""
    unplayed = [game for game in event.games if not game.is_over]
    people = [entrant.people for entrant in event.entrants]
    due, busy = [], set[str]()
    for game in sorted(unplayed, key=_turn):
        theirs = [key for each in game.entrants for key in people[each]]
        if all(game.sides) and busy.isdisjoint(theirs):
            due.append(game)
        elif game.table:
            _move(game, None, now)
        busy.update(theirs)

    free, standing = dict.fromkeys(range(1, _most_tables(event) + 1)), []
    taken: set[int] = set()
    for game in sorted(due, key=_claim):
        if game.table and game.table not in taken and (game.started or game.table in free):
            taken.add(game.table)
            free.pop(game.table, None)
            game.seated_at = game.seated_at or now
        else:
            standing.append(game.id)
    tables, unseated = iter(free), set(standing)
    for game in due:
        if game.id in unseated:
            _move(game, next(tables, None), now)


def move_game(event: Event, game: Game, table: int, now: int) -> None:
    """It changes places with any game there. One that was waiting goes ahead of its turn."""
    if not 1 <= table <= _most_tables(event):
        cause = f"there is no table {table}: the event has {plural(count_tables(event), 'table')}."
        raise EventError(cause, code="no_such_table")
    if game.is_over or not all(game.sides):
        raise EventConflictError("that game is over, or not yet drawn.", "game_not_ready")
    others = [each for each in event.games if not each.is_over and each is not game]
    if game.table is None:
        people = _people(event, game)
        for other in (each for each in others if each.started or each.called):
            is_in_the_way = other.table == table or not people.isdisjoint(_people(event, other))
            if is_in_the_way and other.started:
                names = " and ".join(map(event.side_name, other.sides))
                cause = f"the game between {names} has to finish first."
                raise EventConflictError(cause, "table_in_use", games=[other.id])
            other.called = other.called and not is_in_the_way
        game.called = True
    for other in others:
        if other.table == table:
            _move(other, game.table, now)
    _move(game, table, now)


def _most_tables(event: Event) -> int:
    is_queue = event.stages[event.current].format == "rise_and_fly"
    return event.tables or (1 if is_queue else MOST_ENTRANTS)


def _people(event: Event, game: Game) -> set[str]:
    """One person can be in two entrants: a mixer's player, and the pair that they go on in."""
    return {key for each in game.entrants for key in event.entrants[each].people}


def _turn(game: Game) -> tuple[bool, bool]:
    """Which of two games gets a player whom both need. Otherwise the earlier does."""
    return (False, game.seated_at is None) if game.started else (True, not game.called)


def _claim(game: Game) -> tuple[bool, bool]:
    """A reopened game may want a table back. People who have begun there, or sat down, keep it."""
    return not game.started, game.seated_at is None


def _move(game: Game, table: int | None, now: int) -> None:
    if game.match and game.table and game.table != table:
        game.moved_from = [*(each for each in game.moved_from if each != game.table), game.table]
    game.seated_at = (game.seated_at or now) if table else None
    game.table = table
