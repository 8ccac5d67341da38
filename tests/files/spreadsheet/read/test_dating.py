import pytest

from tests.support.sheets import ONE, SIDES, answering, csv, guided, read_all


def season(*days):
    return csv(SIDES.replace("Hand", "Date"), *(f"{day},{ONE}" for day in days))


def days_of(reading):
    return [each.match.played_at[:10] for each in reading.matches]


@pytest.mark.parametrize(
    ("written", "days"),
    [
        (("11/26", "12/4"), ["2025-11-26", "2025-12-04"]),
        (("26/11", "4/12"), ["2025-11-26", "2025-12-04"]),
        (("Fri Dec 5", "9-Jan"), ["2025-12-05", "2026-01-09"]),
        (("Jan 9", "Dec 5", "Nov 7"), ["2026-01-09", "2025-12-05", "2025-11-07"]),
        (("Feb 20", "March 2nd"), ["2025-02-20", "2025-03-02"]),
    ],
)
def test_the_likeliest_year_is_the_last_that_puts_no_date_in_the_future(written, days):
    reading = guided(season(*written))
    assert (days_of(reading), [each.is_open for each in reading.questions]) == (days, [True])


def test_the_year_and_the_order_can_be_given():
    order, year = guided(season("3/4", "5/4")).questions
    answers = answering(order, "The day") | answering(year, "2019")
    assert days_of(guided(season("3/4", "5/4"), answers=answers)) == ["2019-04-03", "2019-04-05"]


def test_with_nobody_to_ask_only_a_year_that_the_file_names_is_used():
    first, _ = read_all(season("11/26", "12/4"))
    assert (first.match.played_at, "it has no year" in first.remarks[0]) == (None, True)
    [named] = read_all(season("11/26"), name="Spades 2021.csv")
    assert named.match.played_at[:10] == "2021-11-26"
