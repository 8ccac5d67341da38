"""What is stamped on a match's pad: its sets, nils and specials."""

from dataclasses import dataclass

from scorekeeper.insight.narration.highlights import Highlight, highlights_of, scored_hands
from scorekeeper.scoring import Match, Sheet


@dataclass(frozen=True, slots=True)
class Stamp:
    hand: int
    side: int
    word: str  # it says by itself how things went, for those who cannot see its colour
    went_well: bool
    sentence: str


def stamps(match: Match, sheet: Sheet) -> list[Stamp]:
    return [
        Stamp(place, side, _word(highlight), highlight.went_well, highlight.sentence)
        for place, scores in scored_hands(sheet)
        for side, score in enumerate(scores)
        for highlight in highlights_of(match, place, side, score)
        if highlight.kind != "bags"
    ]


def biggest_stamps(match: Match, sheet: Sheet, most: int) -> list[Stamp]:
    """Those of the hands that moved a total furthest, in the order of play."""
    every = stamps(match, sheet)
    by_size = sorted(every, key=lambda s: -abs(sheet.hands[s.hand - 1].sides[s.side].points))
    return sorted(by_size[:most], key=every.index)


def _word(highlight: Highlight) -> str:
    if highlight.kind == "nil":
        return "Nil" if highlight.went_well else "Nil failed"
    return "Set" if highlight.kind == "set" else highlight.label
