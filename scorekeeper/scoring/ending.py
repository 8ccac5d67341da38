"""When a match ends, who wins it and what is owed. Twin: static/js/scoring/ending.js."""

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

    def after_hand(
        self, place: int, hand: Hand, unbid: bool, scores: Sequence[SideScore]
    ) -> Result | None:
        self.hands += 1
        for side, score in enumerate(scores):
            self.sets[side] += score.set
            self.run_of_sets[side] = self.run_of_sets[side] + 1 if score.set else 0
        totals = [score.total for score in scores]
        for side, why in self._outright_wins(hand, scores):
            if side not in self.out:
                return self._result(side, why, place, totals)

        falls = [fall for fall in self._falls(unbid, scores) if fall[0] not in self.out]
        fallen = {side for side, _ in falls}
        failed_special = {side for side, (reason, _) in falls if reason == "special"}
        for leaving in (fallen, failed_special):
            if len(self.out | leaving) < len(self.sides):
                self.out |= leaving
                break

        was_due = self.due is not None
        self.due = self.due or (self._why(falls) if falls else self._finish_line(totals))
        leader = self._leader(totals)
        if self.due is None or leader is None:
            return None
        reason, text = self.due
        if was_due:
            text = f"Hand {place} broke the tie."
        return self._result(leader, (reason, text), place, totals)

    def stopped_early(self, totals: Sequence[int]) -> Result | None:
        if self.match.ended == "called":
            leader = self._leader(totals)
            text = "The match was called early" + (", with a tie." if leader is None else ".")
            return self._result(leader, ("called", text), None, totals)
        if self.match.ended == "abandoned":
            return self._result(None, ("abandoned", "The match was abandoned."), None, totals)
        return None

    def _deciders(self, scores: Sequence[SideScore], *, made: bool) -> Iterator[tuple[int, Why]]:
        for side, score in enumerate(scores):
            special = self.match.rules.special(score.special.key) if score.special else None
            if score.special and special and special.decides and score.special.made == made:
                verb = "made" if made else "failed"
                yield side, ("special", f"{self.match.side_name(side)} {verb} {special.name}.")

    def _outright_wins(self, hand: Hand, scores: Sequence[SideScore]) -> Iterator[tuple[int, Why]]:
        rules = self.match.rules
        makers = list(self._deciders(scores, made=True))
        if len(makers) == 1:
            yield makers[0]
        for side, score in enumerate(scores):
            swept = self.end.all_tricks and score.took == rules.table.tricks
            if swept and not any(each.takes_tricks for each in charged(rules, hand, side)):
                yield side, ("all_tricks", f"{self.match.side_name(side)} took every trick.")

    def _falls(self, unbid: bool, scores: Sequence[SideScore]) -> Iterator[tuple[int, Why]]:
        """Each ground for putting a side out, in the order that picks the reason."""
        end, name = self.end, self.match.side_name
        yield from self._deciders(scores, made=False)
        least = self.match.rules.bidding.first_hand_minimum
        for side, score in enumerate(scores):
            if unbid and least is not None and score.counted < least:
                text = f"{name(side)} fell short of {plural(least, 'trick')} on the first hand."
                yield side, ("first_hand", text)
        for side in self.sides:
            if end.sets is not None and self.sets[side] >= end.sets:
                yield side, ("sets", f"{name(side)} had {plural(end.sets, 'set')}.")
            if end.sets_in_a_row is not None and self.run_of_sets[side] >= end.sets_in_a_row:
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

    def _finish_line(self, totals: Sequence[int]) -> Why | None:
        target, hands = self.end.target, self.end.hands
        if target is not None and max(totals) >= target:
            if sum(total >= target for total in totals) > 1:
                return "target", f"More than one side reached {number(target)}; the highest wins."
            return "target", f"First to {number(target)}."
        if hands is not None and self.hands >= hands:
            return "hands", f"Highest total after {plural(hands, 'hand')}."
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
