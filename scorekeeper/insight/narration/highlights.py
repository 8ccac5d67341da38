"""The moments of a match that people talk about afterwards."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from scorekeeper.scoring import Match, Sheet
from scorekeeper.scoring.sheet import SideScore

Kind = Literal["special", "nil", "set", "bags"]


@dataclass(frozen=True, slots=True)
class Highlight:
    kind: Kind
    went_well: bool
    label: str  # short enough for a chart
    sentence: str


def scored_hands(sheet: Sheet) -> list[tuple[int, tuple[SideScore, ...]]]:
    """The hands that count, each with its number on the sheet."""
    hands = enumerate(sheet.hands, 1)
    return [(place, hand.sides) for place, hand in hands if hand.state == "scored"]


def highlights_of(match: Match, side: int, score: SideScore) -> Iterator[Highlight]:
    who = match.side_name(side)
    if special := score.special:
        verb = "made" if special.made else "failed"
        label = special.name if special.made else f"{special.name} failed"
        yield Highlight("special", special.made, label, f"{who} {verb} {special.name}.")
    for nil in score.nils:
        name, bid = match.players[nil.seat], "blind nil" if nil.blind else "nil"
        label = f"{name}’s {bid}" if nil.made else f"{name}’s {bid} failed"
        yield Highlight("nil", nil.made, label, f"{name} {'made' if nil.made else 'failed'} {bid}.")
    offer = match.rules.special(special.key) if special else None
    if score.set and not (offer and offer.replaces_bid):
        bid = f"blind {score.bid}" if score.blind else str(score.bid)
        yield Highlight("set", False, f"Set on {bid}", f"{who} got set on {bid}.")
    elif score.blind and not score.set:
        yield Highlight("special", True, f"Blind {score.bid}", f"{who} made blind {score.bid}.")
    if any(line.kind == "bag_penalty" for line in score.lines):
        yield Highlight("bags", False, "Bag penalty", f"{who} took the bag penalty.")
