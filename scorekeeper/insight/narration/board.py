"""A match as a scoreboard shows it: the hand in play, and the last few."""

from dataclasses import dataclass

from scorekeeper.insight.narration.highlights import told_hands
from scorekeeper.scoring import Hand, Match, Sheet
from scorekeeper.scoring.bids import read_bid
from scorekeeper.scoring.check import bids_itself
from scorekeeper.scoring.match import is_given
from scorekeeper.scoring.sheet import SideScore
from scorekeeper.scoring.words import bid_word

LAST_HANDS = 5


@dataclass(frozen=True, slots=True)
class ShownBid:
    who: str  # empty for the side as a whole
    bid: str | None  # None until it is made


@dataclass(frozen=True, slots=True)
class InPlay:
    number: int
    dealer: str
    bids: list[list[ShownBid]]  # for each side
    needs: list[int]  # for each side; 0 where there is no number to reach, or not yet
    note: str
    is_last: bool


def hand_in_play(match: Match, sheet: Sheet) -> InPlay | None:
    """The open hand or the one about to be dealt; None once the match is over."""
    if sheet.result:
        return None
    table = match.rules.table
    dealers = [row.dealer for row in sheet.hands if row.dealer is not None]
    states = [row.state for row in sheet.hands]
    if "open" in states:  # only struck-out hands can follow it
        index = states.index("open")
        hand, dealer = match.hands[index], dealers[-1]
    else:
        index, hand = len(sheet.hands), Hand()
        dealer = (dealers[-1] + 1 if dealers else -1) % table.players
        # A dealer named on a hand that was thrown in deals again.
        if match.hands and (last := match.hands[-1]).void and last.dealer is not None:
            dealer = last.dealer
    if bids_itself(match, index):
        bids: list[list[ShownBid]] = [[] for _ in range(table.sides)]
        needs, note = [0] * table.sides, "This hand bids itself"
    else:
        bids = [_bids(match, hand, side) for side in range(table.sides)]
        promised = _promised(match, hand)
        is_plain = promised and not _moves_tricks(match, hand)
        needs = promised if is_plain else [0] * table.sides
        note = _tricks_bid(match, sum(promised)) if promised else "Bidding"
    return InPlay(index + 1, match.players[dealer], bids, needs, note, match.is_last(index))


def last_hands(sheet: Sheet) -> list[tuple[int, tuple[SideScore, ...]]]:
    """The latest hands with their numbers, in the sheet's order."""
    return told_hands(sheet)[-LAST_HANDS:]


def _bids(match: Match, hand: Hand, side: int) -> list[ShownBid]:
    rules, entry = match.rules, hand.bids_of(side)
    special = read_bid(rules, hand, side).special
    seats = rules.table.seats(side)
    if entry is None and len(seats) > 1 and rules.bidding.by == "player":
        entry = (None,) * len(seats)
    if isinstance(entry, tuple):
        made = [(match.players[seat], bid) for seat, bid in zip(seats, entry, strict=True)]
    else:
        made = [("", entry)]
    if special and special.replaces_bid:
        # A partner's nil still stands beside it.
        made = [(who, bid) for who, bid in made if isinstance(bid, str)]
    shown = [ShownBid(who, None if bid is None else bid_word(bid)) for who, bid in made]
    return [*shown, ShownBid("", special.name)] if special else shown


def _promised(match: Match, hand: Hand) -> list[int]:
    """The tricks that each side has bid. Empty until all have."""
    promised = []
    for side in range(match.rules.table.sides):
        bid = read_bid(match.rules, hand, side)
        if not (is_given(hand.bids_of(side)) or (bid.special and bid.special.replaces_bid)):
            return []
        promised.append(bid.promised)
    return promised


def _moves_tricks(match: Match, hand: Hand) -> bool:
    """After such a penalty, what a side bid is no longer what it needs."""
    charged = filter(None, (match.rules.penalty(charge.key) for charge in hand.penalties))
    return any(each.tricks or each.sets or each.concedes for each in charged)


def _tricks_bid(match: Match, wanted: int) -> str:
    spare = match.rules.table.tricks - wanted
    return (
        f"{wanted} bid, {spare or 'none'} spare" if spare >= 0 else f"{wanted} bid, {-spare} over"
    )
