"""A stage's games, a page at a time."""

from dataclasses import dataclass

from scorekeeper.pairing.facts import Game

GAMES_ON_A_PAGE = 100


@dataclass(frozen=True, slots=True)
class Listing:
    games: list[Game]
    page: int
    pages: int
    who: int | None
    round: int | None


def list_games(games: list[Game], who: int | None, number: int | None, page: int | None) -> Listing:
    """A page holds whole rounds. Unless one is asked for, it is the first with a game to play."""
    pages: list[list[Game]] = [[]]
    for game in sorted(games, key=lambda each: each.round):
        # A bye between two empty places is only the bracket's bookkeeping.
        is_listed = game.entrants or not game.bye
        if is_listed and who in (None, *game.entrants) and number in (None, game.round):
            if len(pages[-1]) >= GAMES_ON_A_PAGE and game.round != pages[-1][-1].round:
                pages.append([])
            pages[-1].append(game)
    unfinished = (at for at, each in enumerate(pages, 1) if not all(g.is_over for g in each))
    page = min(max(page or next(unfinished, len(pages)), 1), len(pages))
    return Listing(pages[page - 1], page, len(pages), who, number)
