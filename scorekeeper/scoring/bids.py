"""What a side bid, and which house rules that bends. Twin: static/js/scoring/bids.js."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from scorekeeper.scoring.match import NILS, Hand, blind_number, cells, total
from scorekeeper.scoring.rules import Rules, Special
from scorekeeper.scoring.sheet import BidWarning
from scorekeeper.scoring.words import number, plural


@dataclass(frozen=True, slots=True)
class SideBid:
    plain: int  # the partners' numbers added up
    blind: int | None
    nils: tuple[int, ...]  # which partners bid nil, counted from 0
    all_nil: bool
    special: Special | None  # announced, or implied by the number

    @property
    def promised(self) -> int:
        """What it adds to the table's total."""
        if self.special and self.special.replaces_bid:
            return self.special.tricks
        return self.blind or self.plain


def read_bid(rules: Rules, hand: Hand, side: int) -> SideBid:
    entry, announced = hand.bids_of(side), hand.special_of(side)
    plain = total(entry)
    nils = tuple(partner for partner, bid in enumerate(cells(entry)) if bid in NILS)
    implied = (each for each in rules.specials if each.automatic and each.tricks == plain)
    special = rules.special(announced.key) if announced else next(implied, None)
    return SideBid(plain, blind_number(entry), nils, len(nils) == rules.table.side_size, special)


def bid_warnings(
    rules: Rules, hand: Hand, side: int, totals: Sequence[int]
) -> Iterator[BidWarning]:
    """``totals`` are the sides' scores as the hand starts."""
    bid, entry = read_bid(rules, hand, side), cells(hand.bids_of(side))
    is_plain = None not in entry and bid.blind is None and not bid.all_nil
    if is_plain and bid.plain < rules.bidding.minimum:
        least = "Board is" if rules.words.minimum == "board" else "A side must bid at least"
        yield BidWarning("under_minimum", f"{least} {rules.bidding.minimum}")
    if bid.plain > rules.table.tricks:
        yield BidWarning(
            "over_tricks",
            f"A side cannot take more than {plural(rules.table.tricks, rules.words.trick)}",
        )
    if rules.bidding.maximum and bid.plain > rules.bidding.maximum:
        yield BidWarning("barred_bid", f"A side may bid at most {rules.bidding.maximum}")
    elif is_plain and bid.plain == rules.bidding.barred:
        yield BidWarning("barred_bid", f"A side may not bid {bid.plain}")
    if 0 in entry and not rules.bidding.zero:
        yield BidWarning("zero_bid", "A bid of 0 is not allowed")
    behind = max(score for other, score in enumerate(totals) if other != side) - totals[side]
    needed = rules.blind.behind
    if (bid.blind is not None or "blind_nil" in entry) and needed and behind < needed:
        yield BidWarning("blind_not_behind", f"A blind bid needs to be {number(needed)} behind")
    if bid.blind is not None and bid.blind < rules.blind.minimum:
        yield BidWarning(
            "blind_under_minimum", f"A blind bid must be at least {rules.blind.minimum}"
        )
    if len(bid.nils) > 1 and rules.nil.partners == "forbidden":
        yield BidWarning("partner_nils", "Partners may not both bid nil")
    if is_plain and not bid.nils and rules.bidding.forced == "suicide":
        yield BidWarning("no_nil", "One partner must bid nil")


def table_warnings(rules: Rules, bids: Sequence[SideBid]) -> Iterator[BidWarning]:
    """For the dealer's side, once every side has bid."""
    bidding, promised = rules.bidding, sum(bid.promised for bid in bids)
    if promised < (bidding.table_minimum or 0):
        yield BidWarning("table_total", f"The bids must add up to {bidding.table_minimum} or more")
    elif bidding.table_maximum is not None and promised > bidding.table_maximum:
        yield BidWarning("table_total", f"The bids must add up to {bidding.table_maximum} or less")
    elif not bidding.table_even and promised == rules.table.tricks:
        yield BidWarning("table_total", f"The bids may not add up to {promised}")
