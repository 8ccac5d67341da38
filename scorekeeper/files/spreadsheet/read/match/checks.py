"""Holding a sheet's own arithmetic against the rules. It is reported, never trusted."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from scorekeeper.files.spreadsheet.grid import quoted, sentence
from scorekeeper.files.spreadsheet.headings import FIGURES, Role, read_heading
from scorekeeper.files.spreadsheet.numbers import is_blank, is_error, read_points
from scorekeeper.files.spreadsheet.read.match.columns import Columns
from scorekeeper.files.spreadsheet.read.match.match_rows import MatchRows
from scorekeeper.files.spreadsheet.read.match.seats import Column
from scorekeeper.scoring import Match, Sheet
from scorekeeper.scoring.words import number, plural

# People head a column "Score" or "Bags" for the hand's or for the running figure.
_READINGS = {
    Role.POINTS: ("points", "total"),
    Role.TOTAL: ("total", "points"),
    Role.BAGS: ("bag count", "new bags", "bags so far"),
}


@dataclass(frozen=True, slots=True)
class FigureCheck:
    count: int
    misses: int  # a slip that later totals carry on counts once
    readings: dict[int, str]  # by column
    differences: list[str]


def check_figures(rows: MatchRows, columns: Columns, match: Match, sheet: Sheet) -> FigureCheck:
    count, misses, readings, differences = 0, 0, {}, []
    for column in columns.having(*FIGURES):
        if column.role is Role.BAGS and not columns.having(Role.BID):
            continue  # typed hands have none
        is_source = column.role is columns.scores_from
        written = _cells(rows, column, match, sheet, is_source)
        cells = [(read_points(cell[1]), *cell) for cell in written]
        faults = {
            reading: [
                (place, text, right[reading])
                for value, place, text, right in cells
                if value != right[reading]
            ]
            for reading in _READINGS[column.role or Role.POINTS]
        }
        reading = min(faults, key=lambda each: _how_wrong(faults[each]))
        count, readings[column.index] = count + len(cells), reading
        if wrong := faults[reading]:
            gaps = [0, *((value or 0) - right[reading] for value, _, _, right in cells)]
            misses += min(len(wrong), sum(was != now for was, now in pairwise(gaps)) or 1)
            place, text, right = wrong[0]
            more = (
                f" It also differs in {plural(len(wrong) - 1, 'later row')}." if wrong[1:] else ""
            )
            differences.append(
                f"{place}: {quoted(column.text)} says {quoted(text)}, but the rules make it "
                f"{number(right)}.{more}"
            )
    return FigureCheck(
        count, misses, readings, differences + list(_likely_mistakes(rows, match, sheet))
    )


def _how_wrong(faults: list[tuple[str, str, int]]) -> tuple[int, int]:
    return len(faults), sum(abs((read_points(text) or 0) - right) for _, text, right in faults)


def _cells(
    rows: MatchRows, column: Column, match: Match, sheet: Sheet, is_source: bool
) -> Iterator[tuple[str, str, dict[str, int]]]:
    """Each figure written in the column, with what it should be under each reading."""
    side = column.owner.side if column.owner else 0
    total, counter = match.start[side].score, match.start[side].bags
    so_far, written = counter, []
    standings = [(total, counter, so_far)]
    for hand, scored in zip(rows.hands, sheet.hands, strict=True):
        if scored.sides:
            score = scored.sides[side]
            total, counter, so_far = score.total, score.bags, so_far + score.new_bags
            # A figure that the score was read from cannot vouch for it.
            if scored.state == "scored" and not is_source:
                written.append((hand.row, hand.name, score.points, score.new_bags, len(standings)))
        standings.append((total, counter, so_far))
    for before, row in rows.summaries:
        text = row.at(column.index)
        is_of_bags = read_heading(row.filled[0]).role is Role.BAGS and column.role is not Role.BAGS
        if is_error(text) or text[:1].isalpha() or is_of_bags:
            continue
        # Some sheets keep their sums at the top.
        is_a_sum = read_heading(row.filled[0]).role is Role.TOTAL and read_points(text) != 0
        after = len(standings) - 1 if is_a_sum and not before else before
        total, _, so_far = standings[after]
        # Under each hand's figures a closing row has their sum, and an unplayed hand has 0.
        if read_points(text) == 0:
            total = so_far = 0
        written.append((row, sentence(row.name), total, so_far, after))
    for row, place, points, new_bags, after in sorted(written, key=lambda each: each[0].number):
        total, counter, so_far = standings[after]
        right = {"points": points, "total": total, "bag count": counter}
        if not is_blank(text := row.at(column.index)):
            yield place, text, right | {"new bags": new_bags, "bags so far": so_far}


def _likely_mistakes(rows: MatchRows, match: Match, sheet: Sheet) -> Iterator[str]:
    tricks, bags = Role.TRICKS.word(match.rules), Role.BAGS.word(match.rules)
    for hand, scored in zip(rows.hands, sheet.hands, strict=True):
        for side, score in enumerate(scored.sides):
            special = score.special
            if special and hand.marked_made.get(side, special.made) != special.made:
                said, was = ("failed", "was made") if special.made else ("made", "failed")
                yield (
                    f"{hand.name}: {special.name} is marked {said}, but by the {tricks} it {was}."
                )
            for_bags = [line.points for line in score.lines if line.kind == "bag_penalty"]
            if for_bags and (side, for_bags[0]) in hand.penalty_points:
                yield (
                    f"{hand.name}: the penalty of {number(-for_bags[0])} may be the one for "
                    f"{bags}, which the rules already charge. If so, take it out of the sheet."
                )
