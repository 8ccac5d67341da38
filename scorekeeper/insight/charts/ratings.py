"""The chart of players' ratings, match by match."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import date

from scorekeeper.insight.charts.plot import Plot, plot
from scorekeeper.insight.stats.ratings import START, RatingHistory
from scorekeeper.scoring.words import number

MOST_LINES = 6
MOST_POINTS = 150  # shared between the lines, which would otherwise be a thicket


@dataclass(frozen=True, slots=True)
class RatingChart:
    plot: Plot
    names: list[str]
    in_words: list[str]


def chart_ratings(
    trails: Sequence[tuple[str, RatingHistory]], night_of: Callable[[int], date]
) -> RatingChart | None:
    """The first few named trails. ``night_of`` dates a match by its place in the history."""
    drawn = [(name, trail) for name, trail in trails if trail.places][:MOST_LINES]
    if not drawn:
        return None
    first, last = min(t.places[0] for _, t in drawn), max(t.places[-1] for _, t in drawn)
    opening, closing = night_of(first + 1), night_of(last)

    def dated(night: date) -> str:
        return f"{night.day} {night:%b}" if opening.year == closing.year else f"{night:%b %Y}"

    ticks = [(first, dated(opening))] + ([(last, dated(closing))] if closing != opening else [])
    # A rating holds while its player sits out, so every line runs to the edge.
    lines = [
        [*_thinned(trail, MOST_POINTS // len(drawn)), (last, trail.ratings[-1])]
        for _, trail in drawn
    ]
    chart = plot(lines, ticks, showing=[START])
    inward = zip(chart.ticks, ("start", "end"), strict=False)
    return RatingChart(
        replace(chart, ticks=tuple(replace(tick, anchor=anchor) for tick, anchor in inward)),
        [name for name, _ in drawn],
        [_in_words(name, trail.ratings) for name, trail in drawn],
    )


def _thinned(trail: RatingHistory, most: int) -> list[tuple[int, int]]:
    end = len(trail.places) - 1
    return [(trail.places[at], trail.ratings[at]) for at in (*range(0, end, end // most + 1), end)]


def _in_words(name: str, ratings: list[int]) -> str:
    return (
        f"{name} went from {number(ratings[0])} to {number(ratings[-1])}, with a low of "
        f"{number(min(ratings))} and a high of {number(max(ratings))}."
    )
