from datetime import UTC, date, datetime, timedelta

import pytest

from scorekeeper.insight.charts.form import chart_form
from scorekeeper.insight.stats.counts import Rate
from scorekeeper.insight.stats.form import Spell, spells, trend
from scorekeeper.insight.stats.outcomes import Finish, lately, places_in, standing_out


def cut(*matches):
    """Each is the hours since 8 pm on 1 March, its bids made and its bids."""
    evening = datetime(2025, 3, 1, 20, tzinfo=UTC)
    played = [(evening + timedelta(hours=hours), *bids) for hours, *bids in matches]
    return [(each.first.day, each.last.day, each.made) for each in spells(played, UTC)]


def of(*rates):
    days = (date(2025, 3, day) for day in range(1, 9))
    return [Spell(day, day, Rate(*rate)) for day, rate in zip(days, rates, strict=False)]


def test_a_spell_is_whole_nights_with_enough_bids():
    # The second match is at 1 am, the third has no bids, and the last is too short to stand alone.
    assert cut((0, 8, 10), (5, 5, 10), (24, 0, 0), (48, 9, 12), (72, 1, 3)) == [
        (1, 1, Rate(13, 20)),
        (3, 4, Rate(10, 15)),
    ]
    assert cut((0, 0, 0)) == []


def test_a_long_history_is_cut_into_five_equal_spells():
    found = cut(*((24 * night, 7, 10) for night in range(20)))
    assert found == [(first, first + 3, Rate(28, 40)) for first in (1, 5, 9, 13, 17)]


@pytest.mark.parametrize(
    ("earlier", "later", "wanted"),
    [
        ((0, 29), (29, 29), "few"),
        # Around 70% of 100, two standard errors are 2 × √(0.7 × 0.3 × 2 ÷ 100) = 13 points.
        ((64, 100), (76, 100), "steady"),
        ((63, 100), (77, 100), "better"),
        ((77, 100), (63, 100), "worse"),
        ((30, 30), (30, 30), "steady"),
    ],
)
def test_only_a_change_that_chance_would_seldom_give_is_a_trend(earlier, later, wanted):
    assert trend(of(earlier, later)) == wanted


def test_the_chart_puts_each_share_on_its_scale():
    chart = chart_form(of((5, 10), (9, 10)), [Rate(7, 10), Rate(6, 10)])
    levels = {level.text: level.y for level in chart.levels}
    drawn = [point[1] for each in chart.columns for point in (each.own_at, each.club_at)]
    assert drawn == [levels[share] for share in ("50%", "70%", "90%", "60%")]
    assert chart_form(of((5, 10)), [Rate(7, 10)]) is None


def finishes(verdicts):
    return [Finish(int(each == "L"), each == "W", (1,), 0) for each in verdicts]


def test_the_matches_of_a_run():
    played = dict(enumerate(finishes("WWTWWLWLTLL")))
    assert places_in("longest", played) == [0, 1]
    assert places_in("streak", played) == [9, 10]
    assert places_in("lately", played) == list(range(1, 11))
    assert places_in("streak", dict(enumerate(finishes("WT")))) == []
    found = lately([(1,), (2,)], [(finish,) for finish in played.values()])
    assert found == {(1,): finishes("WTWWLWLTLL"), (2,): []}


def test_standing_out_takes_enough_to_go_on_and_someone_to_be_better_than():
    rates = {"lucky": Rate(2, 2), "one": Rate(2, 3), "other": Rate(4, 6)}
    assert standing_out(rates, 3) == []
    best = standing_out(rates | {"worse": Rate(1, 3)}, 3)
    assert [name for name, _ in best] == ["one", "other"]
