"""What a player or a side did in a match's hands, as counts that add up across matches."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, fields
from operator import attrgetter

from scorekeeper.insight.narration.highlights import scored_hands
from scorekeeper.insight.stats import splits
from scorekeeper.insight.stats.splits import no_splits
from scorekeeper.scoring import Match, Sheet
from scorekeeper.scoring.check import bids_itself
from scorekeeper.scoring.match import Cell, Entry, cells, total
from scorekeeper.scoring.rulebook.problems import has_bags
from scorekeeper.scoring.sheet import SideScore

# Who bids this close to the tricks taken, on average, bids true.
TRUE_WITHIN = 0.25
# On fewer hands than these, a figure is only a count, and then is not put into a verdict.
ENOUGH_TO_SHOW, ENOUGH_TO_JUDGE = 10, 30
# The club's count has a side's hand once for each partner.
ENOUGH_FOR_CLUB = 2 * ENOUGH_TO_SHOW

# Each rate, as the names of its two counts.
RATES = {
    "bids_made": ("bids_made", "bids"),
    "average_bid": ("tricks_bid", "numbers"),
    "bags_per_hand": ("bags", "bag_hands"),
    "nils": ("nils_made", "nils"),
    "blind_nils": ("blind_nils_made", "blind_nils"),
    "blind_numbers": ("blinds_made", "blinds"),
    "tricks_over_bid": ("over", "recorded"),
    "side_tricks_over_bid": ("side_over", "side_numbers"),
}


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
    splits: list[int] = field(default_factory=no_splits)

    def rate(self, key: str) -> Rate:
        """By a key of ``RATES``, or of a split."""
        if key in RATES:
            count, of = RATES[key]
            return Rate(getattr(self, count), getattr(self, of))
        place = splits.PLACES[key]
        return Rate(*self.splits[place : place + 2])

    def rates(self) -> dict[str, Rate]:
        return {key: self.rate(key) for key in RATES}

    def has_hands_in(self, situations: Iterable[str]) -> bool:
        return any(self.rate(key + splits.WON).of for key in situations)

    @property
    def leans_by(self) -> str:
        """Their own tricks over the bid, unless only their side's has the hands to go on."""
        only_side_has = self.recorded < ENOUGH_TO_JUDGE <= self.side_numbers
        return "side_tricks_over_bid" if only_side_has or not self.recorded else "tricks_over_bid"

    @property
    def leaning(self) -> Rate:
        return self.rate(self.leans_by)

    def add_special(self, name: str, rate: Rate) -> None:
        self.specials[name] = self.specials.get(name, Rate()) + rate


SUMMED = tuple(each.name for each in fields(Counts) if each.name not in ("specials", "splits"))
_summed = attrgetter(*SUMMED)


def add_together(counted: Sequence[Counts]) -> Counts:
    whole = Counts(*map(sum, zip(*map(_summed, counted), strict=True)))  # type: ignore[arg-type]
    whole.splits = list(
        map(sum, zip(whole.splits, *(each.splits for each in counted), strict=True))
    )
    for each in counted:
        for name, rate in each.specials.items():
            whole.add_special(name, rate)
    return whole


def habit(tricks_over_bid: Rate) -> str | None:
    """None on too few hands to say."""
    if tricks_over_bid.of < ENOUGH_TO_JUDGE:
        return None
    if abs(tricks_over_bid.count) <= TRUE_WITHIN * tricks_over_bid.of:
        return "Bids true"
    return "Underbids" if tricks_over_bid.count > 0 else "Overbids"


def count_hands(
    match: Match,
    sheet: Sheet,
    seats: Sequence[int],
    hands: Iterable[tuple[int, tuple[SideScore, ...]]] | None = None,
) -> Counts:
    """The counts of one seat, or of all the seats of one side.

    ``hands`` narrows them to some of the ``scored_hands``.
    """
    table, counts, with_bags = match.rules.table, Counts(), has_bags(match.rules)
    side, has_partner = seats[0] % table.sides, table.side_size > 1
    partner = seats[0] // table.sides if has_partner and len(seats) == 1 else None
    for place, scores in scored_hands(sheet) if hands is None else hands:
        hand, score = match.hands[place - 1], scores[side]
        if hand.points is not None:
            counts.typed += 1
            continue
        unbid = bids_itself(match, place - 1)
        _count_side(counts, score, unbid)
        if with_bags:
            counts.bag_hands += 1
            counts.bags += score.new_bags
        if unbid:
            continue
        bids, tricks, made = hand.bids_of(side), hand.tricks_of(side), not score.bid_failed
        bid, took = _side_number(bids, tricks)
        if bid is not None:
            counts.side_numbers += 1
            counts.side_over += (took or 0) - bid
            if has_partner:
                splits.note(counts.splits, splits.of_size(splits.SIDE_BIDS, bid), made)
        if partner is not None:
            bid, took = _own(bids, partner), _own(tricks, partner)
        if bid is not None:
            _count_number(counts, bid, took)
            if len(seats) == 1:
                splits.note(counts.splits, splits.of_size(splits.OWN_BIDS, bid), made)
        _count_nils(counts, score, seats)

        dealer = sheet.hands[place - 1].dealer or 0
        situations = [splits.of_lead(lead_before(scores, side))]
        if has_partner:
            situations.append(splits.of_turn(splits.TURNS, side, dealer, table.sides))
        # A side that bids as one gives its players no turns of their own.
        if not has_partner or (partner is not None and isinstance(bids, tuple)):
            situations.append(splits.of_turn(splits.SEATS, seats[0], dealer, table.players))
        _count_situations(counts, situations, scores, side)
    return counts


def _count_number(counts: Counts, bid: int, took: int | None) -> None:
    counts.numbers += 1
    counts.tricks_bid += bid
    if took is not None:
        counts.recorded += 1
        counts.over += took - bid


def _count_nils(counts: Counts, score: SideScore, seats: Sequence[int]) -> None:
    for nil in score.nils:
        if nil.seat in seats and nil.blind:
            counts.blind_nils += 1
            counts.blind_nils_made += nil.made
        elif nil.seat in seats:
            counts.nils += 1
            counts.nils_made += nil.made


def lead_before(scores: Sequence[SideScore], side: int) -> int:
    """How far the side was ahead of the best of the others as the hand was dealt."""
    totals = [score.total - score.points for score in scores]
    return totals.pop(side) - max(totals)


def _count_situations(
    counts: Counts, situations: Iterable[str], scores: Sequence[SideScore], side: int
) -> None:
    score, points = scores[side], [each.points for each in scores]
    won = points.pop(side) > max(points)
    for key in situations:
        splits.note(counts.splits, key + splits.WON, won)
        if score.bid is not None:
            splits.note(counts.splits, key, not score.bid_failed)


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


def _side_number(bids: Entry, tricks: Entry) -> tuple[int | None, int | None]:
    """A side's plain bid, and the tricks of those who bid it: a nil's are no part of that."""
    bidders = [partner for partner, bid in enumerate(cells(bids)) if isinstance(bid, int)]
    if not bidders:
        return None, None
    if len(bidders) == len(cells(bids)):
        return total(bids), total(tricks)
    return total(bids), sum(total(cells(tricks)[partner]) for partner in bidders)


def _own(entry: Entry, partner: int) -> int | None:
    cell: Cell = entry[partner] if isinstance(entry, tuple) else None
    return cell if isinstance(cell, int) else None
