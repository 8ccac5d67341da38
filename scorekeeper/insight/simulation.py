"""Made-up matches that look like real ones, for the demo club and the benchmark."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from scorekeeper.scoring import Match, Rules, parse_match, score
from scorekeeper.scoring.check import bids_itself
from scorekeeper.scoring.model import Json
from scorekeeper.scoring.parse import parse_hand

# Players with no luck can sink for ever; real ones would call it a night.
LONGEST = 24


@dataclass(frozen=True, slots=True)
class Character:
    name: str
    error: float  # how far their bids stray from what they take
    lean: float  # how far they overbid


def simulate(chance: Random, rules: Rules, cast: Sequence[Character], **facts: object) -> Match:
    """A whole match between ``cast``, in seat order. ``facts`` are more keys of its match file."""
    match = parse_match({"rules": rules.to_json(), "players": [c.name for c in cast], **facts})
    while (sheet := score(match)).result is None:
        if len(match.hands) == LONGEST:
            return match.model_copy(update={"ended": "called"})
        hand = parse_hand(_deal(chance, match, cast, sheet.totals), rules, len(match.hands) + 1)
        match = match.model_copy(update={"hands": (*match.hands, hand)})
    return match


def _deal(chance: Random, match: Match, cast: Sequence[Character], totals: Sequence[int]) -> Json:
    rules, table = match.rules, match.rules.table
    strengths = [chance.uniform(0.6, 1.6) for _ in cast]
    winners = chance.choices(range(table.players), strengths, k=table.tricks)
    took = [winners.count(seat) for seat in range(table.players)]
    hand: Json = {"bids": [], "tricks": [], "specials": []}
    for side in range(table.sides):
        seats = table.seats(side)
        may_go_blind = max(totals) - totals[side] >= max(rules.blind.behind, 100)
        bids = [_bid(chance, rules, cast[seat], took[seat], may_go_blind) for seat in seats]
        tricks = [took[seat] for seat in seats]
        numbers = [bid for bid in bids if isinstance(bid, int)]
        is_plain = len(numbers) == len(bids)
        special = rules.special("ten_for_two")
        if is_plain and special and not special.automatic and sum(numbers) >= special.tricks - 1:
            hand["specials"].append({"side": side, "key": special.key})
            hand["bids"].append(None)
        elif is_plain and rules.bidding.by == "side":
            hand["bids"].append(min(max(sum(numbers), rules.bidding.minimum), table.tricks))
        else:
            hand["bids"].append(bids)
        hand["tricks"].append(sum(tricks) if is_plain and chance.random() < 0.5 else tricks)
    if rules.penalties and chance.random() < 0.03:
        key = chance.choice(rules.penalties).key
        hand["penalties"] = [{"side": chance.randrange(table.sides), "key": key}]
    return hand | {"bids": None, "specials": []} if bids_itself(match, len(match.hands)) else hand


def _bid(chance: Random, rules: Rules, who: Character, took: int, may_go_blind: bool) -> int | str:
    if may_go_blind and rules.nil.blind_points and took <= 1 and chance.random() < 0.2:
        return "blind_nil"
    if rules.nil.points and took <= 1 and chance.random() < (0.08 if took else 0.6):
        return "nil"
    return min(max(1, round(chance.gauss(took - 0.3 + who.lean, who.error))), rules.table.tricks)
