"""A file or a tab for each side of a match, joined into one grid."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

from scorekeeper.files.spreadsheet.grid import Grid, Row
from scorekeeper.files.spreadsheet.headings import Role, entry_headings, hand_number
from scorekeeper.files.spreadsheet.numbers import read_count
from scorekeeper.files.spreadsheet.read.layouts.plain import Table
from scorekeeper.files.spreadsheet.read.layouts.row_for_each_hand import with_loose_tricks
from scorekeeper.files.spreadsheet.read.layouts.row_for_each_side import row_for_each_side
from scorekeeper.files.spreadsheet.read.layouts.tables import find_tables
from scorekeeper.scoring import PRESETS, ScoringError

_DEALT = {rules.table.tricks for rules in PRESETS.values()}
_MOST_SIDES = 6
_MOST_ROWS = 300
_SHARED = (Role.HAND, Role.GAME, Role.DATE, Role.DEALER, Role.STATUS)


@dataclass(frozen=True, slots=True)
class _Half:
    index: int
    name: str
    table: Table
    tricks: list[int]  # in each hand


def join_halves(grids: Sequence[tuple[str, Grid]]) -> Iterator[tuple[tuple[int, ...], Grid]]:
    """Each group of these named grids that makes one match, by their indexes, with its grid."""
    halves = [half for at, (name, grid) in enumerate(grids) if (half := _half(at, name, grid))]
    taken: set[int] = set()
    pairs = sorted(combinations(halves, 2), key=lambda pair: -_share_that_adds_up(pair))
    for group in [*pairs, *[halves] * (2 < len(halves) <= _MOST_SIDES)]:
        indexes = tuple(half.index for half in group)
        # Lone sides that are chosen together belong together, whatever slips they have.
        is_all = len(group) == len(halves) and not any(h.table.columns(Role.BID)[1:] for h in group)
        fits = is_all or _share_that_adds_up(group) > 0.5
        if fits and taken.isdisjoint(indexes) and len({len(half.tricks) for half in group}) == 1:
            taken.update(indexes)
            yield indexes, _joined(group)


def is_one_side(grid: Grid) -> bool:
    half = _half(0, "", grid)
    return half is not None and len(half.table.columns(Role.BID)) == 1


def _half(index: int, name: str, grid: Grid) -> _Half | None:
    if len(grid.rows) > _MOST_ROWS:
        return None
    try:
        tables = find_tables(grid, lambda row, _: 0 < entry_headings(row.cells).count(Role.BID) < 3)
    except ScoringError:
        return None
    if len(tables) != 1:
        return None
    table = with_loose_tricks(tables[0]).numbered()
    bids, tricks = table.columns(Role.BID), table.columns(Role.TRICKS)
    taken = [sum(read_count(row.at(at)) or 0 for at in tricks) for row in _hands(table)]
    half = _Half(index, name, table, taken)
    is_whole = _share_that_adds_up([half]) > 0.5 or (len(bids) > 1 and not tricks)
    return None if is_whole or not taken or _names_each_row(grid) else half


def _names_each_row(grid: Grid) -> bool:
    try:
        return any(len(table.columns(Role.BID)) > 1 for table in row_for_each_side(grid))
    except ScoringError:
        return True


def _hands(table: Table) -> list[Row]:
    rows = [row for row in table.body if any(map(row.at, table.columns(Role.BID)))]
    for at in table.columns(Role.HAND)[:1]:
        rows = [row for row in rows if hand_number(row.at(at)) is not None]
    return rows


def _share_that_adds_up(halves: Sequence[_Half]) -> float:
    sums = Counter(map(sum, zip(*(half.tricks for half in halves), strict=False)))
    # One side alone often takes ten, which is a whole hand only for five players.
    dealt = _DEALT if len(halves) > 2 else {PRESETS["standard"].table.tricks}
    return max(sums[each] for each in dealt) / (sums.total() or 1)


def _side_names(halves: Sequence[_Half]) -> list[str]:
    """What sets each one's name apart: "friday-us" and "friday-them" are Us and Them."""
    parts = [re.findall(r"[^\W_]+|&", half.name) for half in halves]
    shared = set.intersection(*({word.lower() for word in each} for each in parts)) - {
        "&",
        "and",
        "team",
    }
    names = [" ".join(word for word in each if word.lower() not in shared) for each in parts]
    names = [name.title().replace(" And ", " & ") if name.islower() else name for name in names]
    is_clear = all(0 < len(name) <= 40 and not name.isdigit() for name in names)
    return (
        names
        if is_clear and len(set(names)) == len(names)
        else [f"Team {n + 1}" for n in range(len(names))]
    )


def _joined(halves: Sequence[_Half]) -> Grid:
    first = halves[0].table
    header, teams = [], []
    body: list[list[str]] = [[] for _ in halves[0].tricks]
    said = [_names_in(half.table) for half in halves]
    is_named = len({name.lower() for names in said for name in names}) == sum(map(len, said))
    for half, side, names in zip(halves, _side_names(halves), said, strict=True):
        own = " & ".join(names) if is_named and names else side
        teams += [own] * (len(names) > 1 and is_named)
        for at, head in enumerate(half.table.header):
            if head.role in _SHARED and half.table is not first:
                continue
            if head.role in (*_SHARED, Role.NOTES, None):
                header.append(head.role.value if head.role else head.text)
            else:
                name = head.heading.name or head.name
                header.append(f"{name if is_named and name in names else own} {head.role}")
            for cells, row in zip(body, _hands(half.table), strict=True):
                cells.append(row.at(at))
    above = [row.cells for row in (*first.titles, *first.details)]
    listed = [("Teams", *teams)] * (len(teams) == len(halves))
    rows = enumerate([*above, *listed, header, *body], 1)
    return Grid(
        "",
        [
            Row.of(number, [(cell, (number, at)) for at, cell in enumerate(cells)])
            for number, cells in rows
        ],
    )


def _names_in(table: Table) -> list[str]:
    heads = (table.header[at] for at in table.columns(Role.BID))
    names = (head.heading.name or head.name for head in heads)
    return list(dict.fromkeys(name for name in names if name and not name.isdigit()))
