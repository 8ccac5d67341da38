"""A row for each hand, under headings that say what each column is."""

from collections import Counter

from scorekeeper.files.guidance import NOT_READ
from scorekeeper.files.spreadsheet.grid import Grid, Row, key
from scorekeeper.files.spreadsheet.headings import (
    CHARGES,
    SCORES,
    Heading,
    Role,
    entry_headings,
    read_heading,
    read_loose_tricks,
)
from scorekeeper.files.spreadsheet.numbers import read_count
from scorekeeper.files.spreadsheet.read.layouts.plain import Table
from scorekeeper.files.spreadsheet.read.layouts.results import is_results_header
from scorekeeper.files.spreadsheet.read.layouts.tables import find_tables, lists_names
from scorekeeper.files.spreadsheet.roster import partners_in, usual_side
from scorekeeper.scoring.rules.declaring import MOST_TRICKS


def bids_and_tricks(grid: Grid) -> list[Table]:
    tables = find_tables(grid, _has_bids, names_below=True)
    return [with_scores_under_names(with_loose_tricks(each)) for each in tables]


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
    found = {at: heading for at, heading in loose.items() if heading and table.numbers(at)}
    counts = [each for at in found for each in table.numbers(at)]
    are_tricks = sum(0 <= each <= MOST_TRICKS for each in counts) * 2 > len(counts)
    role = Role.TRICKS if are_tricks else Role.POINTS
    return table.meaning({at: Heading(role, heading.name) for at, heading in found.items()})


def with_scores_under_names(table: Table) -> Table:
    """Beside bids and tricks, a side's name alone can head its scores."""
    if table.columns(*SCORES) or not table.columns(Role.TRICKS):
        return table
    bidders = [table.header[at] for at in table.columns(Role.BID)]
    known = {key(head.heading.name or head.name) for head in bidders}
    heads = (
        (at, head.text)
        for at, head in enumerate(table.header)
        if not head.role or (head.heading.name and key(head.text) in known)  # "Bag Ladies"
    )
    names = {
        at: text for at, text in heads if text not in ("", NOT_READ) and table.holds_scores(at)
    }
    are_known = all(key(name) in known or partners_in(name)[1:] for name in names.values())
    are_usual = None not in map(usual_side, names.values())
    if len(names) < 2 or not (are_known or are_usual or len(bidders) == 2 * len(names)):
        return table
    # Beside players' columns they go by their order, and the sides keep their players' names.
    is_named = are_known or len(bidders) == len(names)
    return table.meaning({at: Heading(Role.POINTS, names[at] * is_named) for at in names})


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
