"""Finding the layout that a tab is in, and the tabs that hold a file's matches."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import IntEnum

from scorekeeper.files.budget import OverBudgetError
from scorekeeper.files.spreadsheet.grid import Grid
from scorekeeper.files.spreadsheet.headings import Role
from scorekeeper.files.spreadsheet.read.layouts.known import LAYOUTS, Layout
from scorekeeper.files.spreadsheet.read.layouts.plain import Table
from scorekeeper.files.spreadsheet.read.layouts.row_for_each_hand import bids_and_tricks
from scorekeeper.files.spreadsheet.read.match.matches import Attempt
from scorekeeper.files.spreadsheet.read.tables import Context, read_table
from scorekeeper.scoring import ScoringError


class Detail(IntEnum):
    """Beside a table with more detail, one with less is a summary of it and not another match."""

    RESULTS = 0
    SCORES = 1
    BIDS = 2


@dataclass(frozen=True)
class Tab:
    grid: Grid
    layout: Layout | None = None
    tables: Sequence[Table] = ()
    attempts: list[Attempt] = field(default_factory=list)
    error: str | None = None

    @property
    def detail(self) -> Detail:
        if self.layout is bids_and_tricks or any(each.columns(Role.BID) for each in self.tables):
            return Detail.BIDS
        has_hands = any(each.found.match.hands or each.found.slips for each in self.attempts)
        return Detail(has_hands and not any(table.scores for table in self.tables))

    @property
    def faults(self) -> tuple[int, int, int]:
        """The gravest first: headers that were refused, slips, and figures that differ."""
        return (
            bool(self.error) + sum(each.is_refused for each in self.attempts),
            sum(len(each.found.slips) for each in self.attempts),
            sum(each.misses for each in self.attempts),
        )

    @property
    def is_hopeless(self) -> bool:
        return all(each.found.slips for each in self.attempts)


def read_tab(context: Context) -> Tab:
    """In the first layout that finds anything, unless another reads the same with fewer faults."""
    best, spent = None, context.budget.this_file
    for tab in _in_each_layout(context):
        is_better = best and tab.attempts and tab.detail >= best.detail and tab.faults < best.faults
        if best is None or is_better:
            best, spent = tab, context.budget.this_file
        if not any(best.faults):
            break
    context.budget.this_file = spent
    return best or Tab(context.grid)


def _in_each_layout(context: Context) -> Iterator[Tab]:
    grid, before = context.grid, context.budget.this_file
    for layout in LAYOUTS if grid.rows else ():
        context.budget.this_file = before.copy()
        try:
            if tables := layout(grid):
                yield Tab(grid, layout, tables, [a for t in tables for a in read_table(t, context)])
        except OverBudgetError:
            raise
        except ScoringError as error:
            yield Tab(grid, layout, error=error.cause)


def tabs_with_matches(tabs: Sequence[Tab]) -> list[Tab]:
    """A tab of averages can look like a scoresheet in which everything is wrong."""
    found = [tab for tab in tabs if tab.attempts or tab.error]
    sure = {tab.layout for tab in found if tab.layout is bids_and_tricks or not tab.is_hopeless}
    found = [tab for tab in found if tab.layout in sure] or found
    most = max((tab.detail for tab in found), default=Detail.BIDS)
    return [tab for tab in found if tab.detail == most]


def sample_of(tab: Tab, rows: int) -> list[Table]:
    return [replace(table, body=table.body[:rows]) for table in tab.tables[:3]]
