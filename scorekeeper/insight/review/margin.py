"""Where each side's points came from, and so the margin between any two."""

from collections import Counter
from dataclasses import dataclass

from scorekeeper.scoring import Match, Sheet
from scorekeeper.scoring.check import bids_itself
from scorekeeper.scoring.sheet import LineKind
from scorekeeper.scoring.words import reword

_START, _UNBID, _MADE, _SETS = "Starting scores", "Unbid first hand", "Bids made", "Sets"
_SOURCE_OF: dict[LineKind, str] = {
    "bid": _MADE,
    "nil": "Nils",
    "bags": "Bags",
    "bag_penalty": "Bags",
    "others_bags": "Bags",
    "special": "Specials",
    "penalty": "Penalties",
    "bonus": "Bonuses",
    "adjustment": "Adjustments",
    "typed": "Typed scores",
}
_IN_ORDER = tuple(dict.fromkeys((_START, _UNBID, _MADE, _SETS, *_SOURCE_OF.values())))


@dataclass(frozen=True, slots=True)
class Source:
    name: str
    own: int
    rivals: int

    @property
    def gap(self) -> int:
        return self.own - self.rivals


@dataclass(frozen=True, slots=True)
class Margin:
    """The gaps of its sources add up to ``points``, which is negative if the rival has more."""

    side: int
    rival: int
    points: int
    sources: list[Source]

    @property
    def reach(self) -> tuple[int, int]:
        """How far the gaps go for the side, and for its rival."""
        gaps = [0, *(source.gap for source in self.sources)]
        return max(gaps), -min(gaps)


def points_by_source(match: Match, sheet: Sheet, side: int) -> Counter[str]:
    found = Counter({_START: match.start[side].score})
    for index, hand in enumerate(sheet.hands):
        for line in hand.sides[side].lines if hand.sides else ():
            source = _SOURCE_OF[line.kind]
            if source == _MADE and hand.sides[side].bid_failed:
                source = _SETS
            elif source == _MADE and bids_itself(match, index):
                source = _UNBID
            found[source] += line.points
    return found


def margins(match: Match, sheet: Sheet) -> list[Margin]:
    """The winner, or else the leader, against each other side, from the best of them down."""
    winner = sheet.result.winner if sheet.result else None
    first, *rest = sorted(
        range(len(sheet.totals)),
        key=lambda side: (side != winner, side in sheet.out, -sheet.totals[side]),
    )
    own, found = points_by_source(match, sheet, first), []
    for rival in rest:
        theirs = points_by_source(match, sheet, rival)
        sources = [
            Source(reword(name, match.rules), own[name], theirs[name])
            for name in _IN_ORDER
            if own[name] or theirs[name]
        ]
        found.append(Margin(first, rival, sheet.totals[first] - sheet.totals[rival], sources))
    return found
