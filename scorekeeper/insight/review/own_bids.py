"""What each partner bid and took in a hand."""

from dataclasses import dataclass

from scorekeeper.scoring import Hand, Match
from scorekeeper.scoring.match import Cell
from scorekeeper.scoring.sheet import SideScore
from scorekeeper.scoring.words import bid_word


@dataclass(frozen=True, slots=True)
class OwnBid:
    name: str
    bid: str
    took: Cell  # None if only the side's tricks were entered


def own_bids(match: Match, hand: Hand, side: int, score: SideScore) -> list[OwnBid]:
    """Empty for a side that bid as one, and for a nil and a number, whose lines name both."""
    bids, tricks = hand.bids_of(side), hand.tricks_of(side)
    if not isinstance(bids, tuple) or len(bids) < 2:
        return []
    if len(bids) == 2 and len(score.nils) == 1 and score.lines[0].kind == "bid":
        return []
    taken = tricks if isinstance(tricks, tuple) else (None,) * len(bids)
    return [
        OwnBid(match.players[seat], bid_word(bid).lower(), took)
        for seat, bid, took in zip(match.rules.table.seats(side), bids, taken, strict=True)
        if bid is not None
    ]
