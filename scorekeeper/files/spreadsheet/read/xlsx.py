"""An xlsx workbook's tabs as grids, with a bound on the work that a file can cause."""

import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from datetime import datetime, time
from io import BytesIO
from typing import Any

from openpyxl import load_workbook

from scorekeeper.files import limits
from scorekeeper.files.budget import Budget, Cost
from scorekeeper.files.spreadsheet.grid import Grid, Origin, RowCollector
from scorekeeper.scoring import MalformedError
from scorekeeper.scoring.model import clean_line

# It warns about styles and extensions that it does not know, and only values matter here.
warnings.filterwarnings("ignore", module=r"openpyxl\.")

_DAMAGED = "this workbook is damaged. Open it and save it again as .xlsx or CSV."
_MOST_PARTS = 5000
_MOST_PASSES = 8
_NO_VALUE = re.compile(rb"(?:f>|/>)(?:<v ?/>|<v></v>|</c>)")
_CELLS_AT_ONCE = 20_000  # paid for ahead; more than a row can have


def read_workbook(content: bytes, budget: Budget) -> list[Grid]:
    try:
        unpacked, has_formulas = _unpacked(content, budget)
        workbook = load_workbook(unpacked, read_only=True, data_only=True)
        # openpyxl gives a cell's formula or its value, never both.
        formulas = load_workbook(unpacked, read_only=True) if has_formulas else None
        collector, texts, grids = RowCollector(budget), _CellTexts(budget), []
        for index, tab in enumerate(workbook.worksheets):
            title = clean_line(tab.title[:60])
            if tab.sheet_state != "visible":
                grids.append(Grid(title, [], index, is_hidden=True))
                continue
            # The size that a tab declares is often wrong, and would hide the rows beyond it.
            tab.reset_dimensions()
            rows = collector.collect(texts.of(tab.iter_rows(values_only=True)))
            unsaved = _unsaved(tab, formulas.worksheets[index]) if formulas else ()
            grids.append(Grid(title, rows, index, tuple(unsaved)))
    except MalformedError:
        raise
    except Exception:
        # zipfile and openpyxl meet a broken file with nearly every kind of exception.
        raise MalformedError(_DAMAGED) from None
    return grids


def _unsaved(values: Any, formulas: Any) -> Iterator[Origin]:
    """A formula whose value is empty text is marked as text, and one with no value is not."""
    formulas.reset_dimensions()
    for shown, written in zip(values.iter_rows(), formulas.iter_rows(), strict=True):
        for cell, source in zip(shown, written, strict=True):
            if source.data_type == "f" and cell.value is None and cell.data_type == "n":
                yield source.row, source.column - 1


class _MeteredFile(BytesIO):
    """Stops a workbook whose tabs all point at the same large part."""

    taken = 0

    def read(self, size: int | None = -1, /) -> bytes:
        chunk = super().read(size)
        self.taken += len(chunk)
        if self.taken > _MOST_PASSES * limits.WORKBOOK_UNPACKED_BYTES:
            raise MalformedError(_DAMAGED)
        return chunk


def _unpacked(content: bytes, budget: Budget) -> tuple[BytesIO, bool]:
    """The workbook without compression or pictures, and whether a formula may lack its value."""
    plain = _MeteredFile()
    with zipfile.ZipFile(BytesIO(content)) as source, zipfile.ZipFile(plain, "w") as target:
        parts = {
            part.filename: part for part in source.infolist() if "/media/" not in part.filename
        }
        if not any(name.startswith("xl/") for name in parts):
            raise MalformedError(
                "this is not an .xlsx workbook. Save it as .xlsx or CSV, or if it is a zipped "
                "folder, choose the files inside it."
            )
        size = sum(part.file_size for part in parts.values())
        limits.require_size(size, limits.WORKBOOK_UNPACKED_BYTES, "an unpacked workbook")
        methods = {part.compress_type for part in parts.values()}
        if len(parts) > _MOST_PARTS or methods - {zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED}:
            raise MalformedError(_DAMAGED)
        budget.spend({Cost.UNPACKED: size})
        elements, has_formulas = 0, False
        for name, part in parts.items():
            with source.open(part) as packed:
                data = packed.read(part.file_size)
            # No spreadsheet program writes one, and its entities can multiply without end.
            if b"<!DOCTYPE" in data.replace(b"\0", b""):
                raise MalformedError(_DAMAGED)
            here = data.count(b"<") - data.count(b"</")  # each becomes an object when parsed
            elements += here
            _require_few(elements, limits.WORKBOOK_ELEMENTS, "cells and formats")
            if name == "xl/styles.xml":
                _require_few(here, limits.WORKBOOK_STYLE_ELEMENTS, "formats")
            has_formulas |= bool(_NO_VALUE.search(data))
            target.writestr(name, data)
    budget.spend({Cost.ELEMENTS: elements})
    return plain, has_formulas


def _require_few(count: int, most: int, what: str) -> None:
    if count > most:
        raise MalformedError(
            f"a workbook can have at most {most:,} {what}. Copy the scores into a new workbook."
        )


class _CellTexts:
    """Turns values into text, counting empty cells and repeated strings against the limits."""

    def __init__(self, budget: Budget) -> None:
        self.budget = budget
        self.cells = self.characters = self.paid_for = 0

    def of(self, rows: Iterable[tuple[object, ...]]) -> Iterator[list[str]]:
        for values in rows:
            self.cells += len(values) or 1
            _require_few(self.cells, limits.WORKBOOK_CELLS, "cells, counting empty ones")
            if self.cells >= self.paid_for:
                self.paid_for += _CELLS_AT_ONCE
                self.budget.spend({Cost.BLANKS: _CELLS_AT_ONCE})
            if not values:
                yield []
                continue
            texts = [_text(value) for value in values]
            self.characters += sum(map(len, texts))
            limits.require_size(self.characters, limits.FILE_BYTES, "the text in a workbook")
            yield texts


def _text(value: object) -> str:
    if isinstance(value, datetime) and value.time() == time():
        return value.date().isoformat()
    return "" if value is None else str(value)
