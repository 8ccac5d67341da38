import zipfile
from io import BytesIO

import pytest

from scorekeeper.files import limits
from tests.support.sheets import SIDES, csv, read_all, refusal, totals, workbook

BOOK = workbook(Scores=[SIDES.split(","), [1, 6, 7, 6, 6]])
TAB = "xl/worksheets/sheet1.xml"
STYLES = "xl/styles.xml"


def edited(old, new, where=TAB):
    written = BytesIO()
    with zipfile.ZipFile(BytesIO(BOOK)) as source:
        assert old in source.read(where)
        with zipfile.ZipFile(written, "w", zipfile.ZIP_DEFLATED) as target:
            for name in source.namelist():
                part = source.read(name)
                target.writestr(name, part.replace(old, new) if name == where else part)
    return written.getvalue()


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"x" * (limits.FILE_BYTES + 1), "at most 5 MB"),
        (lambda: csv(*["x"] * 10_001), "at most 10,000 rows"),
        (lambda: csv(*["1," * 101] * 2000), "at most 200,000 filled cells"),
        (lambda: csv(*["A title"] * 201, SIDES), "at most 200 rows of titles and details"),
        (lambda: csv(SIDES, "1," * 201), "Row 2: a spreadsheet can have at most 200 columns"),
        (lambda: csv(SIDES, *(f"{n},1,7,1,6" for n in range(1, 2002))), "at most 2,000 hands"),
        (lambda: csv(*[SIDES, "1,6,7,6,6"] * 201), "at most 200 matches"),
        (lambda: csv(SIDES, "x" * 200_000), "Row 2: a cell is far too long"),
        (lambda: edited(b"<sheetData>", b"<sheetData>" + b" " * 12_000_000), "at most 12 MB"),
        (lambda: edited(b"<worksheet", b'<!DOCTYPE w [<!ENTITY a "a">]><worksheet'), "damaged"),
        (lambda: edited(b"<sheetData>", b"<sheetData>" + b"<c/>" * 1_200_000), "1,200,000 cells"),
        (lambda: edited(b"<fonts", b"<xf/>" * 300_000 + b"<fonts", STYLES), "300,000 formats"),
        (lambda: BOOK[:-200], "damaged"),
    ],
)
def test_past_a_limit_the_refusal_states_it(make, cause):
    assert cause in refusal(make())


def test_empty_rows_count_against_a_workbooks_cells(monkeypatch):
    monkeypatch.setattr(limits, "WORKBOOK_CELLS", 1000)
    assert "at most 1,000 cells" in refusal(edited(b'<row r="2"', b'<row r="2000000000"'))


@pytest.mark.parametrize("size", [b"A1:A1", b"A1:XFD1048576"])
def test_the_size_that_a_tab_declares_is_not_believed(size):
    [found] = read_all(edited(b"A1:E2", size))
    assert totals(found) == [61, 60]
