"""The latest hand as a scoreboard tells it, side by side."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from scorekeeper.insight.narration.highlights import told_hands
from scorekeeper.scoring import Match, Sheet
from scorekeeper.scoring.sheet import Line, SideScore
from scorekeeper.scoring.words import reword

_PLAY = ("bid", "special", "nil", "typed")
_CHARGES = {
    "bag_penalty": "Bag penalty",
    "others_bags": "Others’ bags",
    "penalty": "Penalty",
    "bonus": "Bonus",
    "adjustment": "Adjusted",
}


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
    in_brief: tuple[Line, ...] = ()  # the same by kind alone, for where they do not fit


def side_stories(match: Match, sheet: Sheet) -> list[SideStory]:
    """One for each side, with what the hand in play has charged. Empty with nothing to tell."""
    stories = [SideStory()] * match.rules.table.sides
    if told := told_hands(sheet):
        place, scores = told[-1]
        stories = [_story(match, side, place, score) for side, score in enumerate(scores)]
    in_play = next((hand for hand in sheet.hands if hand.state == "open"), None)
    if in_play and not sheet.result:
        for side, score in enumerate(in_play.sides):
            story = stories[side]
            stories[side] = replace(
                story,
                charges=(*_charges(match, side, score, "This hand: "), *story.charges),
                in_brief=(*_in_brief(match, score, "Now: "), *story.in_brief),
            )
    return stories if any(each.hand or each.charges for each in stories) else []


def _story(match: Match, side: int, place: int, score: SideScore) -> SideStory:
    # The stamp says "set".
    played = [line.text.removesuffix(": set") for line in score.lines if line.kind in _PLAY]
    stamps = tuple(dict.fromkeys(_stamps(match, score)))
    text = " · ".join(played) or "Cut short"
    charges = _charges(match, side, score)
    return SideStory(place, score.points, stamps, text, charges, _in_brief(match, score))


def _stamps(match: Match, score: SideScore) -> Iterator[Stamp]:
    """What failed is never told from what was made by its colour alone."""
    if score.set:
        yield Stamp("Set", False)
    if score.special and score.special.made:
        yield Stamp(score.special.name, True)
    elif score.took == match.rules.table.tricks and not score.set:
        yield Stamp(reword("Every trick", match.rules), True)
    elif score.blind and not score.bid_failed:
        yield Stamp("Blind", True)
    for nil in score.nils:
        word = "Blind nil" if nil.blind else "Nil"
        yield Stamp(word if nil.made else f"{word} ✗", nil.made)


def _charges(match: Match, side: int, score: SideScore, when: str = "") -> tuple[Line, ...]:
    seat, *partners = match.rules.table.seats(side)
    # With no partner, there is only one player that it can be against.
    obvious = "" if partners else f" ({match.players[seat]})"
    lines = (line for line in score.lines if line.kind in _CHARGES)
    return _added_up(replace(line, text=when + line.text.replace(obvious, "")) for line in lines)


def _in_brief(match: Match, score: SideScore, when: str = "") -> tuple[Line, ...]:
    return _added_up(
        replace(line, text=when + reword(_CHARGES[line.kind], match.rules))
        for line in score.lines
        if line.kind in _CHARGES
    )


def _added_up(lines: Iterable[Line]) -> tuple[Line, ...]:
    """Lines that say the same become one: "Table talk ×3"."""
    alike: dict[str, list[Line]] = {}
    for line in lines:
        alike.setdefault(line.text, []).append(line)
    return tuple(
        Line(
            sum(line.points for line in same),
            f"{text} ×{len(same)}" if same[1:] else text,
            same[0].kind,
        )
        for text, same in alike.items()
    )
