"""From grids to matches, with an account of how each was read."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from datetime import datetime

from scorekeeper.files.budget import Budget, Cost, OverBudgetError
from scorekeeper.files.found import ColumnReading, Found
from scorekeeper.files.spreadsheet.dates import Dates, has_date
from scorekeeper.files.spreadsheet.details import FORFEITED_BY, Details, Label
from scorekeeper.files.spreadsheet.grid import Grid, Row, column_letter, quoted, row_error
from scorekeeper.files.spreadsheet.headings import ENTRIES, FIGURES, Role, entry_headings
from scorekeeper.files.spreadsheet.numbers import is_blank, read_points
from scorekeeper.files.spreadsheet.read.checks import check_figures
from scorekeeper.files.spreadsheet.read.columns import Column, read_layout
from scorekeeper.files.spreadsheet.read.hands import HandReader, WrittenHand
from scorekeeper.files.spreadsheet.read.match_rows import MatchRows, split_into_matches
from scorekeeper.files.spreadsheet.read.scores_only import (
    REMARKS,
    is_scores_header,
    totals_to_points,
)
from scorekeeper.files.spreadsheet.read.tables import (
    Table,
    find_tables,
    is_bids_header,
    require_few_matches,
)
from scorekeeper.scoring import (
    PRESETS,
    MalformedError,
    Match,
    Rules,
    ScoringError,
    Sheet,
    limits,
    parse_match,
    score,
)
from scorekeeper.scoring.model import Json
from scorekeeper.scoring.parse import write_moment
from scorekeeper.scoring.words import plural, reword

_LONGEST_HEADING = 100
_MEANINGS = {
    Role.HAND: "the hand’s number",
    Role.GAME: "which match",
    Role.DEALER: "the dealer",
    Role.DATE: "the date",
    Role.STATUS: "whether the hand counts",
    Role.NOTES: "notes",
}


def read_grids(
    grids: Sequence[Grid], rules: Rules | None, file_name: str, budget: Budget
) -> list[Found]:
    grids = [grid for grid in grids if grid.rows]
    # Beside a full scoresheet, a table of scores is a summary of it and not another match.
    for is_header in (is_bids_header, is_scores_header):
        if found := _read_under(is_header, grids, rules, file_name, budget):
            return found
    raise _no_header(grids)


def _read_under(
    is_header: Callable[[Row], bool],
    grids: Sequence[Grid],
    rules: Rules | None,
    file_name: str,
    budget: Budget,
) -> list[Found]:
    found, unread = list[Found](), []
    cells = (cell for grid in grids for row in grid.rows for cell in row.cells)
    dates = Dates.of([file_name, *(grid.tab for grid in grids), *cells])
    for grid in grids:
        tab = f"Tab {quoted(grid.tab)}" if len(grids) > 1 else ""
        try:
            tables = find_tables(grid, is_header)
            here = [
                each
                for table in tables
                for each in _TableReader(table, rules, dates, [grid.tab, file_name]).matches(budget)
            ]
        except OverBudgetError:
            raise
        except ScoringError as error:
            raise MalformedError(f"{tab}, {error.cause}" if tab else error.cause) from None
        if tables and not here and len(grids) == 1:
            raise row_error(tables[0].row, "there are no hands under this header.")
        if not here:
            unread.append(f"{tab} has no hands that could be found, and was not read.")
        for each in here:
            where = [tab, each.where if len(here) > 1 else ""]
            found.append(replace(each, where=", ".join(filter(None, where))))
    if found:
        found[0] = replace(found[0], remarks=(*found[0].remarks, *unread))
    return found


def _no_header(grids: Sequence[Grid]) -> MalformedError:
    advice = (
        "A scoresheet has one row for each hand, under a bid column and a tricks column for each "
        "player or side, headed like “Ann bid” and “Ann tricks”. For scores alone, use “Hand”, "
        "“Us score” and “Them score”, or “Us total” and “Them total” if they are running totals."
    )
    for row in grids[0].rows[:20] if grids else ():
        if len(roles := entry_headings(row.cells)) > 1 and len(set(roles)) == 1:
            missing = "tricks" if Role.BID in roles else "bid"
            return row_error(row.number, f"the header has no {missing} columns. {advice}")
    return MalformedError(f"no header with hands under it was found. {advice}")


class _TableReader:
    def __init__(
        self, table: Table, chosen: Rules | None, dates: Dates, other_names: list[str]
    ) -> None:
        self.table, self.details = table, Details.of(table.details)
        self.titles = [", ".join(row.filled) for row in table.titles]
        self.dates, self.date_hints = dates, self.titles + other_names
        self.own_rules = self.details.own_rules()
        self.rules = self.own_rules or chosen or self.details.named_preset() or PRESETS["standard"]
        players, teams = self.details.names(Label.PLAYERS), self.details.names(Label.TEAMS)
        try:
            self.layout = read_layout(self._header(), self.rules, players, teams, table.titles)
        except ScoringError as error:
            raise row_error(table.row, error.cause) from None

    def _header(self) -> list[tuple[str, str]]:
        width = max((len(row.cells) for row in self.table.body), default=0)
        return self.table.header + [("", "")] * (width - len(self.table.header))

    def matches(self, budget: Budget) -> Iterator[Found]:
        # Every column is looked at in every row, however short the row is.
        width = len(self.layout.columns)
        budget.spend({Cost.CELLS: sum(width - len(row.cells) for row in self.table.body)})
        split = split_into_matches(self.table.body, self.layout, self.dates)
        kept = [rows for rows in split if rows.hands or rows.start or self.own_rules]
        require_few_matches(budget.this_file[Cost.MATCHES] + len(kept))
        budget.spend({Cost.MATCHES: len(kept), Cost.HANDS: sum(len(rows.hands) for rows in kept)})
        return map(self._found, kept)

    def _found(self, rows: MatchRows) -> Found:
        moment = self._moment(rows)
        match = self._match(rows, moment)
        sheet = score(match)
        checked = check_figures(rows, self.layout, match, sheet)
        columns = [
            ColumnReading(
                column_letter(each.index),
                each.text[:_LONGEST_HEADING],
                self._meaning(each, checked.readings),
            )
            for each in {column.index: column for column in self.layout.columns}.values()
            if each.role or any(hand.row.at(each.index) for hand in rows.hands)
        ]
        remarks = [
            f"Column {each.letter}{f', {quoted(each.heading)},' if each.heading else ''} "
            "was not read."
            for each in columns
            if each.meaning is None
        ]
        remarks += [
            *self._about_the_details(),
            *_not_counted(rows, self.rules, sheet),
            *rows.remarks,
        ]
        first = rows.hands[0].row.number if rows.hands else self.table.row
        return Found(
            match,
            f"from row {first}",
            self.own_rules is not None,
            tuple(columns),
            tuple(checked.differences),
            tuple(remarks),
            checked.count,
            is_local_time=moment is not None and moment.tzinfo is None,
            sheet=sheet,
        )

    def _match(self, rows: MatchRows, moment: datetime | None) -> Match:
        if len(rows.hands) > limits.HANDS:
            cause = f"a match can have at most {limits.HANDS:,} hands."
            raise row_error(rows.hands[limits.HANDS].row.number, cause)
        reader = HandReader(self.layout)
        for hand in rows.hands:
            try:
                reader.read(hand, rows.remarks)
            except ScoringError as error:
                raise _hand_error(hand, error.cause) from None
        _drop_dealers_in_turn(rows.hands, self.rules.table.players)
        start, hands = self._start(rows), [hand.facts for hand in rows.hands]
        if self.layout.scores_from is Role.TOTAL:
            totals_to_points(hands, start)
        written = self.layout.roster.match.to_json() | {
            "start": start,
            "hands": hands,
            "ended": self.details.ended(self.layout.roster),
            "played_at": moment and write_moment(moment),
            "place": self.details.text(Label.PLACE),
            "notes": self._notes(rows),
        }
        try:
            return parse_match(written)
        except ScoringError as error:
            if error.hand:
                hand = rows.hands[error.hand - 1]
                raise _hand_error(hand, error.cause + self._empty_cells_hint(hand, error)) from None
            if error.path[:1] == ("start",) and rows.start:
                raise row_error(rows.start.number, error.cause) from None
            raise

    def _empty_cells_hint(self, hand: WrittenHand, error: ScoringError) -> str:
        columns = self.layout.having(*ENTRIES) if error.code == "hand_left_open" else []
        empty = [quoted(each.text) for each in columns if is_blank(hand.row.at(each.index))]
        return f" There is nothing under {' or '.join(empty[:4])}." if empty else ""

    def _start(self, rows: MatchRows) -> list[Json]:
        start: list[Json] = [{} for _ in range(self.rules.table.sides)]
        # A running total comes last, and so wins over a column of points.
        for column in (each for role in FIGURES for each in self.layout.having(role)):
            if rows.start and column.owner and not is_blank(text := rows.start.at(column.index)):
                if (value := read_points(text)) is None:
                    raise row_error(rows.start.number, f"{quoted(text)} is not a whole number.")
                start[column.owner.side]["bags" if column.role is Role.BAGS else "score"] = value
        if rows.start and any(
            rows.start.at(c.index)[:1].isdigit() for c in self.layout.having(*ENTRIES)
        ):
            cause = "starting scores belong in a total column for each side, such as “Us total”."
            raise row_error(rows.start.number, cause)
        return start

    def _moment(self, rows: MatchRows) -> datetime | None:
        written = rows.date or self.details.text(Label.DATE)
        written = written or next(filter(has_date, self.date_hints), "")
        if (moment := self.dates.read(written)) is None and written:
            rows.remarks.append(
                f"The date {quoted(written)} was not read, as it has no one certain meaning. "
                "Write it like 2024-03-25."
            )
        return moment

    def _notes(self, rows: MatchRows) -> str:
        has_new_date = any(map(has_date, rows.titles))
        shared = [title for title in self.titles if not (has_new_date and has_date(title))]
        lines = [*shared, *rows.titles, self.details.paragraphs(Label.NOTES)]
        for hand in rows.hands:
            cells = (hand.row.at(column.index) for column in self.layout.having(Role.NOTES))
            lines += [f"Hand {hand.label}: {cell}" for cell in cells if cell]
        notes = "\n".join(filter(None, lines))
        if len(notes) > limits.NOTES:
            rows.remarks.append(f"Only the first {limits.NOTES:,} characters of notes were kept.")
        return notes[: limits.NOTES]

    def _about_the_details(self) -> Iterator[str]:
        if self.layout.scores_from in REMARKS:
            yield REMARKS[self.layout.scores_from]
        if self.layout.is_reseated:
            seats, table = self.layout.roster.seats, self.rules.table
            sides = (" & ".join(seats[side :: table.sides]) for side in range(table.sides))
            yield f"The sheet lists partners together, so it was read as {' against '.join(sides)}."
        for row in self.table.titles:
            if sum(read_points(cell) is not None for cell in row.cells) > 1:
                yield f"Row {row.number} is above the header, so it is kept as a note, not a hand."
        named, ended = self.details.text(Label.RULES), self.details.text(Label.ENDED)
        if named and not self.own_rules and named.casefold() != self.rules.name.casefold():
            yield f"The sheet names its rules as {quoted(named)}; {self.rules.name} were used."
        if ended and not self.details.ended(self.layout.roster):
            yield (
                f"The ending, {quoted(ended)}, was not read. Write “called”, “abandoned” or, with "
                f"the side’s name, “{FORFEITED_BY} {self.layout.roster.sides[0]}”."
            )

    def _meaning(self, column: Column, readings: dict[int, str]) -> str | None:
        if column.role is None:
            return None
        if column.role in _MEANINGS:
            is_read = column.role is Role.NOTES or self.layout.having(column.role)[0] is column
            return _MEANINGS[column.role] if is_read else None
        whose = self.layout.roster.label(column.owner) if column.owner else "anyone"
        if column.role is Role.TYPED and self.layout.scores_from is Role.TOTAL:
            return f"running total of {whose}"
        if column.role in FIGURES:
            return f"{reword(readings[column.index], self.rules)} of {whose}, only checked"
        return f"{column.role.word(self.rules)} of {whose}"


def _hand_error(hand: WrittenHand, cause: str) -> MalformedError:
    return MalformedError(f"hand {hand.label} (row {hand.row.number}): {cause}")


def _drop_dealers_in_turn(hands: list[WrittenHand], players: int) -> None:
    """Only a dealer out of turn is a fact; the rest follow, even after a later correction."""
    due = players - 1
    for hand in hands:
        if not hand.facts.get("void"):
            dealer = hand.facts.pop("dealer", due)
            if dealer != due:
                hand.facts["dealer"] = dealer
            due = (dealer + 1) % players


def _not_counted(rows: MatchRows, rules: Rules, sheet: Sheet) -> Iterator[str]:
    states = [(hand, scored.state) for hand, scored in zip(rows.hands, sheet.hands, strict=True)]
    if late := [hand for hand, state in states if state == "after_end"]:
        yield (
            f"{late[0].name} comes after the match was won under these rules, so "
            f"{plural(len(late), 'hand')} will be kept but not counted. If another match starts "
            "there, put a row that says “Game 2” above it."
        )
    for hand, state in states:
        if state == "open":
            yield reword(
                f"{hand.name} is not finished, so its bids and tricks do not count.", rules
            )
