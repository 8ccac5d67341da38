"""A spreadsheet as rows of text, whatever it was saved as."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from scorekeeper.files import limits
from scorekeeper.files.budget import Budget, Cost
from scorekeeper.scoring import MalformedError
from scorekeeper.scoring.model import clean_line

FORMAT = "Scorekeeper sheet 1"  # what an export's last row calls it
_SPACES = " \t\r\n\u00a0\u3000"
# Zero-width spaces, stray byte order marks and the end-of-file mark of old DOS programs.
_INVISIBLE = "\u200b\ufeff\x1a"
_PADDING = _INVISIBLE + _SPACES

Origin = tuple[int, int]  # the row's number and the column where a cell was written
Sourced = tuple[str, Origin | None]


@dataclass(frozen=True, slots=True)
class Row:
    number: int  # as a spreadsheet program shows it
    cells: tuple[str, ...]  # trimmed, and the last is not empty
    # For a row that a layout put together: where each cell came from, and what to call the row.
    origins: tuple[Origin | None, ...] | None = None
    called: str = ""

    @classmethod
    def of(cls, number: int, cells: Sequence[Sourced], called: str = "") -> "Row":
        texts = _trimmed([text for text, _ in cells], "")
        return cls(number, texts, tuple(origin for _, origin in cells), called)

    @property
    def name(self) -> str:
        return self.called or f"row {self.number}"

    def origin(self, column: int) -> Origin | None:
        if self.origins is None:
            return self.number, column
        return self.origins[column] if column < len(self.origins) else None

    def sourced(self, column: int) -> Sourced:
        return self.at(column), self.origin(column)

    def at(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


@dataclass(frozen=True, slots=True)
class Grid:
    tab: str
    rows: list[Row]  # without the empty ones
    index: int = 0  # among its file's tabs
    unsaved: tuple[Origin, ...] = ()  # formulas that were saved without their values
    is_hidden: bool = False


class RowCollector:
    """Builds the rows of one file, within the limits."""

    def __init__(self, budget: Budget) -> None:
        self.budget = budget
        self.rows = self.cells = 0

    def collect(self, records: Iterable[list[str]]) -> list[Row]:
        rows, exact = [], {}
        for number, record in enumerate(records, 1):
            if not "".join(record).strip(_PADDING):
                continue
            if "".join(record[limits.COLUMNS :]).strip(_PADDING):
                raise row_error(number, f"a spreadsheet can have at most {limits.COLUMNS} columns.")
            del record[limits.COLUMNS :]
            cells = _trimmed(record, _PADDING)
            self.rows += 1
            self.cells += len(cells) - cells.count("")
            if self.rows > limits.ROWS:
                raise MalformedError(f"a spreadsheet can have at most {limits.ROWS:,} rows.")
            if self.cells > limits.FILLED_CELLS:
                cause = f"a spreadsheet can have at most {limits.FILLED_CELLS:,} filled cells."
                raise MalformedError(cause)
            rows.append(Row(number, cells))
            if (written := _trimmed(record, _SPACES)) != cells:
                exact[number] = Row(number, written)
        self.budget.spend({Cost.ROWS: len(rows), Cost.CELLS: sum(len(row.cells) for row in rows)})
        # An export's names can begin or end invisibly, and must then still match its headings.
        is_export = any(FORMAT in row.cells for row in rows)
        if is_export and any({"Players", "Teams"} & {*row.cells} for row in exact.values()):
            return [exact.get(row.number, row) for row in rows]
        return rows


def _trimmed(record: list[str], padding: str) -> tuple[str, ...]:
    cells = [cell.strip(padding) for cell in record]
    while cells and not cells[-1]:
        cells.pop()
    return tuple(cells)


def row_error(number: int, cause: str) -> MalformedError:
    return MalformedError(f"row {number}: {cause}")


def column_letter(column: int) -> str:
    before, last = divmod(column, 26)
    return (column_letter(before - 1) if before else "") + chr(ord("A") + last)


def address(origin: Origin) -> str:
    return f"{column_letter(origin[1])}{origin[0]}"


def quoted(text: str) -> str:
    """A cell in a message, cut short."""
    line = clean_line(text[:200])
    return f"“{line if len(line) <= 50 else line[:49] + '…'}”"


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def key(text: str) -> str:
    """What is left of a name once case and spacing are set aside."""
    return "".join(unicodedata.normalize("NFKC", clean_line(text)).casefold().split())


def words(text: str) -> str:
    """A keyword without its case and punctuation: "Blind-Nil." is "blind nil"."""
    if text.isascii() and text.isalnum():
        return text.lower()
    return " ".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", text).casefold()))
