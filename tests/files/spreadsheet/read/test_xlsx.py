from datetime import date
from io import BytesIO

import pytest
from openpyxl import load_workbook

from tests.support.sheets import PLAYERS, SIDES, read_all, refusal, totals, workbook

HEADER, HAND = SIDES.split(","), [1, 6, 7, 6, 6]


def test_a_formula_with_no_saved_value_is_named_as_the_cause():
    book = workbook(Scores=[HEADER, [1, 6, 7, 6, "=13-C2"], [2, 5, 5, 7, "=13-C3"]])
    assert "no value saved for 2 formulas, first in E2" in refusal(book)
    [found] = read_all(workbook(Scores=[[*HEADER, "Us total"], [*HAND, "=B2*10"]]))
    assert (totals(found), found.checked) == ([61, 60], 0)
    assert "no value saved for 1 formula" in found.remarks[0]


def test_a_hidden_tab_is_not_imported():
    book = load_workbook(BytesIO(workbook(New=[HEADER, HAND], Old=[HEADER, [1, 5, 5, 7, 8]])))
    book["Old"].sheet_state = "hidden"
    book.save(saved := BytesIO())
    [found] = read_all(saved.getvalue())
    assert (totals(found), found.remarks) == ([61, 60], ("Tab “Old” is hidden, and was not read.",))


@pytest.mark.parametrize(
    "unplayed",
    [[None, None, None, 13, 61], [0, 0, 0, 0, 61], ["#VALUE!"] * 5, [None] * 4 + ["#N/A"]],
)
def test_formulas_filled_down_past_the_last_hand_are_not_hands(unplayed):
    rows = [[*HEADER, "Us total"], [*HAND, 61], *([hand, *unplayed] for hand in (2, 3, 4))]
    [found] = read_all(workbook(Scores=rows))
    assert (len(found.match.hands), found.differences, found.remarks) == (1, (), ())


def test_cells_that_became_dates_are_turned_back_where_two_numbers_belong():
    [found] = read_all(workbook(Scores=[HEADER, [1, date(2026, 3, 4), 7, 6, 6]]))
    assert (found.match.hands[0].bids, "into dates" in found.remarks[0]) == (((3, 4), 6), True)
    pairs = [["Us", "Them"], [date(2000, 4, 1), date(2026, 7, 13)]]
    assert totals(read_all(workbook(Scores=pairs))[0]) == [-40, 76]
    alone = workbook(Scores=[PLAYERS.split(","), [1, date(2026, 3, 4), 4, *[3] * 6]])
    assert "is a date, which is what a spreadsheet program makes of “3/4”" in refusal(alone)
