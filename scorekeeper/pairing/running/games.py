"""What every format does with one game."""

from typing import Any, Literal

from scorekeeper.pairing.facts import Event, FormerMatch, Game, Result, Verdict


def find_game(event: Event, game_id: str) -> Game | None:
    return next((game for game in event.games if game.id == game_id), None)


def add_game(event: Event, **facts: Any) -> Game:
    event.drawn += 1
    event.games.append(Game(id=f"g{event.drawn}", **facts))
    return event.games[-1]


def remove_games(event: Event, games: list[Game]) -> None:
    for game in games:
        clear(event, game)
    gone = {game.id for game in games}
    event.games = [game for game in event.games if game.id not in gone]


def clear(event: Event, game: Game) -> None:
    """As if it had never been played. What was played stays in the club, as an ordinary match."""
    release_match(event, game, "kept")
    # A sheet that a typed result superseded was for these sides, and must not come back.
    for former in event.former:
        if former.game == game.id and former.fate == "superseded":
            former.fate = "kept"
    game.result = game.drawn_on = game.table = game.seated_at = None
    game.stands = game.called = False
    game.finished, game.moved_from = 0, []


def release_match(event: Event, game: Game, fate: Literal["kept", "deleted", "superseded"]) -> None:
    """``fate`` is for a match with something in it."""
    if game.match:
        if not game.started:
            fate = "kept" if game.match_is_void else "deleted"
        table = game.table or next(reversed(game.moved_from), None)
        former = FormerMatch(match=game.match, game=game.id, table=table, fate=fate)
        former.moved_from = list(game.moved_from)
        event.former.append(former)
    game.match, game.match_is_void, game.started = None, False, False
    game.played_by = []


def verdict_of(game: Game) -> Verdict | None:
    return game.result.verdict if game.result else None


def set_result(game: Game, result: Result | None) -> None:
    before, game.result = verdict_of(game), result
    if verdict_of(game) != before:
        game.stands = False
    if result is None and before is not None:
        game.seated_at = None  # so it gives way to whoever has sat down since
    elif result and result.how == "played" and game.table is None and game.moved_from:
        game.table = game.moved_from[-1]


def forfeit(absent: set[int], how: Literal["forfeit", "withdrawal"] = "forfeit") -> Result:
    verdict: Verdict = "neither" if len(absent) == 2 else 0 if 1 in absent else 1
    return Result(scores=[0, 0], verdict=verdict, how=how)


def take_back(event: Event, game: Game) -> None:
    """Remove a result that came from the desk. Any sheet that it superseded counts again."""
    release_match(event, game, "deleted")
    set_result(game, None)
    for former in event.former:
        if former.game == game.id and former.fate == "superseded":
            event.former.remove(former)
            game.match, game.started = former.match, True
            return


def forfeit_withdrawn(event: Event, game: Game, *, even_in_play: bool = False) -> None:
    """A sheet that is reopened after they left is being corrected, so it is left alone."""
    result = game.result
    if result and (result.how != "withdrawal" or game.stage != event.current):
        return
    absent = {at for at in (0, 1) if any(event.entrants[each].withdrawn for each in game.sides[at])}
    if result:
        if not absent:
            take_back(event, game)
        elif not {0, 1} - {result.winner} <= absent:
            set_result(game, forfeit(absent, "withdrawal"))
    elif absent and all(game.sides) and (even_in_play or not game.started):
        release_match(event, game, "superseded")
        set_result(game, forfeit(absent, "withdrawal"))


def is_unsettled(game: Game) -> bool:
    """Whether later games were drawn on something other than its result."""
    return game.drawn_on != verdict_of(game) and not game.stands


def settle(event: Event, game: Game) -> None:
    """From now on, later games follow its result."""
    if game.drawn_on is None:
        event.ticks += 1
        game.finished = event.ticks
    game.drawn_on, game.stands = verdict_of(game), False
