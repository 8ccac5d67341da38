from scorekeeper.insight.stats.counts import Rate
from scorekeeper.web.core.template_filters import average, percent


def test_halves_round_away_from_zero():
    assert percent(Rate(5, 8)) == "63%"
    assert [average(Rate(count, 4), sign=True) for count in (1, -1)] == ["+0.3", "−0.3"]
    assert average(Rate(-1, 100), sign=True) == "0.0"
