"""Sending a knockout's winners and losers on to their next games."""

from scorekeeper.pairing.facts import Event, Feed, Game
from scorekeeper.pairing.running.games import (
    add_game,
    clear,
    forfeit_withdrawn,
    is_unsettled,
    remove_games,
    settle,
)

# Who comes out of a game: None while that is unknown, and empty if nobody ever will.
_Sent = dict[str, list[int] | None]


def follow_bracket(event: Event, stage: int) -> None:
    sent: dict[str, _Sent] = {}
    games = event.games_of(stage)
    second = games.pop() if games[-1].bracket == "second_final" else None
    for game in games:
        _follow(event, game, sent)
    final = games[-1]
    if event.stages[stage].lives == 2 and final.drawn_on == 1:
        _follow(event, second or _add_second_final(event, final), sent)
    elif second:
        remove_games(event, [second])


def fed_by(event: Event, game: Game) -> list[Game]:
    """The games whose sides another result of this one could change."""
    changing, found = {game.id: {"winner", "loser"}}, []
    for later in event.games_of(game.stage):
        feeds = enumerate(later.feeds)
        if reached := [at for at, feed in feeds if feed.takes in changing.get(feed.game, ())]:
            stays_a_bye = later.bye and len(reached) == 1 and later.sides[reached[0]]
            changing[later.id] = {"winner"} if stays_a_bye else {"winner", "loser"}
            found.append(later)
    return found


def _follow(event: Event, game: Game, sent: dict[str, _Sent]) -> None:
    coming = [sent[feed.game][feed.takes] for feed in game.feeds] or list(game.sides)
    sides = [list(each or ()) for each in coming]
    if sides != game.sides:
        clear(event, game)
    game.sides, game.bye = sides, [] in coming
    forfeit_withdrawn(event, game)
    if is_unsettled(game) and (
        game.drawn_on is None or not any(each.is_under_way for each in fed_by(event, game))
    ):
        settle(event, game)
    if game.bye:
        sent[game.id] = {"winner": None if None in coming else game.entrants, "loser": []}
    elif game.drawn_on is None:
        sent[game.id] = {"winner": None, "loser": None}
    elif game.drawn_on == "neither":
        sent[game.id] = {"winner": [], "loser": []}
    else:
        sent[game.id] = {"winner": sides[game.drawn_on], "loser": sides[1 - game.drawn_on]}


def _add_second_final(event: Event, final: Game) -> Game:
    second = add_game(
        event,
        stage=final.stage,
        round=final.round + 1,
        sides=[[], []],
        bracket="second_final",
        feeds=[Feed(game=final.id, takes="loser"), Feed(game=final.id, takes="winner")],
    )
    event.games.sort(key=lambda game: game.stage)
    return second
