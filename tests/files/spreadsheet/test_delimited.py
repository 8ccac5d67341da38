import csv
from io import StringIO

import pytest

from scorekeeper.files.budget import Budget
from scorekeeper.files.spreadsheet.delimited import read_delimited

HEADER = ("Hand", "Us bid", "Us tricks", "Them bid", "Them tricks", "Notes")
HAND = ("1", "6", "7", "6", "6")
SHEETS = {
    "commas in titles": [("Spades, Friday",), ("Gran's, Leeds",), ("Tea, cake",), HEADER, HAND],
    "commas below": [HEADER, ("Players", "A, B, C, D"), ("Night, all",), ("Next, Gran's",)],
    "wrapped headings": [tuple(cell.replace(" ", "\n") for cell in HEADER), HAND],
    "a note of many lines": [HEADER, (*HAND, "Well, close\n" * 12 + "indeed")],
    "marks in notes": [HEADER, (*HAND, "'twas a\\b; c|d"), (*HAND, 'the "Smiths"\'')],
    "decimal commas": [HEADER, *[("1", "6,0", "7,0", "6,0", "6,0")] * 3],
}


@pytest.mark.parametrize("delimiter", ",;\t|")
@pytest.mark.parametrize("rows", SHEETS.values(), ids=SHEETS)
def test_cells_come_back_whatever_splits_them(rows, delimiter):
    written = StringIO()
    csv.writer(written, delimiter=delimiter).writerows(rows)
    assert [row.cells for row in read_delimited(written.getvalue(), Budget()).rows] == rows
