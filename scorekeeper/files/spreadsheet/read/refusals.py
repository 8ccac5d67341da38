"""Saying why a spreadsheet has no table that can be read, and offering its columns to be named."""

from collections.abc import Sequence

from scorekeeper.files.found import Reading
from scorekeeper.files.spreadsheet.grid import Grid, Row, row_error
from scorekeeper.files.spreadsheet.headings import (
    CHARGES,
    FIGURES,
    Role,
    entry_headings,
    read_heading,
)
from scorekeeper.files.spreadsheet.numbers import read_points
from scorekeeper.files.spreadsheet.read.layouts.halves import is_one_side
from scorekeeper.files.spreadsheet.read.layouts.plain import Head
from scorekeeper.files.spreadsheet.read.match.account import column_readings, first_impressions
from scorekeeper.files.spreadsheet.read.tabs import Tab

_LOOKED_AT = 30
_ADVICE = (
    "A scoresheet has a row for each hand, under headings such as “Us bid” and “Us tricks”, or a "
    "column of scores under each side’s name."
)


def no_table(tabs: Sequence[Tab]) -> Reading:
    if not tabs:
        return Reading(error="There is nothing in it.")
    if len(tabs) == 1 and tabs[0].tables:
        return Reading(
            error=str(row_error(tabs[0].tables[0].row, "there are no hands under this header."))
        )
    grid = next((tab.grid for tab in tabs if _first_of_numbers(tab.grid) is not None), tabs[0].grid)
    start = _first_of_numbers(grid)
    if start is None and len(grid.rows) > 1 and grid.rows[0].cells[1:]:
        start = 1  # a list of winners has no numbers
    if start is None:
        return Reading(error=_cause(grid))
    # With no header at all, row 0 is where one can be given.
    row, body = grid.rows[start - 1] if start else Row(0, ()), grid.rows[start : start + _LOOKED_AT]
    header = [Head.at(row, at) for at in range(max(len(each.cells) for each in [row, *body]))]
    return Reading(
        error=_cause(grid), columns=column_readings(grid, header, body, first_impressions(header))
    )


def _first_of_numbers(grid: Grid) -> int | None:
    counts = (
        sum(read_points(cell) is not None for cell in row.cells) for row in grid.rows[:_LOOKED_AT]
    )
    return next((at for at, count in enumerate(counts) if count > 1), None)


def _cause(grid: Grid) -> str:
    if is_one_side(grid):
        return "This has only one side’s bids. Choose it together with the other side’s file."
    for row in grid.rows[:_LOOKED_AT]:
        said = [read_heading(cell).role for cell in row.cells]
        if set(said) & set(CHARGES) and set(said) & set(FIGURES) and Role.TRICKS not in said:
            cause = (
                "the scores may or may not include the penalties beside them. If they do not, head "
                "them like “Us typed score”. If they do, take the penalties’ column out."
            )
            return str(row_error(row.number, cause))
        if len(roles := entry_headings(row.cells)) > 1 and len(set(roles)) == 1:
            missing = "tricks" if Role.BID in roles else "bid"
            return str(row_error(row.number, f"the header has no {missing} columns. {_ADVICE}"))
    return f"No header with hands under it was found. {_ADVICE}"
