"""Folding a match's hands into its sheet. Twin: static/js/scoring/fold.js."""

from collections.abc import Sequence
from itertools import takewhile

from scorekeeper.scoring.check import bids_itself, is_finished
from scorekeeper.scoring.ending import Referee
from scorekeeper.scoring.hand import score_hand, score_unplayed
from scorekeeper.scoring.match import Match
from scorekeeper.scoring.sheet import HandScore, Sheet

_SCORED_BY = tuple(key for key in Match.model_fields if key != "hands")


def score(match: Match) -> Sheet:
    """The sheet of a match that came from ``parse_match`` or ``apply_change``."""
    return _fold(match, ())


def score_after(match: Match, earlier: Match, sheet: Sheet) -> Sheet:
    """Internal. ``score(match)``, without working out again the first hands of ``earlier``."""
    if any(getattr(match, key) is not getattr(earlier, key) for key in _SCORED_BY):
        return score(match)
    hands = zip(match.hands, earlier.hands, sheet.hands, strict=False)
    return _fold(match, [row for *_, row in takewhile(lambda each: each[0] is each[1], hands)])


def _fold(match: Match, known: Sequence[HandScore]) -> Sheet:
    totals = tuple(start.score for start in match.start)
    bags = tuple(start.bags for start in match.start)
    players = match.rules.table.players
    next_dealer = players - 1
    referee, result, rows = Referee(match), None, []
    for index, hand in enumerate(match.hands):
        if hand.void or result:
            rows.append(HandScore("void" if hand.void else "after_end"))
            continue
        dealer = next_dealer if hand.dealer is None else hand.dealer
        next_dealer = (dealer + 1) % players
        unbid = bids_itself(match, index)
        if index < len(known) and (row := known[index]).state == "scored":
            result = referee.after_hand(index + 1, hand, unbid, row.sides)
        elif is_finished(match.rules, hand, unbid):
            row = HandScore("scored", dealer, score_hand(match, hand, unbid, totals, bags, dealer))
            result = referee.after_hand(index + 1, hand, unbid, row.sides)
        else:
            row = HandScore("open", dealer, score_unplayed(match, hand, totals, bags))
            result = referee.during_hand(index + 1, hand, row.sides)
        rows.append(row)
        totals = tuple(side.total for side in row.sides)
        bags = tuple(side.bags for side in row.sides)
    result = result or referee.stopped_early(totals)
    tiebreak = result is None and referee.due is not None
    return Sheet(tuple(rows), totals, bags, result, tuple(sorted(referee.out)), tiebreak)
