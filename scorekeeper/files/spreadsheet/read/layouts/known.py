"""The layouts, in the order that they are tried."""

from collections.abc import Callable
from functools import partial

from scorekeeper.files.spreadsheet.grid import Grid
from scorekeeper.files.spreadsheet.read.layouts.across import (
    column_for_each_hand,
    columns_for_each_hand,
)
from scorekeeper.files.spreadsheet.read.layouts.names_alone import (
    bid_and_tricks_in_one_cell,
    bids_under_names,
    pad,
)
from scorekeeper.files.spreadsheet.read.layouts.own_export import (
    with_added_columns,
    with_moved_columns,
)
from scorekeeper.files.spreadsheet.read.layouts.plain import Table
from scorekeeper.files.spreadsheet.read.layouts.results import results
from scorekeeper.files.spreadsheet.read.layouts.row_for_each_hand import (
    bids_and_tricks,
    scores_alone,
    two_bids,
)
from scorekeeper.files.spreadsheet.read.layouts.row_for_each_side import row_for_each_side

Layout = Callable[[Grid], list[Table]]

_UPRIGHT = (bids_and_tricks, two_bids, bid_and_tricks_in_one_cell, bids_under_names, scores_alone)

LAYOUTS: tuple[Layout, ...] = (
    with_moved_columns,
    with_added_columns,
    *_UPRIGHT,
    columns_for_each_hand,
    results,
    row_for_each_side,
    partial(column_for_each_hand, layouts=(*_UPRIGHT, pad)),
    pad,
)
