"""When a match ends, who wins it and what is owed. Twin: static/js/scoring/ending.js."""

from collections import Counter
from collections.abc import Iterator, Sequence

from scorekeeper.scoring.match import Hand, Match
from scorekeeper.scoring.sheet import Payment, Reason, Result, SideScore
from scorekeeper.scoring.tricks import charged
from scorekeeper.scoring.words import number, plural

Why = tuple[Reason, str]


class Referee:
    """Follows a match hand by hand, and says when it is decided."""

    def __init__(self, match: Match) -> None:
        self.match, self.end = match, match.rules.end
        self.sides = range(match.rules.table.sides)
        self.out: set[int] = set()
        self.due: Why | None = None
        self.hands = 0
        self.sets = [0 for _ in self.sides]
        self.run_of_sets = [0 for _ in self.sides]
        self.charges: Counter[tuple[int, str]] = Counter()  # by side and penalty

    def after_hand(
        self, place: int, hand: Hand, unbid: bool, scores: Sequence[SideScore]
    ) -> Result | None:
        self.hands += 1
        for side, score in enumerate(scores):
            self.sets[side] += score.set
            self.run_of_sets[side] = self.run_of_sets[side] + 1 if score.set else 0
        totals = [score.total for score in scores]
        forfeits = self._forfeits(hand)
        for side, why in self.outright_wins(hand, scores):
            if side not in self.out and side not in forfeits:
                return self._result(side, why, place, totals)
        falls = [*forfeits.items(), *self.falls(hand, unbid, scores)]
        return self._judge(place, falls, totals)

    def during_hand(self, place: int, hand: Hand, scores: Sequence[SideScore]) -> Result | None:
        """Of an open hand, only a forfeit can end the match."""
        forfeits = list(self._forfeits(hand).items())
        return self._judge(place, forfeits, [each.total for each in scores]) if forfeits else None

    def _judge(
        self, place: int, falls: list[tuple[int, Why]], totals: Sequence[int]
    ) -> Result | None:
        falls = [fall for fall in falls if fall[0] not in self.out]

        def fallen_by(cause: Reason) -> set[int]:
            return {side for side, (reason, _) in falls if reason == cause}

        for leaving in ({side for side, _ in falls}, fallen_by("forfeit") or fallen_by("special")):
            if len(self.out | leaving) < len(self.sides):
                self.out |= leaving
                break

        was_due = self.due is not None
        self.due = self.due or (self._why(falls) if falls else self._finish_line(place, totals))
        leader = self._leader(totals)
        if self.due is None or leader is None:
            return None
        reason, text = self.due
        if was_due:
            text = f"Hand {place} broke the tie."
        return self._result(leader, (reason, text), place, totals)

    def stopped_early(self, totals: Sequence[int]) -> Result | None:
        if (side := self.match.given_up_by) is not None:
            if len(self.out | {side}) < len(self.sides):
                self.out.add(side)
            why: Why = "forfeit", f"{self.match.side_name(side)} forfeited."
            return self._result(self._leader(totals), why, None, totals)
        if (side := self.match.awarded_to) is not None:
            text = f"The match was awarded to {self.match.side_name(side)}."
            return self._result(side, ("called", text), None, totals)
        if self.match.ended == "called":
            leader = self._leader(totals)
            text = "The match was called early" + (", with a tie." if leader is None else ".")
            return self._result(leader, ("called", text), None, totals)
        if self.match.ended == "abandoned":
            return self._result(None, ("abandoned", "The match was abandoned."), None, totals)
        return None

    def _forfeits(self, hand: Hand) -> dict[int, Why]:
        """Count a hand's charges, and give the sides in play that forfeit by them."""
        self.charges.update((charge.side, charge.key) for charge in hand.penalties)
        found: dict[int, Why] = {}
        for side in self.sides:
            for each in charged(self.match.rules, hand, side):
                if (
                    each.forfeits
                    and self.charges[side, each.key] >= each.forfeits
                    and side not in self.out
                ):
                    times = f" ({each.forfeits} times)" if each.forfeits > 1 else ""
                    text = f"{self.match.side_name(side)} forfeited: {each.name}{times}."
                    found.setdefault(side, ("forfeit", text))
        return found

    def _deciders(self, scores: Sequence[SideScore], *, made: bool) -> Iterator[tuple[int, Why]]:
        for side, score in enumerate(scores):
            special = self.match.rules.special(score.special.key) if score.special else None
            decides = special and special.decides and (made or not special.only_wins)
            if score.special and decides and score.special.made == made:
                verb = "made" if made else "failed"
                yield (
                    side,
                    ("special", f"{self.match.side_name(side)} {verb} {score.special.name}."),
                )

    def outright_wins(self, hand: Hand, scores: Sequence[SideScore]) -> Iterator[tuple[int, Why]]:
        rules = self.match.rules
        makers = list(self._deciders(scores, made=True))
        if len(makers) == 1:
            yield makers[0]
        for side, score in enumerate(scores):
            swept = self.end.all_tricks and score.took == rules.table.tricks
            if swept and not any(each.takes_tricks for each in charged(rules, hand, side)):
                yield (
                    side,
                    ("all_tricks", f"{self.match.side_name(side)} took every {rules.words.trick}."),
                )

    def falls(
        self, hand: Hand, unbid: bool, scores: Sequence[SideScore]
    ) -> Iterator[tuple[int, Why]]:
        """Each ground for putting a side out, in the order that picks the reason."""
        end, name = self.end, self.match.side_name
        yield from self._deciders(scores, made=False)
        rules = self.match.rules
        loses = {"loses": unbid, "always_loses": self.hands == 1, "set": False}
        is_judged = loses[rules.bidding.first_hand_short] and hand.points is None
        least = (rules.bidding.first_hand_minimum or 0) if is_judged else 0
        for side, score in enumerate(scores):
            if score.counted < least and len(score.nils) < rules.table.side_size:
                needed = plural(least, rules.words.trick)
                text = f"{name(side)} fell short of {needed} on the first hand."
                yield side, ("first_hand", text)
        for side in self.sides:
            if end.sets is not None and self.sets[side] >= end.sets:
                yield side, ("sets", f"{name(side)} had {plural(end.sets, 'set')}.")
            elif end.sets_in_a_row is not None and self.run_of_sets[side] >= end.sets_in_a_row:
                text = f"{name(side)} had {plural(end.sets_in_a_row, 'set')} in a row."
                yield side, ("sets", text)
        for side, score in enumerate(scores):
            if end.floor is not None and score.total <= end.floor:
                yield side, ("floor", f"{name(side)} fell to the floor of {number(end.floor)}.")

    def _why(self, falls: Sequence[tuple[int, Why]]) -> Why:
        side, (reason, text) = falls[0]
        if side not in self.out:
            text = " ".join([*(each for _, (_, each) in falls), "The highest total wins."])
        return reason, text

    def _finish_line(self, place: int, totals: Sequence[int]) -> Why | None:
        target, hands = self.end.target, self.end.hands
        if target is not None and max(totals) >= target:
            if sum(total >= target for total in totals) > 1:
                return "target", f"More than one side reached {number(target)}; the highest wins."
            return "target", f"First to {number(target)}."
        first, second = sorted(totals, reverse=True)[:2]
        if self.end.lead is not None and first - second >= self.end.lead:
            return "lead", f"First to lead by {number(self.end.lead)}."
        if hands is not None and self.hands >= hands:
            return "hands", f"Highest total after {plural(hands, 'hand')}."
        if self.match.is_last(place - 1):
            return "time", "Highest total after the last hand."
        return None

    def _leader(self, totals: Sequence[int]) -> int | None:
        still_in = [side for side in self.sides if side not in self.out]
        best = max(totals[side] for side in still_in)
        leaders = [side for side in still_in if totals[side] == best]
        return leaders[0] if len(leaders) == 1 else None

    def _result(
        self, winner: int | None, why: Why, place: int | None, totals: Sequence[int]
    ) -> Result:
        stakes, payments = self.match.rules.stakes, []
        if winner is not None:
            for side, total in enumerate(totals):
                cents = stakes.cents * (max(0, totals[winner] - total) // stakes.per_points)
                if cents:
                    payments.append(Payment(side, winner, cents))
        return Result(winner, why[0], place, tuple(payments), why[1])
