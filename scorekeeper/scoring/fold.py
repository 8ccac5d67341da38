"""Folding a match's hands into its sheet. Twin: static/js/scoring/fold.js."""

from scorekeeper.scoring.check import bids_itself, is_finished
from scorekeeper.scoring.ending import Referee
from scorekeeper.scoring.hand import score_hand, score_unplayed
from scorekeeper.scoring.match import Match
from scorekeeper.scoring.sheet import HandScore, Sheet


def score(match: Match) -> Sheet:
    """The sheet of a match that came from ``parse_match`` or ``apply_change``."""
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
        if is_finished(match.rules, hand, unbid):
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
