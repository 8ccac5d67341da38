"""A match's hands under rules that it was not played by."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from scorekeeper.scoring.changes import with_rules
from scorekeeper.scoring.errors import ScoringError
from scorekeeper.scoring.fold import score
from scorekeeper.scoring.match import Hand, Match, blind_number, cells
from scorekeeper.scoring.model import Json
from scorekeeper.scoring.rulebook.problems import needed_on_first_hand
from scorekeeper.scoring.rules import Rules, Special
from scorekeeper.scoring.rules.presets import amend
from scorekeeper.scoring.sheet import Sheet
from scorekeeper.scoring.words import plural

_OPENING = {"first_hand", "first_hand_minimum", "first_hand_short"}


@dataclass(frozen=True, slots=True)
class WhatIf:
    rules: Rules
    sheet: Sheet | None = None
    kept: tuple[str, ...] = ()  # what was played that these rules lack, and so scores as it did
    refusal: str = ""
    caveats: tuple[str, ...] = ()  # a sentence for each thing that cannot be rescored

    def caveats_shared_with(self, others: Sequence["WhatIf"]) -> list[str]:
        return [each for each in self.caveats if all(each in other.caveats for other in others)]


def fits(match: Match, rules: Rules) -> bool:
    ours, theirs = match.rules.table, rules.table
    return (ours.players, ours.sides, ours.tricks) == (theirs.players, theirs.sides, theirs.tricks)


def what_if(match: Match, rules: Rules) -> WhatIf:
    kept = []
    try:
        tried = amend(rules, {"words": match.rules.words.model_dump()})
        if _is_from_paper(match):
            tried = amend(tried, {"bidding": {"first_hand": "bid", "first_hand_minimum": None}})
        for name, differences in _lacking(match, tried):
            kept.append(name)
            for group in differences.keys() & {"specials", "penalties"}:
                (offer,) = differences[group]
                others = [each for each in tried.to_json()[group] if each["key"] != offer["key"]]
                differences[group] = [*others, offer]
            tried = amend(tried, differences)
        sheet = score(with_rules(match, tried))
    except ScoringError as error:
        return WhatIf(rules, refusal=str(error))
    return WhatIf(rules, sheet, tuple(kept), caveats=tuple(_caveats(match, rules, sheet)))


def _has_opening(rules: Rules) -> bool:
    return rules.bidding.first_hand == "bids_itself" or needed_on_first_hand(rules) > 0


def _is_from_paper(match: Match) -> bool:
    """Starting scores may be a handicap, but are taken as that only if the first hand was one."""
    has_start = any(start.score or start.bags for start in match.start)
    return (match.carried_on or has_start) and not _has_opening(match.rules)


def _caveats(match: Match, rules: Rules, sheet: Sheet) -> Iterator[str]:
    counted = [number for number, row in enumerate(sheet.hands, 1) if row.sides]
    typed = [number for number in counted if match.hands[number - 1].points is not None]
    if typed:
        which = f"Hand {typed[0]} was" if len(typed) == 1 else f"{plural(len(typed), 'hand')} were"
        yield f"{which} typed in as points, which cannot be rescored."
    if _is_from_paper(match) and _has_opening(rules):
        yield "The match began with scores on the sheet, so rules for a first hand are left out."
    last = next((number for number in counted if match.is_last(number - 1)), None)
    if last:
        yield f"Hand {last} was marked as the last, and still is."
    if rules.end.minutes not in (None, match.rules.end.minutes):
        limit = plural(rules.end.minutes or 0, "minute")
        yield f"The clock cannot be run again, so the limit of {limit} is left out."
    side, result = match.given_up_by, sheet.result
    if side is not None and result and result.hand is None:
        yield f"{match.side_name(side)} forfeited, and that stands."
    if match.awarded_to is not None and result and result.hand is None:
        yield f"The match was awarded to {match.side_name(match.awarded_to)}, and that stands."


def _opening(played: Rules, first: Hand, rules: Rules) -> Json:
    """The settings that let the first hand be scored, where ``rules`` would have it otherwise."""
    if played.bidding.first_hand == rules.bidding.first_hand or not first.is_played:
        return {}
    if rules.bidding.first_hand_short == "always_loses":  # which holds, bid or not
        return {"first_hand": played.bidding.first_hand}
    return played.bidding.model_dump(include=_OPENING)


def _is_bid_alike(ours: Special, theirs: Special | None) -> bool:
    """Whether a hand that records the one has all that the other needs, and no more."""
    if theirs is None or (ours.first, ours.replaces_bid) != (theirs.first, theirs.replaces_bid):
        return False
    return not ours.first or ours.tricks == theirs.tricks  # nobody noted how long a run was


def _lacking(match: Match, rules: Rules) -> Iterator[tuple[str, Json]]:
    """What the hands use that ``rules`` do not offer, each with the settings that offer it."""
    played = match.rules
    hands = [hand for hand in match.hands if not hand.void]
    bids = {bid for hand in hands for entry in hand.bids or () for bid in cells(entry)}
    if hands and (opening := _opening(played, hands[0], rules)):
        yield "the first hand", {"bidding": opening}
    if "nil" in bids and rules.nil.points is None:
        yield "nil", {"nil": {"points": played.nil.points}}
    if "blind_nil" in bids and rules.nil.blind_points is None:
        yield "blind nil", {"nil": {"blind_points": played.nil.blind_points}}
    if 0 in bids and not rules.bidding.zero:
        yield "a plain zero", {"bidding": {"zero": True}}
    if any(map(blind_number, bids)) and not rules.blind.numbers:
        yield "blind numbers", {"blind": played.blind.model_dump()}
    if rules.bags.limit and any(start.bags >= rules.bags.limit for start in match.start):
        yield f"{played.words.bag}s", {"bags": played.bags.model_dump()}
    announced = {each.key for hand in hands for each in hand.specials}
    for special in played.specials:
        if special.key in announced and not _is_bid_alike(special, rules.special(special.key)):
            yield special.name, {"specials": [special.model_dump() | {"automatic": False}]}
    charged = {each.key for hand in hands for each in hand.penalties}
    for penalty in played.penalties:
        theirs = rules.penalty(penalty.key)
        # A key that is a bonus here and a penalty there does not stand for the same thing.
        if penalty.key in charged and (theirs is None or theirs.bonus != penalty.bonus):
            yield penalty.name, {"penalties": [penalty.model_dump()]}
