"""Trying out what a hand would score with tricks that the sheet does not give."""

from collections.abc import Sequence

from scorekeeper.scoring import Hand, Match
from scorekeeper.scoring.hand import score_hand
from scorekeeper.scoring.match import Entry, total
from scorekeeper.scoring.sheet import SideScore


def with_tricks(hand: Hand, tricks: Sequence[Entry]) -> Hand:
    return hand.model_copy(update={"tricks": tuple(tricks), "points": None})


def scored(match: Match, hand: Hand, bags: Sequence[int]) -> tuple[SideScore, ...]:
    """Totals and the dealer only bring warnings, and so are left out."""
    return score_hand(match, hand, not hand.bids and not hand.specials, [0] * len(bags), bags, 0)


def side_points(match: Match, hand: Hand, side: int, took: Entry, bags: int) -> int:
    """With the next side taking the rest."""
    table = match.rules.table
    tricks: list[Entry] = [0] * table.sides
    tricks[side], tricks[(side + 1) % table.sides] = took, table.tricks - total(took)
    for other, bid in enumerate(hand.bids or ()):
        if isinstance(bid, tuple) and not isinstance(tricks[other], tuple):
            tricks[other] = (total(tricks[other]), *[0] * (table.side_size - 1))
    counters = [bags * (other == side) for other in range(table.sides)]
    return scored(match, with_tricks(hand, tricks), counters)[side].points
