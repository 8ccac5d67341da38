"""Where things go on a line chart, in the units of its SVG view box."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from scorekeeper.scoring.words import number

WIDTH, HEIGHT = 320, 200
TOP, BOTTOM = 14, HEIGHT - 28
# The server cannot measure the viewer's font, so these err on the large side.
LETTER, LINE = 7.0, 13

Point = tuple[float, float]
Box = tuple[float, float, float, float]  # left, top, right, bottom


@dataclass(frozen=True, slots=True)
class Label:
    x: float
    y: float
    text: str
    anchor: str = "middle"


@dataclass(frozen=True, slots=True)
class Series:
    points: tuple[Point, ...]
    end: Label


@dataclass(frozen=True, slots=True)
class Plot:
    left: float
    right: float
    levels: tuple[Label, ...]  # each has a grid line
    ticks: tuple[Label, ...]
    series: tuple[Series, ...]
    width: int = WIDTH
    height: int = HEIGHT


def round_step(least: float) -> int:
    """The smallest round whole number that is at least this."""
    power = int(10 ** max(0, math.floor(math.log10(max(least, 1)))))
    steps = (1, 2, 5, 10) if power == 1 else (1, 2, 2.5, 5, 10)
    return next(int(step * power) for step in steps if step * power >= least)


def plot(
    lines: Sequence[Sequence[tuple[int, int]]],
    ticks: Sequence[tuple[int, str]],
    *,
    showing: Iterable[int] = (),
) -> Plot:
    """Lay out lines of (x, value), none of them empty. The scale also covers ``showing``."""
    values = [value for line in lines for _, value in line] + list(showing)
    low, high = min(values), max(*values, min(values) + 10)
    step = round_step((high - low) / 4)
    levels = range(math.ceil(low / step) * step, high + 1, step)
    ends = [number(line[-1][1]) for line in lines]
    left = 7 + LETTER * max(len(number(level)) for level in levels)
    right = WIDTH - 11 - LETTER * max(map(len, ends))
    first = min(line[0][0] for line in lines)
    span = max(line[-1][0] for line in lines) - first or 1

    def across(x: int) -> float:
        return round(left + (right - left) * (x - first) / span, 1)

    def down(value: int) -> float:
        return round(BOTTOM - (BOTTOM - TOP) * (value - low) / (high - low), 1)

    heights = _spread([down(line[-1][1]) for line in lines])
    return Plot(
        left,
        right,
        tuple(Label(left - 5, down(level), number(level), "end") for level in levels),
        tuple(Label(across(x), HEIGHT - 9, text) for x, text in ticks),
        tuple(
            Series(tuple((across(x), down(v)) for x, v in line), Label(right + 8, y, end, "start"))
            for line, y, end in zip(lines, heights, ends, strict=True)
        ),
    )


def _spread(heights: Sequence[float]) -> list[float]:
    """Move labels apart until none overlaps, keeping their order."""
    order, moved = sorted(range(len(heights)), key=heights.__getitem__), list(heights)
    for above, below in pairwise(order):
        moved[below] = max(moved[below], moved[above] + LINE)
    moved[order[-1]] = min(moved[order[-1]], BOTTOM)
    for below, above in pairwise(reversed(order)):
        moved[above] = min(moved[above], moved[below] - LINE)
    return [round(height, 1) for height in moved]


def caption(chart: Plot, at: Point, text: str, taken: list[Box]) -> Label | None:
    """Words beside a point, clear of every line and of ``taken``; None if there is no room."""
    (x, y), half = at, len(text) * LETTER * 0.43
    aside = half + 5
    for dx, dy in ((0, -14), (0, 15), (-aside, -10), (aside, 11), (aside, -10), (-aside, 11)):
        box = (x + dx - half, y + dy - LINE / 2, x + dx + half, y + dy + LINE / 2)
        inside = box[0] >= chart.left and box[2] <= chart.right + 4 and 0 <= box[1] <= BOTTOM - 2
        if inside and not any(_overlap(box, other) for other in taken) and not _crossed(chart, box):
            taken.append(box)
            return Label(round(x + dx, 1), round(y + dy, 1), text)
    return None


def _overlap(one: Box, other: Box) -> bool:
    return one[0] < other[2] and other[0] < one[2] and one[1] < other[3] and other[1] < one[3]


def _crossed(chart: Plot, box: Box) -> bool:
    for series in chart.series:
        for (x0, y0), (x1, y1) in pairwise(series.points):
            if x0 < x1 and x0 < box[2] and x1 > box[0]:
                ys = [
                    y0 + (y1 - y0) * (x - x0) / (x1 - x0)
                    for x in (max(x0, box[0]), min(x1, box[2]))
                ]
                if min(ys) < box[3] and max(ys) > box[1]:
                    return True
    return False
