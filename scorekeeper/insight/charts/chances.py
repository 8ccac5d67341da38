"""The chart of each side's chance to win. Two sides share one line, which leans to either."""

from collections.abc import Sequence
from dataclasses import dataclass

from scorekeeper.insight.chances.course import Course, Swing, percent
from scorekeeper.insight.chances.estimator import CERTAIN
from scorekeeper.insight.charts.plot import WIDTH, Label, Plot, Point, Series
from scorekeeper.insight.charts.totals import hand_ticks
from scorekeeper.scoring import Match

_HEIGHT = 150
_LEFT, _RIGHT, _TOP, _BOTTOM = 40, WIDTH - 12, 8, _HEIGHT - 24
_ROOM_FOR_END = 0.1  # of the width, which a hand's number must leave for the word "End"


@dataclass(frozen=True, slots=True)
class Stretch:
    """The part of a line that one of the biggest swings covers."""

    swing: Swing
    start: Point
    end: Point


@dataclass(frozen=True, slots=True)
class ChancesChart:
    plot: Plot
    stretches: list[Stretch]
    in_words: list[str]


def chart_chances(match: Match, course: Course, swings: Sequence[Swing]) -> ChancesChart:
    hands, rows = list(course.after), [*course.after.values(), *filter(None, [course.stopped])]
    steps, is_duel = len(rows) - 1, len(rows[0]) == 2

    def across(at: int) -> float:
        return round(_LEFT + (_RIGHT - _LEFT) * at / steps, 1)

    def down(share: int) -> float:
        return round(_BOTTOM - (_BOTTOM - _TOP) * share / CERTAIN, 1)

    ticks = hand_ticks(hands[1:])
    if course.stopped:
        ticks = [(at, text) for at, text in ticks if at / steps <= 1 - _ROOM_FOR_END]
        ticks.append((steps, "End"))
    lines = [
        tuple((across(at), down(row[side])) for at, row in enumerate(rows))
        for side in range(1 if is_duel else len(rows[0]))
    ]
    levels = {CERTAIN: CERTAIN, CERTAIN // 2: CERTAIN // 2, 0: CERTAIN if is_duel else 0}
    drawn = Plot(
        _LEFT,
        _RIGHT,
        tuple(Label(_LEFT - 5, down(at), percent(said), "end") for at, said in levels.items()),
        tuple(Label(across(at), _HEIGHT - 9, text) for at, text in ticks),
        tuple(Series(line, Label(*line[-1], "")) for line in lines),
        height=_HEIGHT,
    )
    stretches = []
    for swing in swings:
        at, line = hands.index(swing.hand), lines[0 if is_duel else swing.side]
        stretches.append(Stretch(swing, line[at - 1], line[at]))
    in_words = []
    for hand in hands[1:]:
        said = zip(match.side_names, map(percent, course.after[hand]), strict=True)
        in_words.append(f"After hand {hand}: {', '.join(map(' '.join, said))}.")
    return ChancesChart(drawn, stretches, in_words)
