"""How the chances moved through a match."""

from dataclasses import dataclass
from itertools import pairwise

from scorekeeper.insight.chances.estimator import CERTAIN, Estimator, Shares
from scorekeeper.insight.chances.positions import position_now, positions
from scorekeeper.scoring import Match, Sheet


@dataclass(frozen=True, slots=True)
class Swing:
    """A hand, by the side whose chance it moved most. Of two that moved alike, the riser."""

    hand: int
    side: int
    before: int
    after: int

    @property
    def size(self) -> int:
        return abs(self.after - self.before)


@dataclass(frozen=True, slots=True)
class Course:
    # By hand, with the start as hand 0: each scored one, and an open one that a forfeit ended on.
    after: dict[int, Shares]
    # The result of a match that someone stopped with a winner, which no hand brought about.
    stopped: Shares | None
    learned_from: int

    def swings(self) -> list[Swing]:
        """The largest first, and of equals the earliest."""
        found = []
        for (_, before), (hand, after) in pairwise(self.after.items()):
            moves = [(abs(now - was), now > was) for was, now in zip(before, after, strict=True)]
            side = moves.index(max(moves))
            found.append(Swing(hand, side, before[side], after[side]))
        return sorted((each for each in found if each.size), key=lambda each: -each.size)


def course_of(match: Match, sheet: Sheet, estimator: Estimator) -> Course:
    result, stood = sheet.result, dict(positions(match, sheet))
    last_hand = result.hand if result else None
    undecided = {hand: position for hand, position in stood.items() if hand != last_hand}
    after = dict(zip(undecided, estimator.at(list(undecided.values())), strict=True))
    if result is None or result.winner is None:
        return Course(after, None, estimator.learned_from)
    won = tuple(CERTAIN * (side == result.winner) for side in range(len(sheet.totals)))
    if last_hand is None:
        return Course(after, won, estimator.learned_from)
    return Course(after | {last_hand: won}, None, estimator.learned_from)


def chances_now(match: Match, sheet: Sheet, estimator: Estimator) -> Shares:
    """Of a match that is still in play."""
    return estimator.at([position_now(match, sheet)])[0]


def percent(share: int) -> str:
    """Only a certainty is written as 0% or 100%."""
    whole = round(100 * share / CERTAIN)
    if 0 < share < CERTAIN and whole in (0, 100):
        return ">99%" if whole else "<1%"
    return f"{whole}%"
