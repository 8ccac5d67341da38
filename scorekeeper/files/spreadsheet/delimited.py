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
from scorekeeper.files.spreadsheet.notes import is_a_figure, note_records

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
    fits = {each: _fit(_sample(text[:_SAMPLE], each)) for each in _DELIMITERS}
    delimiter = max(fits, key=lambda each: (fits[each], text.count(each, 0, _SAMPLE)))
    split = [len(cells) > 1 for cells in _sample(text[:_SAMPLE], delimiter) if cells]
    is_a_note = sum(split) * 2 <= len(split) and not fits[delimiter][0]
    if is_a_note and _fit(note_records(text[:_SAMPLE])) > fits[delimiter]:
        return Grid("", RowCollector(budget).collect(note_records(text)))
    return Grid("", RowCollector(budget).collect(_records(text, delimiter)))


def write_csv(rows: Iterable[Sequence[str | int | float | date | None]]) -> bytes:
    written = StringIO()
    csv.writer(written).writerows([_guarded(cell) for cell in row] for row in rows)
    # Without the byte order mark, Excel garbles accents.
    return written.getvalue().encode("utf-8-sig")


def _sample(text: str, delimiter: str) -> Iterator[list[str]]:
    with suppress(csv.Error):
        yield from csv.reader(StringIO(text, newline=""), delimiter=delimiter)


def _fit(records: Iterable[list[str]]) -> tuple[int, int]:
    """Commas in titles and remarks mislead csv.Sniffer and CleverCSV, so the scoresheet decides.

    First by the bids and tricks that one row heads, and then by the cells that are figures.
    """
    rows = [cells for cells in islice(records, 1000) if len(cells) > 1]
    headings = max((len(entry_headings(cells)) for cells in rows), default=0)
    figures = sum(is_a_figure(cell.strip()) for cells in rows for cell in cells)
    return (headings if headings > 1 else 0), figures or min(len(rows), 1)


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
