"""The latest hand as a scoreboard tells it, side by side."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from scorekeeper.insight.narration.highlights import told_hands
from scorekeeper.scoring import Match, Sheet
from scorekeeper.scoring.sheet import Line, SideScore

_PLAY = ("bid", "special", "nil", "typed")
_CHARGES = ("bag_penalty", "others_bags", "penalty", "bonus", "adjustment")


@dataclass(frozen=True, slots=True)
class Stamp:
    word: str
    went_well: bool


@dataclass(frozen=True, slots=True)
class SideStory:
    hand: int | None = None  # None until one is scored
    points: int = 0
    stamps: tuple[Stamp, ...] = ()
    text: str = ""
    charges: tuple[Line, ...] = ()  # penalties, bonuses and adjustments


def side_stories(match: Match, sheet: Sheet) -> list[SideStory]:
    """One for each side, with what the hand in play has charged. Empty with nothing to tell."""
    stories = [SideStory()] * match.rules.table.sides
    if told := told_hands(sheet):
        place, scores = told[-1]
        stories = [_story(place, score) for score in scores]
    in_play = next((hand for hand in sheet.hands if hand.state == "open"), None)
    if in_play and not sheet.result:
        for side, score in enumerate(in_play.sides):
            now = (replace(line, text=f"This hand: {line.text}") for line in _charges(score))
            stories[side] = replace(stories[side], charges=(*now, *stories[side].charges))
    return stories if any(each.hand or each.charges for each in stories) else []


def _story(place: int, score: SideScore) -> SideStory:
    # The stamp says "set".
    played = [line.text.removesuffix(": set") for line in score.lines if line.kind in _PLAY]
    stamps = tuple(dict.fromkeys(_stamps(score)))
    text = " · ".join(played) or "Cut short"
    return SideStory(place, score.points, stamps, text, _charges(score))


def _stamps(score: SideScore) -> Iterator[Stamp]:
    """What failed is never told from what was made by its colour alone."""
    if score.set:
        yield Stamp("Set", False)
    if score.special and score.special.made:
        yield Stamp(score.special.name, True)
    elif score.blind and not score.bid_failed:
        yield Stamp("Blind", True)
    for nil in score.nils:
        word = "Blind nil" if nil.blind else "Nil"
        yield Stamp(word if nil.made else f"{word} ✗", nil.made)


def _charges(score: SideScore) -> tuple[Line, ...]:
    return tuple(line for line in score.lines if line.kind in _CHARGES)
