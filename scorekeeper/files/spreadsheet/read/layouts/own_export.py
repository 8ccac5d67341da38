"""One of our own sheets, after someone has moved its columns or filled in one of their own."""

from dataclasses import replace

from scorekeeper.files.spreadsheet.details import Label
from scorekeeper.files.spreadsheet.grid import FORMAT, Grid, Row, key
from scorekeeper.files.spreadsheet.headings import Role, hand_number, read_heading
from scorekeeper.files.spreadsheet.read.layouts.plain import Table
from scorekeeper.files.spreadsheet.read.layouts.row_for_each_hand import bids_and_tricks

_ROLES = list(Role)  # in the order that exports have them
_LABELS = {label.value for label in Label}


def with_moved_columns(grid: Grid) -> list[Table]:
    """The details under the hands moved with the columns, and are put back in their order."""
    return _read(grid, is_moved=True)


def with_added_columns(grid: Grid) -> list[Table]:
    return _read(grid, is_moved=False)


def _read(grid: Grid, *, is_moved: bool) -> list[Table]:
    marks = [row for row in grid.rows if FORMAT in row.cells and Label.FORMAT.value in row.cells]
    header = next((row for row in grid.rows if "Hand" in row.cells), None)
    if len(marks) != 1 or header is None:
        return []
    label, value = marks[0].cells.index(Label.FORMAT.value), marks[0].cells.index(FORMAT)
    below = [row for row in grid.rows if row.number > header.number]
    details = [row for row in below if row.at(label) in _LABELS]
    theirs = _added(header, details, label) - {label, value}
    players = next((row for row in details if row.at(label) == Label.PLAYERS.value), Row(0, ()))
    names = [
        at for at, name in enumerate(players.cells) if name and at not in {label, value, *theirs}
    ]
    order = [label, value, *(_in_seat_order(header, players, value, names) if is_moved else names)]
    if not theirs and order == list(range(len(order))):
        return []
    hand, rows = header.cells.index("Hand"), [*grid.rows[: -len(below)]]
    for row in below:
        if row.at(label) in _LABELS:
            kept = order + [at for at in range(len(row.cells)) if at not in {*order, *theirs}]
            rows.append(Row.of(row.number, [row.sourced(at) for at in kept]))
        else:
            is_a_hand = hand_number(row.at(hand)) is not None
            rows.append(row if is_a_hand else _without(row, theirs))
    return bids_and_tricks(replace(grid, rows=[row for row in rows if row.cells]))


def _added(header: Row, details: list[Row], label: int) -> set[int]:
    """Columns that we would not head so, or that go on beside rows where we write one cell."""
    short = [row for row in details if row.at(label) not in ("Players", "Teams", "Rule")]
    filled = {at for row in short for at, cell in enumerate(row.cells) if cell}
    ours = (*_ROLES[: _ROLES.index(Role.HAND) + 1], Role.DEALER, Role.STATUS)
    return filled | {
        at for at, cell in enumerate(header.cells) if cell and read_heading(cell).role not in ours
    }


def _in_seat_order(header: Row, players: Row, first: int, columns: list[int]) -> list[int]:
    """The names were written under seat 1's columns, then seat 2's: each leads to the next."""
    headings = {at: read_heading(header.at(at)) for at in columns}
    left = sorted(
        columns,
        key=lambda at: (key(headings[at].name), _ROLES.index(headings[at].role or Role.NOTES)),
    )
    order = [first]
    for at in order:
        own = [each for each in left if key(headings[each].name) == key(players.at(at))]
        order += own
        left = [each for each in left if each not in own]
    return order[1:] + left


def _without(row: Row, columns: set[int]) -> Row:
    cells = [("", None) if at in columns else row.sourced(at) for at in range(len(row.cells))]
    return Row.of(row.number, cells)
