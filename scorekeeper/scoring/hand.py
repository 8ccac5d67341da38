"""Scoring one hand, line by line. Twin: static/js/scoring/hand.js."""

from collections.abc import Iterator, Sequence

from scorekeeper.scoring.bids import read_bid, table_warnings
from scorekeeper.scoring.match import Hand, Match
from scorekeeper.scoring.rules import Penalty, Rules
from scorekeeper.scoring.sheet import Line, SideScore
from scorekeeper.scoring.side import SideScorer
from scorekeeper.scoring.tricks import count_tricks
from scorekeeper.scoring.words import plural


def score_hand(
    match: Match, hand: Hand, unbid: bool, totals: Sequence[int], bags: Sequence[int], dealer: int
) -> tuple[SideScore, ...]:
    """A finished hand, from the totals and bag counters that it starts with."""
    if hand.points is not None:
        return score_unplayed(match, hand, totals, bags)
    rules, sides = match.rules, range(len(totals))
    bids = [read_bid(rules, hand, side) for side in sides]
    tricks = count_tricks(rules, hand, bids)
    scorers = [
        SideScorer(match, hand, side, bids[side], tricks[side], unbid, bags[side]) for side in sides
    ]
    return tuple(
        scorer.result(
            [
                *(
                    other.for_others
                    for other in scorers
                    if other.for_others and other is not scorer
                ),
                *_charges(match, hand, side),
            ],
            totals,
            table_warnings(rules, bids) if not unbid and dealer % len(sides) == side else (),
        )
        for side, scorer in enumerate(scorers)
    )


def score_unplayed(
    match: Match, hand: Hand, totals: Sequence[int], bags: Sequence[int]
) -> tuple[SideScore, ...]:
    """An open or a typed hand: no bid or trick counts."""
    scores = []
    for side, before in enumerate(totals):
        typed = [Line(hand.points[side], "Typed score", "typed")] if hand.points else []
        lines = (*typed, *_charges(match, hand, side))
        points, summary = sum(line.points for line in lines), "Typed" if typed else ""
        scores.append(SideScore(points, before + points, bags[side], lines, summary=summary))
    return tuple(scores)


def _charges(match: Match, hand: Hand, side: int) -> Iterator[Line]:
    def blame(seat: int | None) -> str:
        return "" if seat is None else f" ({match.players[seat]})"

    for charge in hand.penalties:
        penalty = match.rules.penalty(charge.key)
        if penalty and charge.side == side:
            effects = "" if hand.points else ", ".join(_effects(match.rules, penalty))
            text = penalty.name + blame(charge.seat) + (effects and f": {effects}")
            if penalty.bonus:
                yield Line(penalty.points, text, "bonus")
            else:
                yield Line(-penalty.points, text, "penalty")
    for each in hand.adjustments:
        if each.side == side:
            yield Line(each.points, (each.note or "Adjustment") + blame(each.seat), "adjustment")


def _effects(rules: Rules, penalty: Penalty) -> Iterator[str]:
    if penalty.sets:
        yield f"no {rules.words.trick}s count"
    elif penalty.tricks:
        fate = "handed over" if penalty.transfer else "off"
        yield f"{plural(penalty.tricks, rules.words.trick)} {fate}"
    if penalty.concedes:
        yield "other bids are made"
