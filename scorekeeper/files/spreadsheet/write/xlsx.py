"""Writing xlsx: a page that looks like a scoresheet, or plain tables.

Import it only where a workbook is written: openpyxl, which loads NumPy, would slow every start.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from io import BytesIO
from textwrap import wrap
from typing import IO, Any, TypeGuard

from openpyxl import Workbook
from openpyxl.cell import Cell as SheetCell
from openpyxl.cell import WriteOnlyCell
from openpyxl.styles import Alignment, Border, Font, PatternFill, Side
from openpyxl.worksheet.properties import PageSetupProperties
from openpyxl.worksheet.worksheet import Worksheet

from scorekeeper.files.spreadsheet.grid import column_letter
from scorekeeper.files.spreadsheet.headings import CHARGES, Role
from scorekeeper.files.spreadsheet.write.cells import Cell, Column
from scorekeeper.files.spreadsheet.write.pages import Page

_SIDE_TINTS = ("DCEBF8", "FBE9CF", "EADFF8", "D8F0EA", "F9DDEA", "ECF0CC")
_FORMULA_SIGNS = ("=", "+", "-", "@")
_WIDTH = 12
_PLAIN_TINT = "EBE5D4"
_RULE = Side("thin", color="C9C2AD")
_BOX = Border(left=_RULE, right=_RULE, top=_RULE, bottom=_RULE)
_CENTRED = Alignment(horizontal="center", vertical="center", wrap_text=True)
_BOLD, _FAINT = Font(name="Calibri", size=11, bold=True), Font(name="Calibri", color="535F58")


def write_workbook(page: Page) -> bytes:
    workbook = Workbook()
    tab = workbook.worksheets[0]
    tab.title = "Scoresheet"
    _fill(tab, page.rows)
    _style(tab, page)
    return _saved(workbook)


def write_tabs(tables: Mapping[str, Sequence[Sequence[Cell]]]) -> bytes:
    """By title. Each table's first row is its header."""
    workbook = Workbook()
    workbook.remove(workbook.worksheets[0])
    for title, rows in tables.items():
        tab = workbook.create_sheet(title)
        _fill(tab, rows)
        for at, column in enumerate(zip(*rows, strict=True)):
            longest = max(len(str(value or "")) for value in column)
            tab.column_dimensions[column_letter(at)].width = min(longest + 3, 4 * _WIDTH)
            heading = tab.cell(1, at + 1)
            heading.font, heading.fill = _BOLD, PatternFill("solid", fgColor=_PLAIN_TINT)
        tab.freeze_panes = "A2"
        _fit_to_page(tab)
    return _saved(workbook)


@contextmanager
def streamed_tabs(
    target: IO[bytes], tables: Mapping[str, Sequence[Column]]
) -> Iterator[Callable[[str, Iterable[Sequence[Cell]]], None]]:
    """For tables of any length. Gives a function that adds rows to the tab with a title."""
    workbook = Workbook(write_only=True)
    tabs = {title: _headed(workbook, title, columns) for title, columns in tables.items()}
    lengths = dict.fromkeys(tabs, 1)

    def add(title: str, rows: Iterable[Sequence[Cell]]) -> None:
        tab = tabs[title]
        for row in rows:
            tab.append([_as_text(WriteOnlyCell(tab, v)) if _is_risky(v) else v for v in row])
            lengths[title] += 1

    try:
        yield add
    finally:
        # Rows wait in temporary files, which only saving removes.
        for title, tab in tabs.items():
            tab.auto_filter.ref = f"A1:{column_letter(len(tables[title]) - 1)}{lengths[title]}"
        workbook.save(target)


def _headed(workbook: Workbook, title: str, columns: Sequence[Column]) -> Any:
    tab = workbook.create_sheet(title)
    headings = [_as_text(WriteOnlyCell(tab, column.heading)) for column in columns]
    for at, (column, heading) in enumerate(zip(columns, headings, strict=True)):
        tab.column_dimensions[column_letter(at)].width = column.width
        heading.font, heading.fill = _BOLD, PatternFill("solid", fgColor=_PLAIN_TINT)
        heading.alignment = Alignment(vertical="top", wrap_text=True)
    # Two lines of words, and one for the filter's button.
    tab.row_dimensions[1].height = 48
    tab.freeze_panes = "A2"
    tab.append(headings)
    return tab


def _is_risky(value: Cell) -> TypeGuard[str]:
    return isinstance(value, str) and value.startswith((*_FORMULA_SIGNS, "#"))


def _as_text(cell: SheetCell) -> SheetCell:
    """Left to itself, openpyxl would store "=Ann" as a formula, and "#N/A" as an error."""
    cell.data_type = "s"
    cell.quotePrefix = str(cell.value).startswith(_FORMULA_SIGNS)
    return cell


def _fill(tab: Worksheet, rows: Iterable[Sequence[Cell]]) -> None:
    for number, row in enumerate(rows, 1):
        for column, value in enumerate(row, 1):
            cell = tab.cell(number, column, value)
            if isinstance(value, str):
                _as_text(cell)


def _saved(workbook: Workbook) -> bytes:
    written = BytesIO()
    workbook.save(written)
    return written.getvalue()


def _style(tab: Worksheet, page: Page) -> None:
    top = len(page.header)
    bottom = top + len(page.body) + len(page.footer[:1])
    for column, (role, owner) in enumerate(page.slots, 1):
        is_wordy = role in (*CHARGES, Role.NOTES)
        tab.column_dimensions[column_letter(column - 1)].width = 24 if is_wordy else _WIDTH
        tint = PatternFill("solid", fgColor=_SIDE_TINTS[owner.side] if owner else _PLAIN_TINT)
        for number in range(1, bottom + 1):
            cell = tab.cell(number, column)
            cell.border, cell.alignment = _BOX, _CENTRED
            is_frame = number <= top or number > top + len(page.body)
            if is_frame:
                cell.fill = tint
            if is_frame or role is Role.TOTAL:
                cell.font = _BOLD
        if top > 1 and role is Role.TRICKS:
            tab.merge_cells(start_row=1, end_row=1, start_column=column - 1, end_column=column)
    for number in range(bottom + 1, len(page.rows) + 1):
        tab.cell(number, 1).font = _FAINT
    # LibreOffice does not make room for a heading that wraps.
    lines = max(len(wrap(str(heading), _WIDTH - 1)) for heading in page.header[-1])
    tab.row_dimensions[top].height = 16 * lines + 4
    tab.freeze_panes = f"B{top + 1}"
    tab.sheet_view.showGridLines = False
    _fit_to_page(tab)


def _fit_to_page(tab: Worksheet) -> None:
    tab.page_setup.orientation, tab.page_setup.fitToHeight = "landscape", 0
    tab.sheet_properties.pageSetUpPr = PageSetupProperties(fitToPage=True)
