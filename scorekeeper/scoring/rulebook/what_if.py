"""A match's hands under rules that it was not played by."""

from collections.abc import Iterator
from dataclasses import dataclass

from scorekeeper.scoring.changes import with_rules
from scorekeeper.scoring.errors import ScoringError
from scorekeeper.scoring.fold import score
from scorekeeper.scoring.match import Match, blind_number, cells
from scorekeeper.scoring.model import Json
from scorekeeper.scoring.rules import Rules
from scorekeeper.scoring.rules.presets import amend
from scorekeeper.scoring.sheet import Sheet


@dataclass(frozen=True, slots=True)
class WhatIf:
    rules: Rules
    sheet: Sheet | None = None
    kept: tuple[str, ...] = ()  # what was played that these rules lack, and so scores as it did
    refusal: str = ""


def fits(match: Match, rules: Rules) -> bool:
    ours, theirs = match.rules.table, rules.table
    return (ours.players, ours.sides, ours.tricks) == (theirs.players, theirs.sides, theirs.tricks)


def what_if(match: Match, rules: Rules) -> WhatIf:
    kept, tried = [], rules
    try:
        for name, differences in _lacking(match, rules):
            kept.append(name)
            for group in differences.keys() & {"specials", "penalties"}:
                differences[group] = tried.to_json()[group] + differences[group]
            tried = amend(tried, differences)
        return WhatIf(rules, score(with_rules(match, tried)), tuple(kept))
    except ScoringError as error:
        return WhatIf(rules, refusal=str(error))


def _lacking(match: Match, rules: Rules) -> Iterator[tuple[str, Json]]:
    """What the hands use that ``rules`` do not offer, each with the settings that offer it."""
    played = match.rules
    hands = [hand for hand in match.hands if not hand.void]
    bids = {bid for hand in hands for entry in hand.bids or () for bid in cells(entry)}
    if hands and played.bidding.first_hand != rules.bidding.first_hand:
        opening = played.bidding.model_dump(include={"first_hand", "first_hand_minimum"})
        yield "the first hand", {"bidding": opening}
    if "nil" in bids and rules.nil.points is None:
        yield "nil", {"nil": {"points": played.nil.points}}
    if "blind_nil" in bids and rules.nil.blind_points is None:
        yield "blind nil", {"nil": {"blind_points": played.nil.blind_points}}
    if 0 in bids and not rules.bidding.zero:
        yield "a plain zero", {"bidding": {"zero": True}}
    if any(map(blind_number, bids)) and not rules.blind.numbers:
        yield "blind numbers", {"blind": played.blind.model_dump()}
    announced = {each.key for hand in hands for each in hand.specials}
    for special in played.specials:
        if special.key in announced and not rules.special(special.key):
            yield special.name, {"specials": [special.model_dump() | {"automatic": False}]}
    charged = {each.key for hand in hands for each in hand.penalties}
    for penalty in played.penalties:
        if penalty.key in charged and not rules.penalty(penalty.key):
            yield penalty.name, {"penalties": [penalty.model_dump()]}
