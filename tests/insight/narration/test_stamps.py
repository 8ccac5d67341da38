from scorekeeper.insight.narration.stamps import biggest_stamps
from scorekeeper.scoring import parse_match, score
from tests.support.season import MATCHES, RULES


def test_the_biggest_stamps_keep_the_order_of_play():
    # Its stamped scores are −70, then 251 and −80, then 121.
    match = parse_match({"rules": RULES, **MATCHES["third"]})
    chosen = biggest_stamps(match, score(match), 3)
    assert [(each.hand, each.word) for each in chosen] == [(2, "Nil"), (2, "Set"), (3, "Blind 6")]
