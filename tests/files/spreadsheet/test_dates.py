import pytest

from scorekeeper.files.spreadsheet.dates import Dates
from tests.support.sheets import SIDES, read


@pytest.mark.parametrize(
    "text",
    [
        *("2024-03-25", "25/03/2024", "3/25/24", "25.3.2024", "March 25th, 2024", "25-Mar-24"),
        *("Spades, Monday 25 March 2024", "spades_2024_03_25.csv", "45376"),
    ],
)
def test_a_date_with_one_meaning_is_that_days_evening(text):
    assert str(Dates().read(text)) == "2024-03-25 18:00:00"


@pytest.mark.parametrize("text", ["2024-03-25 19:30:00", "3/25/2024 7:30 PM"])
def test_a_time_of_day_is_kept(text):
    assert str(Dates().read(text)) == "2024-03-25 19:30:00"


@pytest.mark.parametrize(
    ("others", "expected"),
    [
        (["3/22/2024"], "2024-03-04 18:00:00"),
        (["22/3/2024"], "2024-04-03 18:00:00"),
        (["3/22/2024", "22/3/2024"], "None"),
        (["5/5/2024", "2024-03-22"], "None"),
    ],
)
def test_a_files_other_dates_can_show_whether_the_month_comes_first(others, expected):
    assert str(Dates.of(others).read("3/4/2024")) == expected


@pytest.mark.parametrize("above", ["Date,03/04/2024", "03/04/2024"])
def test_a_date_with_two_meanings_is_reported_and_not_guessed(above):
    found = read(above, SIDES, "1,6,7,6,6")
    assert found.match.played_at is None
    assert "The date “03/04/2024” was not read" in found.remarks[0]
