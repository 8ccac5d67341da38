"""Columns headed by a name alone, over scores or over a bid and its tricks in one cell."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from scorekeeper.files.guidance import NOT_READ
from scorekeeper.files.spreadsheet.dates import before_it_became_a_date
from scorekeeper.files.spreadsheet.grid import Grid, Row, Sourced, key, words
from scorekeeper.files.spreadsheet.headings import (
    CHARGES,
    FIGURES,
    SCORES,
    Heading,
    Role,
    read_heading,
)
from scorekeeper.files.spreadsheet.numbers import is_ruled_off, read_count, read_points
from scorekeeper.files.spreadsheet.read.layouts.plain import SMALLEST_SCORE, UNREAD, Head, Table
from scorekeeper.files.spreadsheet.read.layouts.row_for_each_hand import with_scores_under_names
from scorekeeper.files.spreadsheet.read.layouts.tables import find_tables, lists_names
from scorekeeper.files.spreadsheet.roster import usual_side

_PAIR = re.compile(
    r"(.{1,80}?) ?[/\\(:–-] ?([0-9]{1,2}(?: ?\+ ?[0-9]{1,2})*|n|nil)?\)?|(\w{1,3}) ([0-9]{1,2})",
    re.IGNORECASE,
)
_BOTH = re.compile(
    r"(.*?)[ (:-]*\b(?:bids?|b|(tricks|books|made|won|took)) ?[/-] ?[a-z]+\)?", re.IGNORECASE
)
_NOT_A_NAME = re.compile(r"(winner|final|result|diff|difference|lead|margin|gap)\b.*")
_CLOSING = re.compile(r"(grand |final )?(totals?|final|score)")
_TWO_PAIRS = 4


def pad(grid: Grid) -> list[Table]:
    tables = find_tables(grid, _is_over_scores) or _without_a_header(grid)
    return [table for each in tables if (table := _with_scores(_named(each)))]


def bid_and_tricks_in_one_cell(grid: Grid) -> list[Table]:
    return [_in_each_way(_named(each)) for each in find_tables(grid, _is_over_pairs)]


def bids_under_names(grid: Grid) -> list[Table]:
    """ "Ann, Cat, Tricks" or "Us, Score": what stands under a name is its bid."""
    tables = (each.numbered() for each in find_tables(grid, _is_over_bids))
    return [
        each.meaning({at: Heading(Role.BID, each.header[at].text) for at in bids})
        for each in tables
        if len(bids := [at for at in each.columns(None) if _holds_bids(each, at)]) > 1
    ]


def _holds_bids(table: Table, column: int) -> bool:
    is_named = _is_a_name(table.header[column].text)
    return is_named and bool(table.numbers(column)) and not table.holds_scores(column)


def _is_over_bids(row: Row, below: Row) -> bool:
    headings = [read_heading(cell) for cell in row.cells if not cell.isdigit()]
    roles, bare = {each.role for each in headings}, [Heading(r) for r in (Role.TRICKS, *SCORES)]
    follows = sum(not each.role and after in bare for each, after in pairwise(headings))
    # In a league's book, the teams may go by number.
    is_a_book = not roles & {Role.HAND, Role.TRICKS} and roles & {Role.DATE, Role.GAME}
    if follows < 2 or Role.BID in roles or is_a_book:
        return False
    counts = (read_count(below.at(at)) for at in _names(row))
    return any(count is not None and count < SMALLEST_SCORE for count in counts)


def _names(row: Row) -> list[int]:
    """The columns that could be a side's, if the row is a header at all."""
    is_data = any(read_points(cell) is not None or _is_pair(cell) for cell in row.filled)
    if is_data or lists_names(row) or _NOT_A_NAME.fullmatch(words(row.filled[0][:60])):
        return []
    return _name_columns(row.cells)


def _name_columns(cells: Sequence[str]) -> list[int]:
    """ "Bag Ladies" and "Book Club" are names too, where there would not be two sides without."""
    plain = [at for at, cell in enumerate(cells) if _is_a_name(cell)]
    taken = {"", *(key(cells[at]) for at in plain)}
    odd = [
        at
        for at, each in enumerate(map(read_heading, cells if len(plain) < 2 else ()))
        if each.role in (Role.TRICKS, Role.BAGS, Role.TOTAL) and at not in plain
        if key(each.name) not in taken and usual_side(each.name) is None and not each.name.isdigit()
    ]
    are_totals = sum(read_heading(cells[at]).role is Role.TOTAL for at in odd) > 1
    return sorted(plain + odd) if len(plain + odd) == 2 and not are_totals else plain


def _named(table: Table) -> Table:
    names = _name_columns([head.text for head in table.header])
    odd = (at for at in names if not _is_a_name(table.header[at].text))
    return table.meaning(dict.fromkeys(odd, UNREAD)).numbered()


def _heads_a_side(head: Head) -> bool:
    return head.meant is UNREAD or (not head.meant and _is_a_name(head.text))


def _is_a_name(cell: str) -> bool:
    if is_ruled_off(cell) or cell == NOT_READ or _NOT_A_NAME.fullmatch(words(cell[:60])):
        return False
    return read_heading(cell).role is None or bool(_BOTH.fullmatch(cell[:100]))


