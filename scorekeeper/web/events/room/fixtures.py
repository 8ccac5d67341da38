"""A phone's list of games by round, in pages, since a league can have thousands."""

from dataclasses import dataclass
from itertools import groupby

from scorekeeper.pairing.facts import Event, Game

GAMES_A_PAGE = 150


@dataclass(frozen=True, slots=True)
class Fixtures:
    rounds: list[list[Game]]
    page: int  # from 1
    pages: int


def has_fixtures(event: Event, stage: int) -> bool:
    plan = event.stages[stage]
    return plan.format in ("round_robin", "mixer") or any(plan.dates)


def fixtures_of(event: Event, page: int | None) -> Fixtures:
    """With no such page, the one with the next game to be played."""
    games = [game for game in event.games if has_fixtures(event, game.stage)]
    pages: list[list[list[Game]]] = [[]]
    for _, each in groupby(games, lambda game: (game.stage, game.round)):
        games_of_round = [game for game in each if not (game.bye and game.bracket)]
        if sum(map(len, pages[-1])) + len(games_of_round) > GAMES_A_PAGE:
            pages.append([])
        pages[-1] += [games_of_round] if games_of_round else []
    if page is None or not 1 <= page <= len(pages):
        open_pages = (
            number
            for number, rounds in enumerate(pages, 1)
            if any(not game.is_over for each in rounds for game in each)
        )
        page = next(open_pages, len(pages))
    return Fixtures(pages[page - 1], page, len(pages))
