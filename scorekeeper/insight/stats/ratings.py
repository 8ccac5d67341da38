"""Ratings, from openskill's Plackett-Luce model."""

from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass, field

from openskill.models import PlackettLuce

from scorekeeper.insight.stats.outcomes import Lineup

START = 1000
POINTS_PER_MU = 20
PROVISIONAL_BELOW = 10  # matches
_FIRST_MU = PlackettLuce().mu

Skills = dict[int, tuple[float, float]]  # each player's mu and sigma


@dataclass(frozen=True, slots=True)
class RatingHistory:
    """A player's matches, by their places in the club's history, and the rating after each."""

    places: list[int] = field(default_factory=list)
    ratings: list[int] = field(default_factory=list)

    def extend(self, places: list[int], ratings: list[int]) -> None:
        self.places.extend(places)
        self.ratings.extend(ratings)


@dataclass(frozen=True, slots=True)
class Rating:
    value: int
    change: int  # over the period
    provisional: bool


@dataclass(frozen=True, slots=True)
class RatingChange:
    value: int  # after the match
    change: int


def rate(skills: Skills, lineups: Iterable[Lineup], first: int) -> dict[int, RatingHistory]:
    """Move ``skills`` on through matches numbered from ``first``, and give each player's trail."""
    model = PlackettLuce()
    trails: dict[int, RatingHistory] = {}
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
                trails.setdefault(player, RatingHistory()).extend([place], [_shown(skill.mu)])
    return trails


def changes_in(lineup: Lineup, skills: Skills) -> dict[int, RatingChange]:
    """What one match does to its players, who come to it with these ``skills``."""
    before = {player: _shown(mu) for player, (mu, _) in skills.items()}
    return {
        player: RatingChange(trail.ratings[0], trail.ratings[0] - before.get(player, START))
        for player, trail in rate(dict(skills), [lineup], 0).items()
    }


def _shown(mu: float) -> int:
    return round(START + POINTS_PER_MU * (mu - _FIRST_MU))


def clip(trail: RatingHistory, span: range) -> tuple[RatingHistory, Rating | None]:
    """The part of a trail in ``span``, from the rating that it began on, and where it ended."""
    start, stop = bisect_left(trail.places, span.start), bisect_left(trail.places, span.stop)
    if start == stop:
        return RatingHistory(), None
    before, after = trail.ratings[start - 1] if start else START, trail.ratings[stop - 1]
    places = [trail.places[start] - 1, *trail.places[start:stop]]
    rating = Rating(after, after - before, stop < PROVISIONAL_BELOW)
    return RatingHistory(places, [before, *trail.ratings[start:stop]]), rating


def step_at(trail: RatingHistory, place: int) -> tuple[int, int] | None:
    """The rating after the match at this place in the history, and its change."""
    _, rating = clip(trail, range(place, place + 1))
    return (rating.value, rating.change) if rating else None
