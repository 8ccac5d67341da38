"""A hand as a play-out uses it: what it does to each side, wherever in a match it falls.

The real scorer and referee work that out. The play-out adds what depends on earlier hands.
"""

from typing import NamedTuple

from scorekeeper.insight.chances.positions import forfeiting
from scorekeeper.scoring import Hand, IllegalError, Match, Rules
from scorekeeper.scoring.check import check_hand, is_finished
from scorekeeper.scoring.ending import Referee
from scorekeeper.scoring.hand import score_hand


class SideDeal(NamedTuple):
    points: int  # before any bag penalty
    new_bags: int
    is_set: bool
    claim: int  # to win outright; the higher of two prevails, and 0 is none
    failed_decider: bool
    fell_short: bool  # on the first hand
    needs_to_trail: bool  # it bid blind, which the rules allow only from behind


class Deal(NamedTuple):
    sides: tuple[SideDeal, ...]
    charges: tuple[tuple[int, ...], ...]  # as in a Position
    bends_rules: bool  # a bid would get a warning, however far behind its side was


class DealMaker:
    def __init__(self, rules: Rules) -> None:
        no_limit = rules.model_copy(update={"bags": rules.bags.model_copy(update={"limit": None})})
        self._match = Match(rules=no_limit, players=("",) * rules.table.players)
        self._zeros = (0,) * rules.table.sides
        self._keys = [penalty.key for penalty in forfeiting(rules)]

    def fits(self, hand: Hand) -> bool:
        """Whether it was bid and played in full, with nothing that these rules lack."""
        try:
            check_hand(self._match, hand, 1, unbid=False)
        except IllegalError:
            return False
        return hand.points is None and is_finished(self._match.rules, hand, unbid=False)

    def deal(self, hand: Hand, *, is_first: bool = False) -> Deal:
        match, referee = self._match, Referee(self._match)
        unbid = is_first and match.rules.bidding.first_hand == "bids_itself"
        if unbid:
            hand = hand.model_copy(update={"bids": None, "specials": ()})
        scores = score_hand(match, hand, unbid, self._zeros, self._zeros, dealer=0)
        referee.hands = 1 if is_first else 2
        falls = {(side, reason) for side, (reason, _) in referee.falls(hand, unbid, scores)}
        claimants = [side for side, _ in referee.outright_wins(hand, scores)]
        warned = [{warning.kind for warning in score.warnings} for score in scores]
        charged = [(charge.side, charge.key) for charge in hand.penalties]
        return Deal(
            tuple(
                SideDeal(
                    score.points,
                    score.new_bags,
                    score.set,
                    len(claimants) - claimants.index(side) if side in claimants else 0,
                    (side, "special") in falls,
                    (side, "first_hand") in falls,
                    "blind_not_behind" in warned[side],
                )
                for side, score in enumerate(scores)
            ),
            tuple(
                tuple(charged.count((side, key)) for key in self._keys) for side in referee.sides
            ),
            any(kinds - {"blind_not_behind"} for kinds in warned),
        )
