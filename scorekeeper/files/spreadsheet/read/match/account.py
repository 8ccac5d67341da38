"""Telling how each column was read, or could be."""

from collections import Counter
from collections.abc import Mapping, Sequence

from scorekeeper.files.found import ColumnReading
from scorekeeper.files.spreadsheet.grid import Grid, Origin, Row, address, column_letter
from scorekeeper.files.spreadsheet.headings import FIGURES, Role
from scorekeeper.files.spreadsheet.read.corrections import place
from scorekeeper.files.spreadsheet.read.layouts.plain import Head, Scores
from scorekeeper.files.spreadsheet.read.match.columns import Columns
from scorekeeper.files.spreadsheet.read.match.seats import Column
from scorekeeper.scoring.words import reword

_LONGEST_HEADING, _LONGEST_SAMPLE, _SAMPLED = 100, 12, 3
_MEANINGS = {
    Role.HAND: "the hand’s number",
    Role.GAME: "which match",
    Role.DEALER: "the dealer",
    Role.DATE: "the date",
    Role.STATUS: "whether the hand counts",
    Role.NOTES: "notes",
}
_SCORES = {Scores.RUNNING: "running total", Scores.RESULTS: "final score"}


def meanings(
    columns: Columns, readings: Mapping[int, str], scores: Scores | None
) -> dict[int, str]:
    said = ((each.index, _meaning(each, columns, readings, scores)) for each in columns.each)
    return {index: meaning for index, meaning in said if meaning}


def first_impressions(header: Sequence[Head]) -> dict[int, str]:
    """For a header that could not be read as a whole."""
    said = {}
    for at, head in enumerate(header):
        if role := head.role:
            name = head.heading.name or head.name
            said[at] = _MEANINGS.get(role) or (f"{role} of {name}" if name else role.value)
    return said


def column_readings(
    grid: Grid, header: Sequence[Head], rows: Sequence[Row], meant: Mapping[int, str]
) -> tuple[ColumnReading, ...]:
    """One for each column of the file, which may hold several of the plain form's."""
    sources: dict[Origin, list[int]] = {}
    for at, head in enumerate(header):
        if head.origin and (at in meant or any(row.at(at) for row in rows)):
            sources.setdefault(head.origin, []).append(at)
    is_turned = max(Counter(column for _, column in sources).values(), default=0) > 1
    return tuple(
        ColumnReading(
            address(origin) if is_turned else column_letter(origin[1]),
            " ".join(filter(None, [head.name * (not held[1:]), head.text]))[:_LONGEST_HEADING],
            "; ".join(meant[at] for at in held if at in meant) or None,
            place(grid, origin),
            ", ".join(
                [row.at(held[0])[:_LONGEST_SAMPLE] for row in rows[:20] if row.at(held[0])][
                    :_SAMPLED
                ]
            ),
        )
        for origin, held in sorted(sources.items(), key=lambda each: each[0][::-1])
        for head in [header[held[0]]]
    )


def _meaning(
    column: Column, columns: Columns, readings: Mapping[int, str], scores: Scores | None
) -> str | None:
    role, rules = column.role, columns.roster.match.rules
    if role is None or (role in FIGURES and column.index not in readings):
        return None
    if role in _MEANINGS:
        is_read = role is Role.NOTES or columns.having(role)[0] is column
        return _MEANINGS[role] if is_read else None
    whose = columns.roster.label(column.owner) if column.owner else "anyone"
    if role is Role.TYPED and scores in _SCORES:
        return f"{_SCORES[scores]} of {whose}"
    if role in FIGURES:
        return f"{reword(readings[column.index], rules)} of {whose}, only checked"
    return f"{role.word(rules)} of {whose}"
