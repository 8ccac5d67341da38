"""Ratings, from openskill's Plackett-Luce model."""

from collections.abc import Iterable
from dataclasses import dataclass

from openskill.models import PlackettLuce

from scorekeeper.insight.outcomes import Lineup

START = 1000
POINTS_PER_MU = 20
PROVISIONAL_BELOW = 10  # matches

Skills = dict[int, tuple[float, float]]  # each player's mu and sigma
Trail = list[tuple[int, int]]  # a match's place in the club's history, and the rating after it


@dataclass(frozen=True, slots=True)
class Rating:
    value: int
    change: int  # over the period
    provisional: bool


def rate(skills: Skills, lineups: Iterable[Lineup], first: int) -> dict[int, Trail]:
    """Move ``skills`` on through matches numbered from ``first``, and give each player's trail."""
    model = PlackettLuce()
    trails: dict[int, Trail] = {}
    for place, lineup in enumerate(lineups, first):
        # An unnamed seat plays as a newcomer, and is forgotten.
        teams = [
            [model.rating(*skills.get(player, (None, None))) for player in finish.team]
            + [model.rating() for _ in range(finish.unnamed)]
            for finish in lineup
        ]
        rated = model.rate(teams, ranks=[finish.place for finish in lineup])
        for finish, team in zip(lineup, rated, strict=True):
            for player, skill in zip(finish.team, team, strict=False):
                skills[player] = skill.mu, skill.sigma
                shown = round(START + POINTS_PER_MU * (skill.mu - model.mu))
                trails.setdefault(player, []).append((place, shown))
    return trails


def clip(trail: Trail, span: range) -> tuple[Trail, Rating | None]:
    """The part of a trail in ``span``, from the rating that it began on, and where it ended."""
    by_then = [point for point in trail if point[0] < span.stop]
    during = [point for point in by_then if point[0] >= span.start]
    if not during:
        return [], None
    before = by_then[-len(during) - 1][1] if len(by_then) > len(during) else START
    rating = Rating(during[-1][1], during[-1][1] - before, len(by_then) < PROVISIONAL_BELOW)
    return [(during[0][0] - 1, before), *during], rating
