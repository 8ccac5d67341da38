from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from scorekeeper.insight.stats.nights import Period, night_of

CHICAGO = ZoneInfo("America/Chicago")


@pytest.mark.parametrize(
    ("moment", "day"),
    [("2025-03-08T02:00Z", 7), ("2025-03-08T10:59Z", 7), ("2025-03-08T11:00Z", 8)],
)
def test_a_night_lasts_until_five_in_the_morning(moment, day):
    assert night_of(datetime.fromisoformat(moment), CHICAGO) == date(2025, 3, day)


@pytest.mark.parametrize(("night", "hours"), [(date(2025, 3, 8), 23), (date(2025, 11, 1), 25)])
def test_a_period_holds_exactly_its_night_when_the_clocks_change(night, hours):
    period = Period(night, night, CHICAGO)
    assert period.stop.timestamp() - period.start.timestamp() == hours * 3600
    assert night_of(period.start, CHICAGO) == night
    assert night_of(period.stop - timedelta(seconds=1), CHICAGO) == night
