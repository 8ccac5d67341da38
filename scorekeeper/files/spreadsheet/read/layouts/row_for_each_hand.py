"""A row for each hand, under headings that say what each column is."""

from collections import Counter
from dataclasses import replace

from scorekeeper.files.spreadsheet.grid import Grid, Row
from scorekeeper.files.spreadsheet.headings import (
    CHARGES,
    SCORES,
    Role,
    entry_headings,
    read_heading,
    read_loose_tricks,
)
from scorekeeper.files.spreadsheet.numbers import read_count, read_points
from scorekeeper.files.spreadsheet.read.layouts.plain import Table
from scorekeeper.files.spreadsheet.read.layouts.results import is_results_header
from scorekeeper.files.spreadsheet.read.layouts.tables import find_tables, lists_names
from scorekeeper.scoring.rules.declaring import MOST_TRICKS


def bids_and_tricks(grid: Grid) -> list[Table]:
    return [with_loose_tricks(each) for each in find_tables(grid, _has_bids, names_below=True)]


def two_bids(grid: Grid) -> list[Table]:
    """Two sides' bids, beside their scores or beside tricks that go by another word."""
    tables = [with_loose_tricks(each).numbered() for each in find_tables(grid, _has_two_bids)]
    return [each for each in tables if len(each.columns(Role.TRICKS, *SCORES)) > 1]


def scores_alone(grid: Grid) -> list[Table]:
    return [each.numbered() for each in find_tables(grid, _has_scores)]


def with_loose_tricks(table: Table) -> Table:
    """ "Result" is the tricks, or the points if its numbers are too large for that."""
    if table.columns(Role.TRICKS):
        return table
    loose = {at: read_loose_tricks(table.header[at].text) for at in table.columns(None)}
    header, numbers = list(table.header), {at: _numbers(table, at) for at in loose if loose[at]}
    counts = [each for column in numbers.values() for each in column]
    are_tricks = sum(0 <= each <= MOST_TRICKS for each in counts) * 2 > len(counts)
    for at, column in numbers.items():
        if column and (heading := loose[at]):
            role = Role.TRICKS if are_tricks else Role.POINTS
            header[at] = header[at].meaning(role, heading.name)
    return replace(table, header=header)


def _numbers(table: Table, column: int) -> list[int]:
    return [value for text in table.cells(column) if (value := read_points(text)) is not None]


def _has_bids(row: Row, _below: Row) -> bool:
    roles = entry_headings(row.cells)
    return Role.BID in roles and len(roles) >= 3 and not lists_names(row)


def _has_two_bids(row: Row, _below: Row) -> bool:
    return entry_headings(row.cells) == [Role.BID] * 2 and not lists_names(row)


def _has_scores(row: Row, below: Row) -> bool:
    roles = Counter(read_heading(cell).role for cell in row.cells if read_count(cell) is None)
    if roles[Role.BID] or roles[Role.TRICKS] or is_results_header(row, below):
        return False
    # Points and totals may or may not include the penalties beside them.
    sources = SCORES[:1] if any(roles[each] for each in CHARGES) else SCORES
    return any(roles[each] > 1 for each in sources)
