"""Scoring what one side bid and took. Twin: static/js/scoring/side.js."""

from collections.abc import Iterable, Sequence

from scorekeeper.scoring.bids import SideBid, bid_warnings
from scorekeeper.scoring.match import Hand, Match, cells
from scorekeeper.scoring.rules import Special
from scorekeeper.scoring.sheet import BidWarning, Line, NilOutcome, SideScore, SpecialOutcome
from scorekeeper.scoring.tricks import SideTricks, nils_stand_together
from scorekeeper.scoring.words import number, plural


def _mark(made: bool) -> str:
    return "✓" if made else "✗"


class SideScorer:
    """Works through the steps for one side, collecting its lines and new bags."""

    def __init__(
        self,
        match: Match,
        hand: Hand,
        side: int,
        bid: SideBid,
        tricks: SideTricks,
        unbid: bool,
        bags: int,
    ) -> None:
        self.match, self.rules, self.hand, self.side = match, match.rules, hand, side
        self.bid, self.tricks = bid, tricks
        self.seats = match.rules.table.seats(side)
        self.lines: list[Line] = []
        self.phrases: list[str] = []
        self.paid_bags = self.unpaid_bags = 0
        self.needed: int | None = None
        self.bid_failed = False
        self.special: SpecialOutcome | None = None
        self.for_others: Line | None = None  # a bag penalty that each other side gains
        self.took = f"took {tricks.before_penalties}"
        if tricks.counted != tricks.before_penalties:
            self.took += f", counted {tricks.counted}"
        self.is_set_by_nil = (
            self.rules.nil.failed == "sets_side" and bid.plain > 0 and any(tricks.by_nils)
        )

        if unbid:
            self._score_unbid()
        elif bid.blind is not None:
            self._score_blind(bid.blind)
        elif not (bid.special and bid.special.replaces_bid):
            self._score_number()
        if bid.special:
            self._score_special(bid.special)
        self.nils = self._score_nils()
        self.bags = self._score_bags(bags)

    def result(
        self, more_lines: Iterable[Line], totals: Sequence[int], more_warnings: Iterable[BidWarning]
    ) -> SideScore:
        lines, nils = (*self.lines, *more_lines), self.nils
        points = sum(line.points for line in lines)
        nil_phrases = [f"{'Blind nil' if nil.blind else 'Nil'} {_mark(nil.made)}" for nil in nils]
        nil_is_a_set = self.rules.nil.failed != "alone" and not all(nil.made for nil in nils)
        return SideScore(
            points=points,
            total=totals[self.side] + points,
            bags=self.bags,
            lines=lines,
            set=self.bid_failed or nil_is_a_set,
            warnings=(*bid_warnings(self.rules, self.hand, self.side, totals), *more_warnings),
            summary=" · ".join(nil_phrases + self.phrases),
            bid=self.needed,
            blind=self.bid.blind is not None,
            took=self.tricks.took,
            counted=self.tricks.counted,
            new_bags=self.paid_bags + self.unpaid_bags,
            nils=nils,
            special=self.special,
            bid_failed=self.bid_failed,
        )

    def _settle(self, needed: int, made: bool, overtricks: bool) -> None:
        self.needed, self.bid_failed = needed, not made
        if made and overtricks:
            self.paid_bags += max(0, self.tricks.counted - needed)

    def _cost_of_set(self, bid: int, short_by: int) -> int:
        contract = self.rules.contract
        if contract.set == "flat":
            return contract.flat
        return contract.per_trick * {"bid": bid, "shortfall": short_by, "none": 0}[contract.set]

    def _score_unbid(self) -> None:
        bidding, counted = self.rules.bidding, self.tricks.counted
        least = bidding.first_hand_minimum or 0
        if bidding.first_hand_short == "set" and counted < least:
            self._settle(least, made=False, overtricks=False)
            cost = self._cost_of_set(least, least - counted)
            self.lines.append(Line(-cost, f"Needed {least}, {self.took}: set", "bid"))
        else:
            points = self.rules.contract.per_trick * counted
            self.lines.append(Line(points, f"No bids, {self.took}", "bid"))
        self.phrases.append(f"Took {self.tricks.took}")

    def _score_number(self) -> None:
        bid, counted, contract = self.bid.plain, self.tricks.counted, self.rules.contract
        if self.bid.all_nil:
            self.paid_bags += counted
            return
        # Before penalties, so that one side's renege never sets the other.
        over = self.tricks.before_penalties - bid
        is_too_many = bid > 0 and (
            (contract.over is not None and over >= contract.over)
            or (contract.double and over >= bid)
        )
        why = f", {over} over" if is_too_many else " by the nil" if self.is_set_by_nil else ""
        made = counted >= bid and not why
        self._settle(bid, made, overtricks=True)
        bidders = [seat for partner, seat in enumerate(self.seats) if partner not in self.bid.nils]
        names = " & ".join(self.match.players[seat] for seat in bidders)
        text = f"{f'{names} bid' if self.bid.nils else 'Bid'} {bid}, {self.took}"
        if made:
            self.lines.append(Line(contract.per_trick * bid, text, "bid"))
        else:
            cost = self._cost_of_set(bid, bid if why else bid - counted)
            self.lines.append(Line(-cost, f"{text}: set{why}", "bid"))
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
            is_too_many = special.exact and self.tricks.before_penalties > special.tricks
            is_set_by_nil = special.replaces_bid and self.is_set_by_nil
            made = self.tricks.counted >= special.tricks and not (is_too_many or is_set_by_nil)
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
        fall_with_bid = rules.nil.needs_bid and self.bid_failed
        lines, outcomes = [], []
        for partner, took in zip(self.bid.nils, self.tricks.by_nils, strict=True):
            seat, blind = self.seats[partner], bids[partner] == "blind_nil"
            made = (
                not (forfeited or fall_with_bid) and (self.tricks.took if together else took) == 0
            )
            value = (rules.nil.blind_points if blind else rules.nil.points) or 0
            text = f"{self.match.players[seat]} {'made' if made else 'failed'} "
            text += "blind nil" if blind else "nil"
            if took:
                text += f", took {took}"
            elif fall_with_bid:
                text += ", with the bid"
            elif not made:
                text += ", by a penalty" if forfeited else ", with a partner"
            lines.append(Line(value if made else -value, text, "nil"))
            outcomes.append(NilOutcome(seat, blind, made))
            if not together and rules.nil.tricks == "bags":
                self.paid_bags += took
            if not together and rules.nil.tricks == "unpaid_bags":
                self.unpaid_bags += took
        if together:
            made = outcomes[0].made
            if (both := rules.nil.both_win if made else rules.nil.both_lose) is not None:
                text = (
                    "Nils made together"
                    if made
                    else f"Nils failed together, took {self.tricks.took}"
                )
                lines = [Line(both if made else -both, text, "nil")]
        self.lines += lines
        return tuple(outcomes)

    def _score_bags(self, counter: int) -> int:
        bags, word = self.rules.bags, self.rules.words.bag
        if self.paid_bags:
            self.lines.append(
                Line(bags.points * self.paid_bags, plural(self.paid_bags, word), "bags")
            )
        if self.unpaid_bags:
            self.lines.append(Line(0, f"{plural(self.unpaid_bags, word)} from nil", "bags"))
        counter += self.paid_bags + self.unpaid_bags
        if bags.limit is None or counter < bags.limit:
            return counter
        times, surplus = divmod(counter, bags.limit)
        reached, penalty = plural(times * bags.limit, word), bags.penalty * times
        if bags.to_others:
            text = f"{self.match.side_name(self.side)} reached {reached}"
            self.for_others = Line(penalty, text, "others_bags")
            self.lines.append(Line(0, f"{reached}: others gain {number(penalty)}", "bag_penalty"))
        else:
            self.lines.append(Line(-penalty, f"Penalty for {reached}", "bag_penalty"))
        return surplus if bags.carry else 0
