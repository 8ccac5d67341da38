import pytest

from scorekeeper.files.spreadsheet.dates import Dates
from scorekeeper.files.spreadsheet.numbers import read_points
from tests.support.sheets import PLAYERS, SIDES, csv, read, refusal, totals


@pytest.mark.parametrize(
    ("written", "bid"),
    [
        *((word, "nil") for word in ("0", "0.0", "N", "Nil", " NIL ", "nello", "nil.")),
        *((word, "blind_nil") for word in ("BN", "BNL", "Blind Nil", "blind-nil", "blind_nil")),
        *((word, 4) for word in ("4", "4.0", '"4,00"', "\uff14", "'4")),
    ],
)
def test_a_bid_is_read_however_it_is_spelt(written, bid):
    found = read(PLAYERS, f"1,{written},0,3,3,3,7,4,3", rules="standard")
    assert found.match.hands[0].bids[0] == (bid, 3)


def test_zero_stays_zero_where_the_rules_have_a_plain_zero():
    found = read(PLAYERS, "1,0,1,3,3,3,6,3,3", rules={"bidding": {"zero": True}})
    assert totals(found) == [30 + 4, 60]


@pytest.mark.parametrize(
    ("row", "expected"),
    [
        ("10 for 2,11,3,2", [201, -30]),
        ("ten_for_two,9,3,4", [-100, 31]),
        ("LITTLE MO (made),7,3,6", [250, 33]),
        ("Little Mo - failed,7,3,6", [-250, 33]),
        ("Little Mo,5,3,8", [-250, 35]),
        ("Big Mo,13,3,0", [500, -30]),
        ("6E+00,7E+00,6,6", [61, 60]),
        ("Nil/4,0/5,3+3,8", [141, 62]),
    ],
)
def test_a_sides_cell_takes_specials_and_partners(row, expected):
    assert totals(read(SIDES, f"1,{row}")) == expected


@pytest.mark.parametrize("partner", ["", "-", "10 for 2"])
def test_a_special_in_one_players_column_is_the_sides(partner):
    assert totals(read(PLAYERS, f"1,10 for 2,6,2,2,{partner},4,1,1")) == [200, 30]


def test_a_blind_number_in_one_players_column_is_the_sides():
    found = read(PLAYERS, "1,,4,3,3,Blind 6,3,3,3", rules={"blind": {"numbers": True}})
    assert totals(found) == [121, 60]


def test_penalties_and_adjustments_count():
    found = read(
        f"{PLAYERS},Penalties,Bob & Dan adjustment",
        "1,3,4,3,3,3,3,3,3,Renege (Ann); Bob: misdeal; 20 (Cat),Four aces: +15",
    )
    assert totals(found) == [-60 - 20, 60 - 50 + 15]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("Double nil,7,6,6,", "can mean a blind nil, or a nil by both partners. Which is meant?"),
        ("Little Mo,7,6,6,", "Write “Little Mo (made)” or “Little Mo (failed)”"),
        ("6.5,7,6,6,", "under “Us bid”, “6.5” is not a bid"),
        ("-6,7,6,6,", "“-6” is not a bid"),
        ("-3 blind,7,6,6,", "“-3 blind” is not a bid"),
        ("6,#REF!,6,6,", "under “Us tricks”, “#REF!” is not a whole number"),
        ("6,7,6,5,", "the tricks add up to 12"),
        ("Nil,7,6,6,", "a nil is one player’s"),
        ("6,,6,6,", "There is nothing under “Us tricks”"),
        ("6,7,6,6,Renege", "does not say whose it is"),
        ("6,7,6,6,Sulking (Us)", "“Sulking” is not a penalty"),
    ],
)
def test_a_doubtful_cell_is_refused_with_its_hand_row_and_cause(row, cause):
    said = refusal(csv(f"{SIDES},Penalty", "", "1,6,7,6,6", f"2,{row}", "3,6,7,6,6"))
    assert said.startswith("Hand 2 (row 4): ")
    assert cause in said


def test_a_sides_column_must_agree_with_its_players():
    header = f"{PLAYERS},Ann & Cat bid"
    assert totals(read(header, "1,3,4,3,3,3,3,3,3,6")) == [61, 60]
    assert "do not agree" in refusal(csv(header, "1,3,4,3,3,3,3,3,3,7"))


@pytest.mark.parametrize(
    ("text", "value"),
    [
        *((text, -230) for text in ("-230", "−230", "(230)", "230-", "-230.0", "- 230")),
        *((text, 1020) for text in ("1,020", "1.020", "1 020", "+1020", "1.02E+03")),
        *((text, None) for text in ("", "2.5", "NaN", "9" * 40, "1e999")),
    ],
)
def test_points_are_read_as_people_write_them(text, value):
    assert read_points(text) == value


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


@pytest.mark.parametrize("gap", ["", "-"])
def test_a_gap_is_no_tricks_once_the_others_have_all_thirteen(gap):
    assert totals(read(PLAYERS, f"1,nil,{gap},4,5,4,5,2,3")) == [141, 62]
    assert totals(read(PLAYERS, f"1,nil,{gap},4,5,4,4,2,3")) == [0, 0]


@pytest.mark.parametrize("above", ["Date,03/04/2024", "03/04/2024"])
def test_a_date_with_two_meanings_is_reported_and_not_guessed(above):
    found = read(above, SIDES, "1,6,7,6,6")
    assert found.match.played_at is None
    assert "The date “03/04/2024” was not read" in found.remarks[0]
