"""A match with other bids and the same tricks, scored again."""

from collections import Counter
from collections.abc import Mapping

from scorekeeper.scoring import Hand, IllegalError, Match, Sheet
from scorekeeper.scoring.check import check_hand
from scorekeeper.scoring.fold import score_after
from scorekeeper.scoring.hand import score_hand
from scorekeeper.scoring.match import Entry, cells, total


def with_bid(hand: Hand, side: int, bid: Entry) -> Hand:
    bids = [hand.bids_of(each) for each in range(len(hand.tricks or ()))]
    bids[side] = bid
    return hand.model_copy(update={"bids": tuple(bids)})


def with_own_bid(hand: Hand, side: int, partner: int, bid: int) -> Hand:
    entry = hand.bids_of(side)
    if not isinstance(entry, tuple):
        return with_bid(hand, side, bid)
    return with_bid(hand, side, (*entry[:partner], bid, *entry[partner + 1 :]))


def bidding_more(hand: Hand, side: int, more: int) -> Hand | None:
    """A plain bid moved up or down. The highest bidder moves, as the one with most room to."""
    bids = enumerate(cells(hand.bids_of(side)))
    numbers = [(bid, partner) for partner, bid in bids if isinstance(bid, int)]
    if not numbers:
        return None
    bid, partner = max(numbers)
    return with_own_bid(hand, side, partner, bid + more)


def misses(hand: Hand, side: int) -> list[tuple[int, int, int]]:
    """Each partner who took less than their own number: which one, the bid and the tricks."""
    bids, tricks = hand.bids_of(side), hand.tricks_of(side)
    if not (isinstance(bids, tuple) and isinstance(tricks, tuple)):
        return []
    return [
        (partner, bid, total(took))
        for partner, (bid, took) in enumerate(zip(bids, tricks, strict=True))
        if isinstance(bid, int) and total(took) < bid
    ]


def could_have_bid(match: Match, sheet: Sheet, place: int, hand: Hand) -> bool:
    """Whether the rules allow these bids in that hand, bending none that was not bent already."""
    if match.rules.bidding.forced in ("whiz", "mirrors"):
        return False  # the cards say what to bid
    try:
        check_hand(match, hand, place, unbid=False)
    except IllegalError:
        return False
    row = sheet.hands[place - 1]
    totals = [score.total - score.points for score in row.sides]
    scores = score_hand(match, hand, False, totals, [0] * len(totals), row.dealer or 0)
    return not any(
        Counter(now.warnings) - Counter(was.warnings)
        for was, now in zip(row.sides, scores, strict=True)
    )


def replay(match: Match, sheet: Sheet, changed: Mapping[int, Hand]) -> tuple[Match, Sheet]:
    """``changed`` has hands by their number on the sheet."""
    hands = tuple(changed.get(place, hand) for place, hand in enumerate(match.hands, 1))
    altered = match.model_copy(update={"hands": hands})
    return altered, score_after(altered, match, sheet)
