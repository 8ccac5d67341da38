"""A match with no hands, as a result from paper is stored."""

import json

from scorekeeper.insight.stats.counts import SUMMED
from scorekeeper.scoring import parse_match, score
from scorekeeper.services.matches.counting import CLUB_RECORDS, count


def test_it_counts_as_a_win_and_for_nothing_else():
    start = [{"score": 400}, {"score": 100}]
    match = parse_match({"players": ["Ann", "Bob", "Cat", "Dan"], "start": start, "ended": "won 1"})
    counted = count(match, score(match), {0: 1, 1: 2, 2: 3, 3: 4})
    [outcome] = counted.outcomes
    assert json.loads(outcome["lineup"]) == [[1, False, [1, 3], 0], [0, True, [2, 4], 0]]
    assert not any(outcome[record] for record in CLUB_RECORDS)
    assert not any(row[figure] for row in counted.tallies for figure in SUMMED)
