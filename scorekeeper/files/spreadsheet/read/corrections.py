"""Cells by their places in a file: offering them for correction, and putting corrections in."""

from bisect import bisect_left
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace

from scorekeeper.files import limits
from scorekeeper.files.guidance import Cell, Slip
from scorekeeper.files.spreadsheet.grid import Grid, Origin, Row, address, sentence
from scorekeeper.files.spreadsheet.read.layouts.plain import Fault

_LONGEST = 200


def place(grid: Grid, origin: Origin) -> str:
    return f"{grid.index}-{origin[0]}-{origin[1]}"


def corrected(grid: Grid, corrections: Mapping[str, str]) -> Grid:
    rows = {row.number: row for row in grid.rows}
    for said, text in corrections.items():
        with suppress(ValueError):
            tab, number, column = map(int, said.split("-"))
            if tab == grid.index and column < limits.COLUMNS and not grid.is_hidden:
                row = rows.get(number, Row(number, ()))
                cells = [row.sourced(at) for at in range(max(len(row.cells), column + 1))]
                cells[column] = text.strip(), None
                rows[number] = Row(number, Row.of(number, cells).cells)
    kept = [rows[number] for number in sorted(rows) if rows[number].cells]
    unsaved = tuple(each for each in grid.unsaved if place(grid, each) not in corrections)
    return replace(grid, rows=kept, unsaved=unsaved)


def slip(grid: Grid, fault: Fault, where: str = "") -> Slip:
    origins = {fault.row.origin(at): heading for at, heading in reversed(fault.columns)}
    cells = (
        Cell(place(grid, origin), address(origin), origins[origin], _text(grid, origin))
        for origin in sorted(filter(None, origins))
    )
    return Slip(f"{sentence(where or fault.row.name)}: {fault.cause}", tuple(cells))


def _text(grid: Grid, origin: Origin) -> str:
    """As it was written, before a layout took it apart."""
    at = bisect_left(grid.rows, origin[0], key=lambda row: row.number)
    found = [row for row in grid.rows[at : at + 1] if row.number == origin[0]]
    return found[0].at(origin[1])[:_LONGEST] if found else ""
