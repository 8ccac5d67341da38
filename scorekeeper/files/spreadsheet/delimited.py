"""CSV and its relatives, in and out."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import date
from io import StringIO
from itertools import chain, islice

from scorekeeper.files.budget import Budget, Cost
from scorekeeper.files.spreadsheet.grid import Grid, RowCollector, row_error
from scorekeeper.files.spreadsheet.headings import entry_headings

_DELIMITERS = ",;\t|"
_SAMPLE = 20_000
_END_OF_FILE = "\0"  # decoded text never holds one
# A spreadsheet program runs a cell that starts with one of these, unless an apostrophe guards it.
_FORMULA = re.compile(r"'*[=+\-@]")
_EXCEL_HINT = re.compile(r'"?sep=(.)"?[\r\n]+', re.IGNORECASE)


def read_delimited(text: str, budget: Budget) -> Grid:
    budget.spend({Cost.BLANKS: max(text.count("\n"), text.count("\r"))})
    hint = _EXCEL_HINT.match(text)
    text = text[hint.end() :] if hint else text
    delimiter = max(_DELIMITERS, key=lambda each: _headings_found(text[:_SAMPLE], each))
    return Grid("", RowCollector(budget).collect(_records(text, delimiter)))


def write_csv(rows: Iterable[Sequence[str | int | float | date | None]]) -> bytes:
    written = StringIO()
    csv.writer(written).writerows([_guarded(cell) for cell in row] for row in rows)
    # Without the byte order mark, Excel garbles accents.
    return written.getvalue().encode("utf-8-sig")


def _headings_found(sample: str, delimiter: str) -> int:
    """Commas in titles and remarks mislead csv.Sniffer and CleverCSV, so the header decides."""
    most = 0
    with suppress(csv.Error):
        for cells in islice(csv.reader(StringIO(sample, newline=""), delimiter=delimiter), 1000):
            most = max(most, len(entry_headings(cells)))
    return most


def _records(text: str, delimiter: str) -> Iterator[list[str]]:
    lines = chain(StringIO(text, newline=""), [_END_OF_FILE])
    number = 0
    try:
        for number, cells in enumerate(
            csv.reader(lines, delimiter=delimiter, skipinitialspace=True), 1
        ):
            if cells == [_END_OF_FILE]:
                return
            if cells and cells[-1].endswith(_END_OF_FILE):
                raise row_error(number, 'a quotation mark (") is opened and never closed.')
            yield [_unguarded(cell) for cell in cells] if "'" in "".join(cells) else cells
    except csv.Error:
        cause = 'a cell is far too long. Look for a quotation mark (") that is never closed.'
        raise row_error(number + 1, cause) from None


def _guarded(cell: str | int | float | date | None) -> str | int | float | date | None:
    return f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell


def _unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell
