"""Finding the tables of hands in a grid: a header, with the rows that belong to it."""

import re
from collections.abc import Callable

from scorekeeper.files import limits
from scorekeeper.files.spreadsheet.dates import has_date
from scorekeeper.files.spreadsheet.details import Label, read_label
from scorekeeper.files.spreadsheet.grid import Grid, Row, key, row_error, words
from scorekeeper.files.spreadsheet.headings import ENTRIES, FIGURES, Heading, Role, read_heading
from scorekeeper.files.spreadsheet.numbers import is_ruled_off, read_count
from scorekeeper.files.spreadsheet.read.layouts.plain import Head, Table
from scorekeeper.scoring import MalformedError

_WHEN = re.compile(r".*\b(date|day|night|evening|when|week)\b.*")
_DATES_TRIED = 10

Header = list[Head]
# Of a row, given the next one that could be a hand.
HeaderTest = Callable[[Row, Row], bool]


def find_tables(grid: Grid, is_header: HeaderTest, *, names_below: bool = False) -> list[Table]:
    tables: list[Table] = []
    pending: list[Row] = []  # since the last header
    rows = iter(enumerate(zip(grid.rows, _next_full_rows(grid.rows), strict=True)))
    for at, (row, next_full) in rows:
        below = grid.rows[at + 1] if at + 1 < len(grid.rows) else None
        if names_below and below and (header := _names_below(row, below)):
            next(rows)
        elif read_count(row.filled[0]) is None and is_header(row, next_full):
            header = _names_above(pending[-1], row) if pending else None
            if header:
                pending.pop()
            header = header or [Head.at(row, column) for column in range(len(row.cells))]
        else:
            pending.append(row)
            continue
        table = Table(row.number, header)
        if tables and _continues_table(tables[-1], table, below):
            continue
        _assign_rows(pending, tables, table)
        tables, pending = [*tables, table], []
        require_few_matches(len(tables))
    if tables:
        _assign_rows(pending, tables, None)
    return [_with_its_dates(table) for table in tables]


def require_few_matches(count: int) -> None:
    if count > limits.MATCHES:
        raise MalformedError(
            f"a spreadsheet can hold at most {limits.MATCHES} matches. Split it up by season."
        )


def lists_names(row: Row) -> bool:
    labelled = read_label(row)
    return bool(labelled and labelled[0] in (Label.PLAYERS, Label.TEAMS))


def _with_its_dates(table: Table) -> Table:
    """ "Night" heads the dates only if dates are under it."""
    for at in () if table.columns(Role.DATE) else table.columns(None):
        if _WHEN.fullmatch(words(table.header[at].text[:40])):
            cells = table.cells(at)[:_DATES_TRIED]
            if sum(map(has_date, cells)) * 2 > len(cells):
                return table.meaning({at: Heading(Role.DATE)})
    return table


def _next_full_rows(rows: list[Row]) -> list[Row]:
    following, found = Row(0, ()), []
    for row in reversed(rows):
        found.append(following)
        if len(filled := row.filled) > 1 and not all(map(is_ruled_off, filled)):
            following = row
    return found[::-1]


def _names_above(above: Row, row: Row) -> Header | None:
    """Names in one row, over "Bid" and "Tricks" in the next."""
    headings = [read_heading(cell) for cell in row.cells]
    roles = ENTRIES if any(each.role in ENTRIES for each in headings) else FIGURES
    bare = [at for at, each in enumerate(headings) if each.role in roles and not each.name]
    start = next((at for at, each in enumerate(headings) if each.name.isdigit()), len(headings))
    names = [name for name in above.cells[min(start, bare[0]) :] if name] if bare else []
    if len(names) < 2 or _has_numbers(above) or (read_label(above) and above.at(0) and not bare[0]):
        return None
    width = max(len(row.cells), len(above.cells))
    header, name = [], ""
    for at in range(width):
        # "Bid 2" goes with the "Bid 1" before it.
        name = above.at(at) or (name if read_heading(row.at(at)).name.isdigit() else "")
        header.append(Head(row.at(at), name, row.origin(at)) if row.at(at) else Head.at(above, at))
    return header


def _names_below(row: Row, below: Row) -> Header | None:
    """ "Bids" and "Tricks" in one row, each over all of the names in the next."""
    if _has_numbers(row) or _has_numbers(below) or len(below.filled) < 4:
        return None
    headings = [read_heading(cell) for cell in row.cells]
    bare = {each.role for each in headings if not each.name}
    names = [key(name) for name in below.filled]
    if not bare >= set(ENTRIES) or len(set(names)) == len(names) or read_label(row):
        return None
    header, heading = [], ""
    for at in range(max(len(row.cells), len(below.cells))):
        heading, name = row.at(at) or heading, below.at(at)
        stands_alone = not name or (not row.at(at) and read_heading(name).role is not None)
        alone = Head.at(row if row.at(at) else below, at)
        header.append(alone if stands_alone else Head(heading, name, below.origin(at)))
    return header


def _has_numbers(row: Row) -> bool:
    return any(read_count(cell) is not None for cell in row.cells)


def _continues_table(table: Table, again: Table, below: Row | None) -> bool:
    """The same header at the top of a new page, with the hands' numbers running on."""
    if again.header != table.header or below is None:
        return False
    roles = [head.role for head in table.header]
    return Role.HAND in roles and (read_count(below.at(roles.index(Role.HAND))) or 0) > 1


def _assign_rows(rows: list[Row], tables: list[Table], following: Table | None) -> None:
    """Rows between two tables go with the later one if the first table's came before it."""
    end = len(rows) if tables else 0
    if following and tables and (tables[0].titles or _details_lead(tables[0])):
        while end and (read_label(rows[end - 1]) or _is_title(rows[end - 1])):
            end -= 1
    leading = _dates_over_hands(tables[-1].details if tables else [], rows[:end])
    for row in rows[:end]:
        is_detail = read_label(row) and row.number not in leading
        (tables[-1].details if is_detail else tables[-1].body).append(row)
    if following:
        for row in rows[end:]:
            (following.details if read_label(row) else following.titles).append(row)
    for table in filter(None, [*tables[-1:], following]):
        if len(table.titles) + len(table.details) > limits.DETAIL_ROWS:
            cause = f"a table can have at most {limits.DETAIL_ROWS} rows of titles and details."
            raise row_error(table.row, cause)


def _dates_over_hands(above: list[Row], rows: list[Row]) -> set[int]:
    """Several date rows are each for the hands below, unless the last has none below it."""
    labels = ((row, read_label(row)) for row in [*above, *rows])
    dated = {row.number for row, said in labels if said and said[0] is Label.DATE}
    hands = (row for row in rows if len(row.filled) >= 4 and _has_numbers(row))
    last_hand = max((row.number for row in hands if not read_label(row)), default=0)
    return dated if len(dated) > 1 and max(dated) < last_hand else set()


def _details_lead(table: Table) -> bool:
    return any(row.number < table.row for row in table.details)


def _is_title(row: Row) -> bool:
    return len(row.filled) == 1 and not _has_numbers(row)
