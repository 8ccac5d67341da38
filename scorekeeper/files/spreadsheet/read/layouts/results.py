"""A league's book: a row for each match, with who played and the final scores."""

import re
from dataclasses import dataclass, replace

from scorekeeper.files.spreadsheet.dates import has_date
from scorekeeper.files.spreadsheet.details import WON_BY, Label
from scorekeeper.files.spreadsheet.grid import Grid, Row, Sourced, key, quoted, words
from scorekeeper.files.spreadsheet.headings import Heading, Role, read_heading
from scorekeeper.files.spreadsheet.numbers import is_blank, read_points
from scorekeeper.files.spreadsheet.read.layouts.plain import Fault, Head, Line, Scores, Table
from scorekeeper.files.spreadsheet.read.layouts.tables import find_tables, require_few_matches
from scorekeeper.files.spreadsheet.roster import partners_in

_WHO = (
    r"(?:team|side|pair|partner(?:ship)?|couple|player|name|home|away|visit(?:or|ing)|opponent)s?"
)
_OUTCOME = r"(?:winn|los)(?:er|ing)s?"
_SIDE = re.compile(rf"(?:(?:{_WHO}|{_OUTCOME}|us|them|we|they|[tp](?=[0-9])|[a-f]\b|[1-6]) ?)+")
_SCORE = re.compile(r".*(?:score|points|pts|total).*|final|result|for|against|pf|pa")
_FILLER = re.compile("score|points|pts|total|final|team|side|pair|player|name| ")
_BOTH = re.compile(r"(-?[0-9]+) ?(?:[-–—:/]|to|vs?) ?(-?[0-9]+)")
_PLACES = ("place", "venue", "location", "where", "host")
_DATE = Head("", meant=Heading(Role.DATE))


@dataclass(frozen=True, slots=True)
class _Columns:
    sides: list[list[int]]  # each side's name, or its players'
    scores: list[int]  # one for each side, or one for both, or none
    winner: int | None


def results(grid: Grid) -> list[Table]:
    tables: list[Table] = []
    for book in find_tables(grid, is_results_header):
        columns = _columns([head.text for head in book.header], _first_full(book))
        date: Sourced = ("", None)
        skipped = []
        for row in book.body:
            dated = [row.sourced(at) for at in book.columns(Role.DATE) if row.at(at)]
            is_a_date = len(row.filled) == 1 and has_date(row.filled[0])
            date = (row.filled[0], None) if is_a_date else next(iter(dated), date)
            if columns and _is_a_result(row, columns):
                tables.append(_table(book, columns, row, date, is_first=not tables))
                require_few_matches(len(tables))
            elif not is_a_date:
                said = quoted(" ".join(row.filled))
                skipped.append(f"Row {row.number} has no result, and was not read: {said}.")
        if tables:
            tables[-1].remarks = [*tables[-1].remarks, *skipped]
    return tables


def is_results_header(row: Row, below: Row) -> bool:
    columns = _columns(list(row.cells), below)
    if columns is None:
        return False
    if len(columns.scores) == 1 and read_points(below.at(columns.scores[0])) is not None:
        return False
    names = [below.at(side[0]) for side in columns.sides]
    return any(name and read_points(name) is None for name in names)


def _first_full(book: Table) -> Row:
    return max(book.body[:3], key=lambda row: len(row.filled), default=Row(0, ()))


def _named_otherwise(headings: list[str], below: Row) -> list[int]:
    """Whatever their headings, columns of text beside as many that say only "Score"."""
    read = [read_heading(text) for text in headings]
    scores = [each for each in read if each.role in (Role.POINTS, Role.TOTAL) and not each.name]
    cells = {at: below.at(at) for at, each in enumerate(read) if not each.role and headings[at]}
    texts = [at for at, text in cells.items() if text and read_points(text) is None]
    is_by_hand = any(each.role in (Role.HAND, Role.BID) for each in read)
    return texts if len(texts) == len(scores) and not is_by_hand else []