def _is_over_scores(row: Row, below: Row) -> bool:
    names = _names(row)
    scored = [at for at, cell in enumerate(row.cells) if read_heading(cell).role in FIGURES]
    numbers = [at for at in names + scored if read_points(below.at(at)) is not None]
    return (
        bool(names and numbers) and len(names + scored) > 1 and len(below.cells) <= len(row.cells)
    )


def _without_a_header(grid: Grid) -> list[Table]:
    """Numbers and nothing else, as in a note."""
    first = grid.rows[0]
    if len(first.cells) < 2 or any(read_points(cell) is None for cell in first.cells[1:]):
        return []
    table = Table(first.number, [Head("", "", (0, at)) for at in range(len(first.cells))])
    return [replace(table, body=grid.rows)]


def _with_scores(table: Table) -> Table | None:
    meant, small = dict[int, Heading](), 0
    has_headings = any(head.text for head in table.header)
    # Games that stand side by side have a gap between them.
    has_gaps = not all(head.text for head in table.header[1:])
    for at in table.columns(None):
        name, numbers = table.header[at].text, table.numbers(at)
        if has_headings and not _heads_a_side(table.header[at]):
            continue
        if len(numbers) * 2 < len(table.cells(at)):
            if len(meant) < 2:
                return None  # a list of something else
        elif numbers:
            is_again = not has_gaps and any(key(name) == key(each.name) for each in meant.values())
            meant[at] = Heading(Role.TOTAL if is_again else Role.POINTS, name)
            small += max(map(abs, numbers)) < SMALLEST_SCORE
    scored = table.meaning(meant)
    large = len(scored.columns(Role.POINTS, Role.TOTAL)) - small
    if large + small < 2 or small > (large == 1) or table.columns(*CHARGES):
        return None
    return scored


def _split(text: str, month_first: bool) -> tuple[str, str] | None:
    typed = before_it_became_a_date(text, month_first=month_first) or text
    found = _PAIR.fullmatch(typed)
    return (found[1] or found[3], found[2] or found[4] or "") if found else None


def _is_pair(text: str) -> bool:
    pair = _split(text, True)
    if pair is None or not pair[1]:
        return False
    # "Team 1" and "T-1" are names, and "61-60" is a score.
    bid = read_count(pair[0])
    return bid < SMALLEST_SCORE if bid is not None else "/" in text or "(" in text


def _is_over_pairs(row: Row, below: Row) -> bool:
    cells = [below.at(at) for at in _names(row)]
    # One of the two may be a slip.
    may_slip = len(cells) == 2 and all(cell[:1].isdigit() for cell in cells)
    return sum(map(_is_pair, cells)) + may_slip > 1


def _in_each_way(table: Table) -> Table:
    paired = {
        at
        for at, head in enumerate(table.header)
        if _heads_a_side(head) and any(map(_is_pair, table.cells(at)))
    }
    texts = (text for at in paired for text in table.cells(at))
    has_dates = any(before_it_became_a_date(text) for text in texts)
    said = (_BOTH.fullmatch(table.header[at].text) for at in paired)
    order = -1 if any(each and each[2] for each in said) else 1
    every = {
        f"The {'bid' if bid_first else 'tricks'} first"
        + ("" if month_first else ", with dates that began with the day"): _unpaired(
            table, paired, bid_first, month_first
        )
        for bid_first in (True, False)[::order]
        for month_first in (True, False)[: 1 + has_dates]
    }
    # Two wrongs can make the same reading.
    firsts = {tuple(every[label].body): label for label in reversed(every)}
    ways = {label: each for label, each in every.items() if label in firsts.values()}
    if has_dates:
        for each in ways.values():
            each.remarks = [
                "A spreadsheet program turned cells such as 6/7 into dates. They were turned back."
            ]
    return replace(next(iter(ways.values())), ways=ways)


def _is_closing(row: Row, paired: set[int]) -> bool:
    are_scores = len(row.filled) == len(paired) + 1 and all(
        read_points(row.at(at)) is not None for at in paired
    )
    return are_scores and bool(_CLOSING.fullmatch(words(row.filled[0][:60])))


def _unpaired(table: Table, paired: set[int], bid_first: bool, month_first: bool) -> Table:
    header: list[Head] = []
    # A closing row has each side's total under its name. Partners have none of their own.
    may_close = len(paired) < _TWO_PAIRS and not table.columns(*SCORES)
    closing = {row for row in table.body if may_close and _is_closing(row, paired)}
    roles = (Role.BID, Role.TRICKS, Role.TOTAL)[: 2 + bool(closing)]
    for at, head in enumerate(table.header):
        name = both[1] if (both := _BOTH.fullmatch(head.text[:100])) else head.text
        header += [head.meaning(role, name) for role in roles] if at in paired else [head]

    def cells(row: Row, at: int) -> list[Sourced]:
        if at not in paired:
            return [row.sourced(at)]
        pair = _split(row.at(at), month_first) if len(row.filled) > 1 else None
        parts = pair[:: 1 if bid_first else -1] if pair else (row.at(at), "")
        written = ("", "", row.at(at)) if row in closing else (*parts, "")
        return [(part, row.origin(at)) for part in written[: len(roles)]]

    body = []
    for row in table.body:
        width = max(len(row.cells), len(table.header))
        body.append(
            Row.of(row.number, [c for at in range(width) for c in cells(row, at)], row.called)
        )
    return with_scores_under_names(replace(table, header=header, body=body))
