"""Scoring one hand, line by line. Twin: static/js/scoring/hand.js."""

from collections.abc import Iterator, Sequence

from scorekeeper.scoring.bids import SideBid, bid_warnings, read_bid
from scorekeeper.scoring.match import Hand, Match, cells
from scorekeeper.scoring.rules import Special
from scorekeeper.scoring.sheet import Line, NilOutcome, SideScore, SpecialOutcome
from scorekeeper.scoring.tricks import SideTricks, count_tricks, nils_stand_together
from scorekeeper.scoring.words import plural


def score_hand(
    match: Match, hand: Hand, unbid: bool, totals: Sequence[int], bags: Sequence[int]
) -> tuple[SideScore, ...]:
    """A finished hand, from the totals and bag counters that it starts with."""
    bids = [read_bid(match.rules, hand, side) for side in range(len(totals))]
    tricks = count_tricks(match.rules, hand, bids)
    return tuple(
        _SideScorer(match, hand, side, bids[side], tricks[side]).score(unbid, totals, bags[side])
        for side in range(len(totals))
    )


def score_open_hand(
    match: Match, hand: Hand, totals: Sequence[int], bags: Sequence[int]
) -> tuple[SideScore, ...]:
    scores = []
    for side, before in enumerate(totals):
        lines = tuple(_charges(match, hand, side))
        points = sum(line.points for line in lines)
        scores.append(SideScore(points, before + points, bags[side], lines))
    return tuple(scores)


def _charges(match: Match, hand: Hand, side: int) -> Iterator[Line]:
    def blame(seat: int | None) -> str:
        return "" if seat is None else f" ({match.players[seat]})"

    for charge in hand.penalties:
        penalty = match.rules.penalty(charge.key)
        if penalty and charge.side == side:
            text = penalty.name + blame(charge.seat)
            if penalty.sets:
                text += ": no tricks count"
            elif penalty.tricks:
                fate = "handed over" if penalty.transfer else "off"
                text += f": {plural(penalty.tricks, 'trick')} {fate}"
            yield Line(-penalty.points, text, "penalty")
    for each in hand.adjustments:
        if each.side == side:
            yield Line(each.points, (each.note or "Adjustment") + blame(each.seat), "adjustment")


def _mark(made: bool) -> str:
    return "✓" if made else "✗"


class _SideScorer:
    """Works through the steps for one side, collecting its lines and new bags."""

    def __init__(
        self, match: Match, hand: Hand, side: int, bid: SideBid, tricks: SideTricks
    ) -> None:
        self.match, self.rules, self.hand, self.side = match, match.rules, hand, side
        self.bid, self.tricks = bid, tricks
        self.seats = match.rules.table.seats(side)
        self.lines: list[Line] = []
        self.phrases: list[str] = []
        self.paid_bags = self.unpaid_bags = 0
        self.needed: int | None = None
        self.is_set = False
        self.special: SpecialOutcome | None = None
        self.took = f"took {tricks.before_penalties}"
        if tricks.counted != tricks.before_penalties:
            self.took += f", counted {tricks.counted}"

    def score(self, unbid: bool, totals: Sequence[int], bags: int) -> SideScore:
        special = self.bid.special
        if unbid:
            self._score_unbid()
        elif self.bid.blind is not None:
            self._score_blind(self.bid.blind)
        elif not (special and special.replaces_bid):
            self._score_number()
        if special:
            self._score_special(special)
        nils = self._score_nils()
        bags = self._score_bags(bags)
        self.lines.extend(_charges(self.match, self.hand, self.side))
        points = sum(line.points for line in self.lines)
        nil_phrases = [f"{'Blind nil' if nil.blind else 'Nil'} {_mark(nil.made)}" for nil in nils]
        return SideScore(
            points=points,
            total=totals[self.side] + points,
            bags=bags,
            lines=tuple(self.lines),
            set=self.is_set,
            warnings=tuple(bid_warnings(self.rules, self.hand, self.side, totals)),
            summary=" · ".join(nil_phrases + self.phrases),
            bid=self.needed,
            blind=self.bid.blind is not None,
            took=self.tricks.took,
            counted=self.tricks.counted,
            new_bags=self.paid_bags + self.unpaid_bags,
            nils=nils,
            special=self.special,
        )

    def _settle(self, needed: int, made: bool, overtricks: bool) -> None:
        self.needed, self.is_set = needed, not made
        if made and overtricks:
            self.paid_bags += max(0, self.tricks.counted - needed)

    def _score_unbid(self) -> None:
        points = self.rules.contract.per_trick * self.tricks.counted
        self.lines.append(Line(points, f"No bids, {self.took}", "bid"))
        self.phrases.append(f"Took {self.tricks.took}")

    def _score_number(self) -> None:
        bid, counted, contract = self.bid.plain, self.tricks.counted, self.rules.contract
        if self.bid.all_nil:
            self.paid_bags += counted
            return
        made = counted >= bid
        self._settle(bid, made, overtricks=True)
        lost = {"bid": bid, "shortfall": bid - counted, "none": 0}[contract.set]
        bidders = [seat for partner, seat in enumerate(self.seats) if partner not in self.bid.nils]
        names = " & ".join(self.match.players[seat] for seat in bidders)
        text = f"{f'{names} bid' if self.bid.nils else 'Bid'} {bid}, {self.took}"
        points = contract.per_trick * (bid if made else -lost)
        self.lines.append(Line(points, text if made else f"{text}: set", "bid"))
        self.phrases.append(f"Bid {bid}, {self.took}")

    def _score_blind(self, bid: int) -> None:
        blind, made = self.rules.blind, self.tricks.counted >= bid
        self._settle(bid, made, blind.overtricks)
        text = f"Blind {bid}, {self.took}"
        if made:
            self.lines.append(Line(blind.made_per_trick * bid + blind.bonus, text, "bid"))
        else:
            self.lines.append(
                Line(-(blind.set_per_trick * bid + blind.bonus), f"{text}: set", "bid")
            )
        self.phrases.append(text)

    def _score_special(self, special: Special) -> None:
        announced = self.hand.special_of(self.side)
        if special.first:
            made = bool(announced and announced.made) and not self.tricks.penalised
        else:
            made = self.tricks.counted >= special.tricks
        if special.replaces_bid:
            self._settle(special.tricks, made, special.overtricks)
        self.special = SpecialOutcome(special.key, special.name, made)
        text = f"{special.name} {'made' if made else 'failed'}, {self.took}"
        self.lines.append(Line(special.win if made else -special.lose, text, "special"))
        self.phrases.append(f"{special.name} {_mark(made)}")

    def _score_nils(self) -> tuple[NilOutcome, ...]:
        rules, bids = self.rules, cells(self.hand.bids_of(self.side))
        together = nils_stand_together(rules, self.bid)
        forfeited = self.bid.all_nil and self.tricks.penalised
        outcomes = []
        for partner, took in zip(self.bid.nils, self.tricks.by_nils, strict=True):
            seat, blind = self.seats[partner], bids[partner] == "blind_nil"
            made = not forfeited and (self.tricks.took if together else took) == 0
            value = (rules.nil.blind_points if blind else rules.nil.points) or 0
            text = f"{self.match.players[seat]} {'made' if made else 'failed'} "
            text += "blind nil" if blind else "nil"
            if took:
                text += f", took {took}"
            elif not made:
                text += ", by a penalty" if forfeited else ", with a partner"
            self.lines.append(Line(value if made else -value, text, "nil"))
            outcomes.append(NilOutcome(seat, blind, made))
            if not together and rules.nil.tricks == "bags":
                self.paid_bags += took
            if not together and rules.nil.tricks == "unpaid_bags":
                self.unpaid_bags += took
        return tuple(outcomes)

    def _score_bags(self, counter: int) -> int:
        bags = self.rules.bags
        if self.paid_bags:
            self.lines.append(
                Line(bags.points * self.paid_bags, plural(self.paid_bags, "bag"), "bags")
            )
        if self.unpaid_bags:
            self.lines.append(Line(0, f"{plural(self.unpaid_bags, 'bag')} from nil", "bags"))
        counter += self.paid_bags + self.unpaid_bags
        if bags.limit is None or counter < bags.limit:
            return counter
        times, surplus = divmod(counter, bags.limit)
        text = f"Penalty for {plural(times * bags.limit, 'bag')}"
        self.lines.append(Line(-bags.penalty * times, text, "bag_penalty"))
        return surplus if bags.carry else 0