def _columns(headings: list[str], below: Row) -> _Columns | None:
    said = [words(text[:60]) for text in headings]
    names = [at for at, text in enumerate(said) if not text.isdigit() and _SIDE.fullmatch(text)]
    names = names or _named_otherwise(headings, below)
    if len(names) < 2 or {"bid", "bids"} & {*said} or {"score", "total"} <= {*said}:
        return None
    scores = [at for at, text in enumerate(said) if _SCORE.fullmatch(text)]
    scores = [at for at in scores if said[at] != "result" or len(scores) == 1]
    winner = next((at for at in names if said[at].startswith("winn")), None)
    if winner is not None and not any(said[at].startswith("los") for at in names):
        names.remove(winner)
    count = max(len(scores), 2)
    if not names or len(names) % count or (not scores and winner is None):
        return None
    size = len(names) // count
    sides = [names[at : at + size] for at in range(0, len(names), size)]
    # "Away score" may come before "Home score".
    tags = {_FILLER.sub("", said[at])[:3]: at for at in scores}
    wanted = [_FILLER.sub("", said[side[0]])[:3] for side in sides]
    if sorted(tags) == sorted(wanted):
        scores = [tags[tag] for tag in wanted]
    return _Columns(sides, scores, winner)


def _is_a_result(row: Row, columns: _Columns) -> bool:
    """A fixture that is still to be played is not, and nor is a bye or a row of sums."""
    given = columns.scores + [at for at in [columns.winner] if at is not None]
    named = [side for side in columns.sides if any(map(row.at, side))]
    is_bye = any(words(row.at(side[0])) == "bye" for side in named)
    is_played = any(not is_blank(row.at(at)) for at in given)
    return is_played and not is_bye and bool(named) and (len(named) > 1 or bool(columns.scores))


def _scores(row: Row, columns: _Columns) -> list[Sourced]:
    cells = [row.sourced(at) for at in columns.scores]
    if columns.winner is not None and not any(text for text, _ in cells):
        return [("0", None)] * len(columns.sides)
    if len(cells) > 1:
        return cells
    both = _BOTH.fullmatch(cells[0][0])
    parts = list(both.groups()) if both else [cells[0][0], ""]
    if both and columns.winner in columns.sides[0]:
        parts.sort(key=int, reverse=True)
    return [(part, cells[0][1]) for part in parts]


def _table(book: Table, columns: _Columns, row: Row, date: Sourced, *, is_first: bool) -> Table:
    names = [" & ".join(filter(None, map(row.at, side))) for side in columns.sides]
    line, details, faults = Line(row.number), list(book.details), []
    is_unclear = not all(names) or len(set(map(key, names))) < len(names)
    if is_unclear:
        cells = [(at, book.header[at].text) for side in columns.sides for at in side]
        faults.append(Fault("each side needs a name of its own.", row, cells))
        names = [f"Side {side + 1}" for side in range(len(names))]
    scores = _scores(row, columns)
    for side, (name, cell) in enumerate(zip(names, scores, strict=True)):
        at = (
            columns.scores[side % len(columns.scores)] if columns.scores else columns.sides[side][0]
        )
        line.add(book.header[at].meaning(Role.TOTAL, name), cell)
    line.add(next((book.header[at] for at in book.columns(Role.DATE)), _DATE), date)
    used = {columns.winner, *columns.scores, *(at for side in columns.sides for at in side)}
    for at, head in enumerate(book.header):
        if words(head.text) in _PLACES:
            details.append(Row(row.number, (Label.PLACE.value, row.at(at)), ()))
        elif head.role is Role.NOTES:
            line.add(head, row.sourced(at))
        elif is_first and at not in used and head.role not in (Role.DATE, Role.GAME, Role.HAND):
            line.add(head.meaning(None), row.sourced(at))
    if columns.winner is not None and row.at(columns.winner) and not is_unclear:
        won = _winner(book, columns, row, names)
        if won is None:
            cause = f"the winner, {quoted(row.at(columns.winner))}, is not one of the sides."
            faults.append(Fault(cause, row, [(columns.winner, book.header[columns.winner].text)]))
        elif not _is_ahead(won, scores):
            details.append(Row(row.number, (Label.ENDED.value, f"{WON_BY} {names[won]}"), ()))
    table = replace(book.with_lines([line]), row=row.number, details=details)
    return replace(table, scores=Scores.RESULTS, faults={row.number: faults})


def _winner(book: Table, columns: _Columns, row: Row, names: list[str]) -> int | None:
    said = row.at(columns.winner or 0)
    for side, (own, name) in enumerate(zip(columns.sides, names, strict=True)):
        heading = words(book.header[own[0]].text)
        is_named = set(map(key, partners_in(said))) <= set(map(key, partners_in(name)))
        if columns.winner in own or is_named or words(said) in (heading, *heading.split()[-1:]):
            return side
    return None


def _is_ahead(side: int, scores: list[Sourced]) -> bool:
    points = [read_points(text) or 0 for text, _ in scores]
    return all(points[side] > each for other, each in enumerate(points) if other != side)
