"""The chart of a match's running totals."""

from dataclasses import dataclass

from scorekeeper.insight.charts.plot import HEIGHT, Box, Label, Plot, caption, plot, round_step
from scorekeeper.insight.narration.highlights import Highlight, Kind, highlights_of, told_hands
from scorekeeper.scoring import Match, Sheet
from scorekeeper.scoring.words import number, reword

MOST_CAPTIONS = 5
_MARK = 5  # half a mark's width
_KEY: dict[tuple[Kind, bool], str] = {
    ("nil", True): "Nil made",
    ("nil", False): "Nil failed",
    ("special", True): "Special made",
    ("special", False): "Special failed",
    ("set", False): "Set",
    ("bags", False): "Bag penalty",
}


@dataclass(frozen=True, slots=True)
class Mark:
    x: float
    y: float
    side: int
    highlight: Highlight


@dataclass(frozen=True, slots=True)
class TotalsChart:
    plot: Plot
    marks: list[Mark]
    captions: list[Label]
    key: list[tuple[Kind, bool, str]]  # kind, whether it went well, and its name
    in_words: list[str]


def hand_ticks(places: list[int]) -> list[tuple[int, str]]:
    """As many of these hands' numbers as fit under a chart, each with how far along it is."""
    step = round_step(len(places) / (12 if len(places) < 100 else 6))
    return [(at, str(places[at - 1])) for at in range(step, len(places) + 1, step)]


def chart_totals(match: Match, sheet: Sheet) -> TotalsChart | None:
    """None until a hand has been scored."""
    hands = told_hands(sheet)
    if not hands:
        return None
    lines = [
        list(enumerate([start.score, *(scores[side].total for _, scores in hands)]))
        for side, start in enumerate(match.start)
    ]
    drawn = plot(lines, hand_ticks([place for place, _ in hands]), showing=[0])

    weighed, in_words = [], []
    for at, (place, scores) in enumerate(hands, 1):
        totals = (f"{match.side_name(side)} {number(s.total)}" for side, s in enumerate(scores))
        typed = "" if match.hands[place - 1].points is None else " (typed)"
        sentences = [f"After hand {place}{typed}: {', '.join(totals)}."]
        for side, score in enumerate(scores):
            x, y = drawn.series[side].points[at]
            inward = 2 * _MARK + 1 if y < HEIGHT / 2 else -2 * _MARK - 1
            for stacked, highlight in enumerate(highlights_of(match, place, side, score)):
                weighed.append((abs(score.points), Mark(x, y + stacked * inward, side, highlight)))
                sentences.append(highlight.sentence)
        in_words.append(" ".join(sentences))

    marks = [mark for _, mark in sorted(weighed, key=lambda each: -each[0])]
    taken: list[Box] = [(m.x - _MARK, m.y - _MARK, m.x + _MARK, m.y + _MARK) for m in marks]
    tried = (
        caption(drawn, (m.x, m.y), m.highlight.label, taken) for m in marks[: 2 * MOST_CAPTIONS]
    )
    seen = {(mark.highlight.kind, mark.highlight.went_well) for mark in marks}
    key = [(*sort, reword(name, match.rules)) for sort, name in _KEY.items() if sort in seen]
    return TotalsChart(drawn, marks, list(filter(None, tried))[:MOST_CAPTIONS], key, in_words)
