"""The moments of a match that people talk about afterwards."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from scorekeeper.scoring import Match, Sheet
from scorekeeper.scoring.check import bids_itself
from scorekeeper.scoring.match import cells
from scorekeeper.scoring.sheet import SideScore
from scorekeeper.scoring.words import plural, reword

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


def told_hands(sheet: Sheet) -> list[tuple[int, tuple[SideScore, ...]]]:
    """The scored hands, and an unfinished one on which a forfeit ended the match."""
    place = sheet.result.hand if sheet.result else None
    if place and (last := sheet.hands[place - 1]).state == "open":
        return [*scored_hands(sheet), (place, last.sides)]
    return scored_hands(sheet)


def highlights_of(match: Match, place: int, side: int, score: SideScore) -> Iterator[Highlight]:
    """``place`` is the hand's number on the sheet."""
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
    if score.bid_failed and not (offer and offer.replaces_bid):
        label, how = _how_set(match, place, side, score)
        yield Highlight("set", False, label, f"{who} got set {how}.")
    elif score.blind and not score.bid_failed:
        yield Highlight("special", True, f"Blind {score.bid}", f"{who} made blind {score.bid}.")
    if score.set and not score.bid_failed:
        yield Highlight("set", False, "Counts as a set", f"That counted as a set for {who}.")
    if any(line.kind == "bag_penalty" for line in score.lines):
        yield _bag_penalty(match, side)


def _how_set(match: Match, place: int, side: int, score: SideScore) -> tuple[str, str]:
    """A label, and the end of a sentence."""
    rules, needed = match.rules, score.bid or 0
    if bids_itself(match, place - 1):
        return f"Short of {needed}", f"for falling short of {plural(needed, rules.words.trick)}"
    bid = f"blind {needed}" if score.blind else str(needed)
    if score.counted < needed:
        return f"Set on {bid}", f"on {bid}"
    tricks = cells(match.hands[place - 1].tricks_of(side))
    nil_took_some = any(tricks[nil.seat // rules.table.sides] for nil in score.nils)
    if nil_took_some and rules.nil.failed == "sets_side":
        return "Set by the nil", f"on {bid} by the nil"
    return f"Too many on {bid}", f"on {bid} for taking too many {rules.words.trick}s"


def _bag_penalty(match: Match, side: int) -> Highlight:
    rules = match.rules
    sentence = f"{match.side_name(side)} took the {rules.words.bag} penalty"
    if rules.bags.to_others:
        others = match.side_name(1 - side) if rules.table.sides == 2 else "each other side"
        sentence += f", and its points went to {others}"
    return Highlight("bags", False, reword("Bag penalty", rules), f"{sentence}.")
