"""A league's book: a row for each match, with who played and the final scores."""

import re
from dataclasses import dataclass, replace

from scorekeeper.files.spreadsheet.dates import has_date
from scorekeeper.files.spreadsheet.details import VERSUS, WON_BY, Label
from scorekeeper.files.spreadsheet.grid import Grid, Row, Sourced, key, quoted, words
from scorekeeper.files.spreadsheet.headings import Heading, Role, read_heading
from scorekeeper.files.spreadsheet.numbers import is_blank, read_points
from scorekeeper.files.spreadsheet.read.layouts.plain import (
    SMALLEST_SCORE,
    Fault,
    Head,
    Line,
    Scores,
    Table,
)
from scorekeeper.files.spreadsheet.read.layouts.tables import find_tables, require_few_matches
from scorekeeper.files.spreadsheet.roster import partners_in

_WHO = (
    r"(?:team|side|pair|partner(?:ship)?|couple|player|name|home|away|visit(?:or|ing)|opponent)s?"
)
_OUTCOME = r"(?:winn|los)(?:er|ing)s?"
_SIDE = re.compile(
    rf"(?:(?:{_WHO}|{_OUTCOME}|us|them|we|they|one|two|[tp](?=[0-9])|[a-f]\b|[1-6]) ?)+"
)
_SCORE = re.compile(
    r"(?!.*(?:diff|margin|keeper|scorer)).*(?:score|points|pts|total).*"
    r"|final|result|for|against|pf|pa"
)
_FILLER = re.compile("score|points|pts|total|final|team|side|pair|player|name| ")
_BOTH = re.compile(r"(-?[0-9]+) ?(?:[-–—:/]|to|vs?) ?(-?[0-9]+)", re.IGNORECASE)
_PLACES = ("place", "venue", "location", "where", "host")
_DATE = Head("", meant=Heading(Role.DATE))


@dataclass(frozen=True, slots=True)
class _Columns:
    sides: list[list[int]]  # each side's name, or its players'
    scores: list[int]  # one for each side, or one for both, or none
    winner: int | None

    def names(self, row: Row) -> list[str]:
        if self.sides[0] == self.sides[1]:
            return [*VERSUS.split(row.at(self.sides[0][0]), maxsplit=1), ""][:2]
        return [" & ".join(filter(None, map(row.at, side))) for side in self.sides]


def results(grid: Grid) -> list[Table]:
    tables: list[Table] = []
    for book in map(Table.at_full_width, find_tables(grid, is_results_header)):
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


def _heads_a_side(said: str) -> bool:
    return not said.isdigit() and bool(_SIDE.fullmatch(said))


def _is_text(cell: str) -> bool:
    return any(map(str.isalpha, cell[:60])) and not has_date(cell) and not _BOTH.fullmatch(cell)


def _named_otherwise(headings: list[str], below: Row, scores: list[int]) -> list[int]:
    """Whatever their headings: a pair for each score, or text beside each that says "Score"."""
    read = [read_heading(text) for text in headings]
    if any(each.role is Role.BID for each in read):
        return []
    texts = [at for at, text in enumerate(headings) if text and _is_text(below.at(at))]
    texts = [at for at in texts if read[at].role is not Role.NOTES]
    if both := [at for at in texts if VERSUS.search(below.at(at))]:
        return both[:1] * 2
    pairs = [at for at in texts if len(partners_in(below.at(at))) > 1]
    others = [at for at in texts if not read[at].role]
    # "Red team" goes with "Red score".
    owners = [words(read[at].name) for at in scores]
    owned = [at for at in others if set(owners) & set(words(headings[at]).split())]
    fitting = (
        each for each in (pairs, owned, others * (not any(owners))) if len(each) == len(scores)
    )
    return [] if any(each.role is Role.HAND for each in read) else next(fitting, [])


def _score_columns(said: list[str], below: Row) -> list[int]:
    scores = [at for at, text in enumerate(said) if _SCORE.fullmatch(text)]
    for word in ("result", "total"):  # beside the scores, these are something else
        others = [at for at in scores if not said[at].startswith(word)]
        scores = others if len(others) > (word == "total") else scores
    # Under no heading, or under one that only names the side.
    large = [
        at
        for at in range(len(said))
        if abs(read_points(below.at(at)) or 0) >= SMALLEST_SCORE
        and (not said[at] or _heads_a_side(said[at]))
    ]
    return scores or (large if large[1:] else [])


def _columns(headings: list[str], below: Row) -> _Columns | None:
    if len(headings) < 2:
        return None
    headings = headings + [""] * (len(below.cells) - len(headings))
    said = [words(text[:60]) for text in headings]
    if {"bid", "bids"} & {*said} or {"score", "total"} <= {*said}:
        return None
    scores = _score_columns(said, below)
    names = [at for at, text in enumerate(said) if _heads_a_side(text)]
    names = [at for at in names if at not in scores]
    winner = next((at for at in names if said[at].startswith("winn")), None)
    if winner is not None and not any(said[at].startswith("los") for at in names):
        names.remove(winner)
    if len(names) < 2 and scores and _SCORE.fullmatch(said[scores[0]]):
        names = _named_otherwise(
            [h * (at != winner) for at, h in enumerate(headings)], below, scores
        )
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
    named = list(filter(None, columns.names(row)))
    is_bye = any(words(name) == "bye" for name in named)
    is_played = any(not is_blank(row.at(at)) for at in given)
    # One name beside its scores is a slip. With less, the row is of another table, the standings.
    has_scores = bool(columns.scores) and all(row.at(at)[-1:].isdigit() for at in columns.scores)
    return is_played and not is_bye and len(named) + has_scores > 1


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
    names, line, details, faults = columns.names(row), Line(row.number), list(book.details), []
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
