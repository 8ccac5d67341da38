"""What a player or a side did in a match's hands, as counts that add up across matches."""

from collections.abc import Sequence
from dataclasses import dataclass, field, fields

from scorekeeper.insight.narration.highlights import scored_hands
from scorekeeper.scoring import Hand, Match, Sheet
from scorekeeper.scoring.check import bids_itself
from scorekeeper.scoring.match import Cell, Entry, cells, total
from scorekeeper.scoring.rulebook.problems import has_bags
from scorekeeper.scoring.sheet import SideScore

# Who bids this close to the tricks taken, on average, bids true.
TRUE_WITHIN = 0.25


@dataclass(frozen=True, slots=True)
class Rate:
    count: int = 0
    of: int = 0

    @property
    def value(self) -> float | None:
        return self.count / self.of if self.of else None

    def __add__(self, other: "Rate") -> "Rate":
        return Rate(self.count + other.count, self.of + other.of)


@dataclass(slots=True)
class Counts:
    # Shared with the whole side.
    hands: int = 0  # with tricks
    typed: int = 0  # hands with only a score, which no other count includes
    bag_hands: int = 0  # hands with tricks, under rules that have bags
    bags: int = 0
    bids: int = 0
    bids_made: int = 0
    blinds: int = 0
    blinds_made: int = 0
    side_numbers: int = 0  # hands on which the side bid a plain number
    side_over: int = 0  # tricks taken on them, less tricks bid
    # These seats' own.
    numbers: int = 0  # hands with a plain number of their own
    tricks_bid: int = 0
    recorded: int = 0  # those of them on which their own tricks are known
    over: int = 0
    nils: int = 0
    nils_made: int = 0
    blind_nils: int = 0
    blind_nils_made: int = 0
    specials: dict[str, Rate] = field(default_factory=dict)  # the side's, by name

    def rates(self) -> dict[str, Rate]:
        return {
            "bids_made": Rate(self.bids_made, self.bids),
            "average_bid": Rate(self.tricks_bid, self.numbers),
            "bags_per_hand": Rate(self.bags, self.bag_hands),
            "nils": Rate(self.nils_made, self.nils),
            "blind_nils": Rate(self.blind_nils_made, self.blind_nils),
            "blind_numbers": Rate(self.blinds_made, self.blinds),
            "tricks_over_bid": Rate(self.over, self.recorded),
            "side_tricks_over_bid": Rate(self.side_over, self.side_numbers),
        }

    @property
    def leaning(self) -> Rate:
        """Tricks over the bid: their own where any were recorded, or else their side's."""
        return self.rates()["tricks_over_bid" if self.recorded else "side_tricks_over_bid"]

    def add_special(self, name: str, rate: Rate) -> None:
        self.specials[name] = self.specials.get(name, Rate()) + rate


SUMMED = tuple(each.name for each in fields(Counts) if each.name != "specials")


def habit(tricks_over_bid: Rate) -> str | None:
    if (over := tricks_over_bid.value) is None:
        return None
    if abs(over) <= TRUE_WITHIN:
        return "Bids true"
    return "Underbids" if over > 0 else "Overbids"


def count_hands(match: Match, sheet: Sheet, seats: Sequence[int]) -> Counts:
    """The counts of one seat, or of all the seats of one side."""
    table, counts = match.rules.table, Counts()
    side = seats[0] % table.sides
    for place, scores in scored_hands(sheet):
        hand, score = match.hands[place - 1], scores[side]
        if hand.points is not None:
            counts.typed += 1
            continue
        _count_side(counts, score, bids_itself(match, place - 1))
        if has_bags(match.rules):
            counts.bag_hands += 1
            counts.bags += score.new_bags
        bid, took = _side_number(hand, side)
        if bid is not None and took is not None:
            counts.side_numbers += 1
            counts.side_over += took - bid
        if len(seats) < table.side_size:
            partner = seats[0] // table.sides
            bid, took = _own(hand.bids_of(side), partner), _own(hand.tricks_of(side), partner)
        if isinstance(bid, int):
            counts.numbers += 1
            counts.tricks_bid += bid
            if took is not None:
                counts.recorded += 1
                counts.over += took - bid
        for nil in score.nils:
            if nil.seat in seats and nil.blind:
                counts.blind_nils += 1
                counts.blind_nils_made += nil.made
            elif nil.seat in seats:
                counts.nils += 1
                counts.nils_made += nil.made
    return counts


def _count_side(counts: Counts, score: SideScore, unbid: bool) -> None:
    counts.hands += 1
    if score.bid is not None and not unbid:
        counts.bids += 1
        counts.bids_made += not score.bid_failed
    if score.blind:
        counts.blinds += 1
        counts.blinds_made += not score.bid_failed
    if score.special:
        counts.add_special(score.special.name, Rate(int(score.special.made), 1))


def _side_number(hand: Hand, side: int) -> tuple[int | None, int | None]:
    """A side's plain bid, and the tricks of those who bid it: a nil's are no part of that."""
    bids, tricks = hand.bids_of(side), hand.tricks_of(side)
    bidders = [partner for partner, bid in enumerate(cells(bids)) if isinstance(bid, int)]
    if not bidders:
        return None, None
    if len(bidders) == len(cells(bids)):
        return total(bids), total(tricks)
    return total(bids), sum(total(cells(tricks)[partner]) for partner in bidders)


def _own(entry: Entry, partner: int) -> int | None:
    cell: Cell = entry[partner] if isinstance(entry, tuple) else None
    return cell if isinstance(cell, int) else None
