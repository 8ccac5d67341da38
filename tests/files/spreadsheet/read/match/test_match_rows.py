import pytest

from tests.support.sheets import (
    ONE,
    PLAYERS,
    SIDES,
    TWO,
    csv,
    read,
    read_all,
    refusal,
    totals,
)

UNNUMBERED = SIDES.removeprefix("Hand,")


def test_a_total_row_may_add_up_the_hands_numbers_too():
    found = read(f"Date,{SIDES}", f"2024-03-25,1,{ONE}", f",2,{TWO}", "Total,3,11,12,13,14")
    assert (totals(found), found.remarks) == ([111, 131], ())


def test_rows_that_were_only_numbered_are_not_hands():
    found = read(SIDES, f"1,{ONE}", "2,,,,", "3")
    assert (len(found.match.hands), found.remarks) == (1, ())


def test_a_dealer_whose_name_looks_like_a_label_still_deals():
    header = PLAYERS.replace("Hand", "Dealer").replace("Ann", "Max")
    found = read(header, "Max,3,4,3,3,3,3,3,3")
    assert (totals(found), found.match.hands[0].dealer) == ([61, 60], 0)


@pytest.mark.parametrize(
    "lines",
    [
        (SIDES, f"1,{ONE}", f"2,{ONE}", f"1,{TWO}"),
        (SIDES, f"1,{ONE}", f"2,{ONE}", "Final", "", SIDES, f"1,{TWO}"),
        (f"Game,{SIDES}", f"1,1,{ONE}", f",2,{ONE}", f"2,3,{TWO}"),
        (SIDES, f"1,{ONE}", f"2,{ONE}", "Game 2", f"3,{TWO}"),
        (UNNUMBERED, "Game 1", ONE, ONE, "Game 2", TWO),
        (UNNUMBERED, ONE, "Total", ONE, "Winner: Us", TWO),
        (UNNUMBERED, ONE, ONE, "8 March 2024", TWO),
        (f"Date,{UNNUMBERED}", f"3/1/24,{ONE}", f",{ONE}", f"3/8/24,{TWO}"),
        (
            f"Date,{UNNUMBERED}",
            f"3/1/24 23:50,{ONE}",
            f"3/2/24 00:10,{ONE}",
            f"3/22/24 20:00,{TWO}",
        ),
        (f"Date,{SIDES}", f"3/1/24,1,{ONE}", f"3/8/24,2,{ONE}", f"3/8/24,1,{TWO}"),
    ],
)
def test_one_sheet_can_hold_several_matches(lines):
    assert [totals(found) for found in read_all(csv(*lines))] == [[122, 120], [50, 71]]


@pytest.mark.parametrize(
    "lines",
    [
        ("Spades 1 March 2024", SIDES, "1,{}", "2,{}", "1,{}", "Spades 22 March 2024", "1,{}"),
        ("Date,2024-03-01", SIDES, "1,{}", "2,{}", "1,{}", "Date,2024-03-22", "1,{}"),
        (f"Date,{SIDES}", "3/1/2024,1,{}", ",2,{}", ",1,{}", "3/22/2024,1,{}"),
    ],
)
def test_a_date_holds_for_the_matches_below_it_until_the_next(lines):
    found = read_all(csv(*(line.format(ONE) for line in lines)))
    assert [each.match.played_at[5:10] for each in found] == ["03-01", "03-01", "03-22"]


@pytest.mark.parametrize(
    ("lines", "said"),
    [
        ((f"2,{ONE}", f"2,{TWO}"), "Row 3: hand 2 comes after hand 2."),
        ((f"2,{ONE}", f"1,{TWO}"), "Row 3: hand 1 comes after hand 2."),
        ((f"1,{ONE}", f"Misdeal,{TWO}"), "Row 3: “Misdeal” is not a hand’s number."),
        ((f'1,{ONE},"oops', f"2,{TWO}"), 'Row 2: a quotation mark (") is opened and never'),
        ((f"1,{ONE}", f"2,{ONE}", f"Final,{TWO}"), "Row 4: “Final” marks a closing row, but"),
        ((), "Row 1: there are no hands under this header."),
    ],
)
def test_rows_that_cannot_be_trusted_are_refused(lines, said):
    assert refusal(csv(SIDES, *lines)).startswith(said)
