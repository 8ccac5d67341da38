"""Hands that run from left to right."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from scorekeeper.files.spreadsheet.dates import has_date
from scorekeeper.files.spreadsheet.details import read_label
from scorekeeper.files.spreadsheet.grid import Grid, Row, column_letter, key
from scorekeeper.files.spreadsheet.headings import (
    OWNED,
    Role,
    entry_headings,
    hand_number,
    read_heading,
)
from scorekeeper.files.spreadsheet.numbers import read_points
from scorekeeper.files.spreadsheet.read.layouts.plain import HAND, Line, Table
from scorekeeper.files.spreadsheet.read.layouts.row_for_each_hand import bids_and_tricks

_MOST_SEATS = 6
_MOST_LINES = 60  # six players' bids, tricks, points and so on


def column_for_each_hand(
    grid: Grid, layouts: Sequence[Callable[[Grid], list[Table]]]
) -> list[Table]:
    """Turned on its side, it is in one of the other ``layouts``."""
    named = _with_names_beside(grid.rows)
    rows = list(_turned(named))
    if rows == named:
        return []
    found = (layout(replace(grid, rows=rows)) for layout in layouts)
    return [each.numbered() for each in next(filter(None, found), [])]


def columns_for_each_hand(grid: Grid) -> list[Table]:
    """A row for each player, with a bid and its tricks side by side for each hand."""
    return [table for each in bids_and_tricks(grid) if (table := _by_hand(each))]


def _with_names_beside(rows: list[Row]) -> list[Row]:
    """A name on a row of its own is for the "Bid" and "Tricks" rows under it."""
    found, name = list[Row](), ""
    for row in rows:
        heading = read_heading(row.at(0))
        is_bare = heading.role in OWNED and not heading.name and not entry_headings(row.cells[1:])
        if is_bare and heading.role is Role.BID and found and len(found[-1].cells) == 1:
            name = found.pop().cells[0]
        name *= is_bare
        found.append(replace(row, cells=(f"{name} {row.at(0)}", *row.cells[1:])) if name else row)
    return found


def _is_a_name_and_scores(row: Row) -> bool:
    is_named = bool(row.at(0)) and hand_number(row.at(0)) is None and not has_date(row.at(0))
    are_scores = len(row.cells) > 3 and None not in map(read_points, row.cells[1:])
    return is_named and are_scores and not read_heading(row.at(0)).role


def _turned(rows: list[Row]) -> Iterator[Row]:
    at, full = 0, [row for row in rows if len(row.filled) > 1]
    is_a_pad = len(full) <= _MOST_SEATS and all(map(_is_a_name_and_scores, full))
    while at < len(rows):
        top, block = rows[at], list[Row]()
        if _numbers_the_hands(top) or _is_labelled_entry(top) or (is_a_pad and top in full):
            block = [top, *takewhile(_is_a_line, rows[at + 1 : at + _MOST_LINES])]
        if len(block) < 3 - is_a_pad:
            yield top
            at += 1
            continue
        for column in range(max(len(row.cells) for row in block)):
            cells = [row.sourced(column) for row in block]
            if any(text for text, _ in cells):
                yield Row.of(top.number, cells, f"column {column_letter(column)}")
        at += len(block)


def _numbers_the_hands(row: Row) -> bool:
    numbers = [number for cell in row.cells[1:] if (number := hand_number(cell)) is not None]
    is_counting = bool(numbers) and numbers == list(range(1, len(numbers) + 1))
    return is_counting and hand_number(row.cells[0]) is None and len(row.filled) <= len(numbers) + 3


def _is_labelled_entry(row: Row) -> bool:
    return len(entry_headings(row.cells[:2])) == 1 and not entry_headings(row.cells[2:])


def _is_a_line(row: Row) -> bool:
    is_headed = any(row.cells[:2]) and read_points(row.filled[0]) is None
    return is_headed and len(row.filled) > 1 and not (read_label(row) or _is_a_new_top(row))


def _is_a_new_top(row: Row) -> bool:
    return _numbers_the_hands(row) and not entry_headings(row.cells[:2]) and len(row.filled) > 2


def _by_hand(table: Table) -> Table | None:
    rows = [row for row in table.body if row.at(0) and len(row.filled) > 1]
    names = [row.at(0) for row in rows]
    said = (table.header[at] for at in table.columns(Role.BID))
    over = [name for head in said if (name := head.heading.name or head.name)]
    is_by_player = 1 < len(set(map(key, names))) == len(names) <= _MOST_SEATS
    if not is_by_player or table.header[0].role or None in map(hand_number, over):
        return None
    if any(hand_number(name) is not None for name in names):
        return None
    count = Counter(head.role for head in table.header)
    lines = []
    for hand, first in enumerate(table.columns(Role.BID)):
        line = Line(table.row, f"column {column_letter(first)}")
        line.add(HAND, (str(hand + 1), None))
        for row, role in ((row, role) for row in rows for role in count if role):
            if count[role] == count[Role.BID]:
                at = table.columns(role)[hand]
                head = replace(table.header[at], text=role.value, name=row.at(0), origin=None)
                line.add(head.meaning(role, row.at(0)), row.sourced(at))
        lines.append(line)
    titles = [row for row in table.titles if None in map(hand_number, row.filled[1:] or [""])]
    return replace(table.with_lines(lines), titles=titles)
