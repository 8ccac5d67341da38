"""Who is not at a table, and what their next game is waiting for."""

from dataclasses import dataclass

from scorekeeper.pairing.facts import Event, Game


@dataclass(frozen=True, slots=True)
class Wait:
    game: Game
    idle: list[int]
    after: list[Game]  # what must finish first. With none, it needs only a table


def waits(event: Event) -> list[Wait]:
    """In the order of play."""
    games = {game.id: game for game in event.games_of(event.current)}
    next_of: dict[int, Game] = {}
    for game in sorted(games.values(), key=lambda each: each.table is None):
        if not game.is_over:
            for entrant in game.entrants:
                next_of.setdefault(entrant, game)

    def sources(game: Game) -> list[Game]:
        """A bye only passes on whoever comes out of an earlier game."""
        feeds = zip(game.feeds, game.sides, strict=False)
        earlier = [games[feed.game] for feed, side in feeds if not side]
        found = [source for each in earlier for source in (sources(each) if each.bye else [each])]
        return [each for each in found if not each.is_over]

    found = []
    for game in games.values():
        if game.table or game.is_over:
            continue
        idle = [e for e in game.entrants if next_of[e] is game and not event.entrants[e].withdrawn]
        if idle:
            busy = [next_of[each] for each in game.entrants if next_of[each] is not game]
            after = {each.id: each for each in busy + sources(game)}
            found.append(Wait(game, idle, list(after.values())))
    return found
