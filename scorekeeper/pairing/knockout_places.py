"""Ranks a knockout by how far each entrant got, at any moment of it."""

from bisect import bisect_right
from math import inf

from scorekeeper.pairing.facts import Game, Stage, Verdict


def knockout_places(stage: Stage, games: list[Game]) -> dict[int, int]:
    """Those still in share first place. If nobody is, nobody is first."""
    reached: dict[int, float] = dict.fromkeys(stage.seeds, inf)
    for game in games:
        if game.bracket == "third_place":
            for entrant in _third(game):
                reached[entrant] = game.round - 0.5  # between the semi-finals and the final
        else:
            for entrant in _put_out(game, stage.lives):
                reached[entrant] = game.round
    ladder = sorted(reached[entrant] for entrant in stage.seeds)

    def place(entrant: int) -> int:
        ahead = len(ladder) - bisect_right(ladder, reached[entrant])
        return 1 if reached[entrant] == inf else max(2, ahead + 1)

    return {entrant: place(entrant) for entrant in stage.seeds}


def _verdict(game: Game) -> Verdict | None:
    """The one that the bracket went on from, which a correction may since have changed."""
    if game.bye:
        return None
    if game.drawn_on is not None:
        return game.drawn_on
    return game.result.verdict if game.result else None


def _put_out(game: Game, lives: int) -> list[int]:
    verdict = _verdict(game)
    if verdict is None:
        return []
    if verdict == "neither":
        return game.entrants
    was_unbeaten = game.bracket == "winners" or (game.bracket == "final" and verdict == 1)
    return [] if lives == 2 and was_unbeaten else game.sides[1 - verdict]


def _third(game: Game) -> list[int]:
    if game.bye:
        return game.entrants
    verdict = _verdict(game)
    return [] if verdict is None or verdict == "neither" else game.sides[verdict]
