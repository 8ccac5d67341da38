"""Where a match stands between hands: all that its ending depends on."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from scorekeeper.scoring import Match, Rules, Sheet
from scorekeeper.scoring.check import bids_itself
from scorekeeper.scoring.ending import Referee
from scorekeeper.scoring.rules import Penalty


@dataclass(frozen=True, slots=True)
class Position:
    hands: int  # scored so far
    totals: tuple[int, ...]
    bags: tuple[int, ...]
    sets: tuple[int, ...]
    run_of_sets: tuple[int, ...]
    charges: tuple[tuple[int, ...], ...]  # for each side, of each penalty that can forfeit
    out: tuple[bool, ...]
    is_due: bool  # the match ends with the next hand that leaves a leader

    def by_side(self) -> dict[str, Any]:
        names = ("totals", "bags", "sets", "run_of_sets", "charges", "out")
        return {name: getattr(self, name) for name in names}


def forfeiting(rules: Rules) -> list[Penalty]:
    return [penalty for penalty in rules.penalties if penalty.forfeits]


def positions(match: Match, sheet: Sheet) -> Iterator[tuple[int, Position]]:
    """At the start, as hand 0, and after each scored hand. None knows of any later hand."""
    referee = Referee(match)
    yield 0, _position(referee, [(start.score, start.bags) for start in match.start])
    for index, row in enumerate(sheet.hands):
        if row.state == "scored":
            referee.after_hand(index + 1, match.hands[index], bids_itself(match, index), row.sides)
            yield index + 1, _position(referee, [(side.total, side.bags) for side in row.sides])


def position_now(match: Match, sheet: Sheet) -> Position:
    """With the penalty points of the hand in play, and whether it is the last, but not its bids."""
    referee, in_play = Referee(match), len(sheet.hands)
    for index, row in enumerate(sheet.hands):
        if row.state == "scored":
            referee.after_hand(index + 1, match.hands[index], bids_itself(match, index), row.sides)
        elif row.state == "open":
            referee.during_hand(index + 1, match.hands[index], row.sides)
            in_play = index
    counts = list(zip(sheet.totals, sheet.bags, strict=True))
    return _position(referee, counts, is_last=match.is_last(in_play))


def _position(
    referee: Referee, counts: Sequence[tuple[int, int]], *, is_last: bool = False
) -> Position:
    totals, bags = zip(*counts, strict=True)
    keys = [penalty.key for penalty in forfeiting(referee.match.rules)]
    return Position(
        referee.hands,
        totals,
        bags,
        tuple(referee.sets),
        tuple(referee.run_of_sets),
        tuple(tuple(referee.charges[side, key] for key in keys) for side in referee.sides),
        tuple(side in referee.out for side in referee.sides),
        is_last or referee.due is not None,
    )
