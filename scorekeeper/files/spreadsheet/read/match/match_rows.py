"""Sorting a table's rows into hands and the rest, and the hands into matches."""

import re
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from operator import add

from scorekeeper.files.spreadsheet.dates import Dates, has_date
from scorekeeper.files.spreadsheet.grid import Row, key, quoted, sentence, words
from scorekeeper.files.spreadsheet.headings import (
    CHARGES,
    ENTRIES,
    FIGURES,
    OWNED,
    Role,
    hand_number,
)
from scorekeeper.files.spreadsheet.numbers import (
    is_blank,
    is_error,
    is_ruled_off,
    read_count,
    read_points,
)
from scorekeeper.files.spreadsheet.read.layouts.plain import Fault, Scores
from scorekeeper.files.spreadsheet.read.layouts.tables import require_few_matches
from scorekeeper.files.spreadsheet.read.match.columns import Columns
from scorekeeper.files.spreadsheet.read.match.hands import WrittenHand

START, FINAL, WINNER = "Start", "Total", "Winner"
_OPENING = re.compile(r"(start|starting|opening|carried|brought|handicap)\b.*")
_CLOSING = re.compile(r"(grand |sub ?)?(final|totals?|sum|result|winner|score|end)\b.*")
# Of closing rows, these cannot be a running total between two hands.
_ENDING = re.compile(r"(final|result|winner|end)\b.*")
_NEW_MATCH = re.compile(
    r"(?!.*\b(total|final|winner|won|score|result)\b)"
    r"((game|match) ?(no )?[0-9]+|(new|next) (game|match)|rematch)\b.*"
)
_CHARGE = re.compile(r"(sand ?)?(bags?|bagged|penalty)\b.*")
_STATISTIC = re.compile(r"(average|avg|mean|count|max|min)\b.*")
_TIME = re.compile(r"[0-9]{1,2}:[0-9]{2}.*")
_SMALL_HOURS = timedelta(hours=5)


@dataclass
class MatchRows:
    """The rows of one match."""

    hands: list[WrittenHand] = field(default_factory=list)
    start: Row | None = None
    titles: list[str] = field(default_factory=list)  # such as "Game 2", between the hands
    date: str = ""  # the latest that was written in the table, up to its first hand
    # Rows that hold only figures, each with the number of hands before it.
    summaries: list[tuple[int, Row]] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)

    def after(self, hands: int) -> "MatchRows":
        """The rest, as a match of its own on the same day."""
        rest = [WrittenHand(each.row, label) for label, each in enumerate(self.hands[hands:], 1)]
        summaries = [(after - hands, row) for after, row in self.summaries if after > hands]
        return MatchRows(rest, date=self.date, summaries=summaries)

    def opening(self, hands: int) -> "MatchRows":
        summaries = [each for each in self.summaries if each[0] <= hands]
        return (
            replace(self, hands=self.hands[:hands], summaries=summaries)
            if self.hands[hands:]
            else self
        )


def split_into_matches(
    rows: list[Row], columns: Columns, dates: Dates, scores: Scores | None
) -> list[MatchRows]:
    splitter = _MatchSplitter(columns, dates, scores)
    # Some people call each hand a game.
    games = {columns.text_in(row, Role.GAME) for row in rows}
    splitter.has_games = not (splitter.is_a_pad and len(games) == len(rows))
    # With no "Min" or "Average" for company, a "Max" among the dealers is one of them.
    firsts = {words(row.filled[0][:60]) for row in rows}
    splitter.has_statistics = any(map(_STATISTIC.fullmatch, firsts - {"max"}))
    for row in rows:
        splitter.add(row)
        require_few_matches(len(splitter.matches))
    splitter.pass_over_titles()
    return splitter.matches


class _MatchSplitter:
    def __init__(self, columns: Columns, dates: Dates, scores: Scores | None) -> None:
        self.columns, self.dates, self.scores = columns, dates, scores
        self.is_a_pad = bool(scores) and not columns.having(Role.HAND, Role.BID)
        self.sums: list[int] = []  # of the points on a pad, so far in this match
        self.matches = [MatchRows()]
        self.name = self.date = ""  # people write these once, and leave the cells below empty
        self.titles: list[Row] = []  # since the last hand
        self.has_ended, self.has_games, self.has_statistics = False, True, False

    def add(self, row: Row) -> None:
        columns, rows = self.columns, self.matches[-1]
        written = columns.text_in(row, Role.HAND)
        first = words((written if written in (START, FINAL, WINNER) else row.filled[0])[:60])
        number = None if _sums_every_column(row, columns) else hand_number(written)
        may_be_max = first == "max" and not self.has_statistics
        is_labelled = number is None and not _starts_with_a_name(row, columns, may_be_max)
        if is_labelled and _OPENING.fullmatch(first):
            if rows.hands or rows.start:
                self.matches.append(MatchRows())
            self.matches[-1].start = row
        elif is_labelled and _CLOSING.fullmatch(first):
            _require_no_hand(row, columns, rows)
            rows.summaries.append((len(rows.hands), row))
            self.has_ended |= bool(_ENDING.fullmatch(first))
        elif is_labelled and _is_title(row, columns):
            self.titles.append(row)
        elif _is_left_over(row, columns, rows) or self._is_nothing_yet(row, number):
            pass
        elif is_labelled and _CHARGE.fullmatch(first) and self._is_points_lost(row):
            self._take_off(row)
        elif self._adds_up_the_pad(row):
            rows.summaries.append((len(rows.hands), row))
        elif not (is_labelled and _STATISTIC.fullmatch(first)) and _is_hand(row, columns, number):
            self._hand(row, number)
        elif _has(row, columns, *FIGURES) and not _has(row, columns, *ENTRIES):
            rows.summaries.append((len(rows.hands), row))
        elif not _is_vacant(row, number):
            rows.remarks.append(_not_read(row))

    def pass_over_titles(self) -> None:
        self.matches[-1].remarks += map(_not_read, self.titles)
        self.titles = []

    def _hand(self, row: Row, number: int | None) -> None:
        name = key(self.columns.text_in(row, Role.GAME)) or self.name
        titles = [", ".join(title.filled) for title in self.titles]
        dated = self.columns.text_in(row, Role.DATE) or next(filter(has_date, titles), self.date)
        if self.matches[-1].hands and (
            self._starts_a_match(number, name, dated) or self._starts_again_on_the_pad(row)
        ):
            self.matches.append(MatchRows())
        rows = self.matches[-1]
        if not rows.hands:
            rows.titles, rows.date, self.titles = titles, dated, []
        self.pass_over_titles()
        rows.date = rows.date or dated
        if number is None and not is_blank(written := self.columns.text_in(row, Role.HAND)):
            cause = f"{quoted(written)} is not a hand’s number."
            rows.faults.append(self.columns.fault(cause, row, Role.HAND))
        if self.is_a_pad:
            points = [each or 0 for each in _scores_in(row, self.columns)]
            self.sums = list(map(add, self.sums, points)) if rows.hands else points
        _add_hand(rows, row, number, self.columns)
        self.name, self.date, self.has_ended = name, dated, False

    def _is_nothing_yet(self, row: Row, number: int | None) -> bool:
        """A pad may open with 0 for each side."""
        if number or self.matches[-1].hands or self.scores not in (Scores.POINTS, Scores.RUNNING):
            return False
        return not _has(row, self.columns, Role.BID) and set(_scores_in(row, self.columns)) == {0}

    def _is_points_lost(self, row: Row) -> bool:
        lost = [each or 0 for each in _scores_in(row, self.columns)]
        is_due = self.scores is Scores.POINTS and bool(self.matches[-1].hands)
        return is_due and min(lost) < 0 >= max(lost)

    def _take_off(self, row: Row) -> None:
        """A row such as "Bags, -100" under a hand's points is part of them."""
        hands, typed = self.matches[-1].hands, self.columns.having(Role.TYPED)
        lost = [each or 0 for each in _scores_in(row, self.columns)]
        last = hands[-1].row
        cells = [last.sourced(at) for at in range(len(last.cells))]
        for column, was, points in zip(typed, _scores_in(last, self.columns), lost, strict=True):
            if was is not None:
                cells[column.index] = str(was + points), last.origin(column.index)
        hands[-1].row = Row.of(last.number, cells, last.called)
        self.sums = list(map(add, self.sums, lost))

    def _adds_up_the_pad(self, row: Row) -> bool:
        """People draw a line under each hand's points and write the sum, with no word beside it."""
        rows = self.matches[-1]
        is_due = len(rows.hands) > max(1, rows.summaries[-1][0] if rows.summaries else 0)
        is_on_points = self.is_a_pad and self.scores is Scores.POINTS
        return is_on_points and is_due and _scores_in(row, self.columns) == self.sums

    def _starts_again_on_the_pad(self, row: Row) -> bool:
        """The next game's scores often go straight under the totals that won the last."""
        target, rows = self.columns.roster.match.rules.end.target, self.matches[-1]
        if not self.is_a_pad or self.scores is Scores.RESULTS or target is None:
            return False
        if self.scores is Scores.POINTS:
            is_summed = bool(rows.summaries) and rows.summaries[-1][0] == len(rows.hands)
            return is_summed and max(self.sums) >= target and self.sums.count(max(self.sums)) == 1
        last = rows.hands[-1].row
        before, now = (max(n or 0 for n in _scores_in(each, self.columns)) for each in (last, row))
        return before >= target > now * 2

    def _starts_a_match(self, number: int | None, name: str, dated: str) -> bool:
        if self.scores is Scores.RESULTS:
            return True
        if (self.has_games and self.name not in ("", name)) or any(
            map(_names_a_match, self.titles)
        ):
            return True
        if number not in (None, 1):
            return False
        # Numbers that only ever fall are a sheet sorted backwards, not a new match.
        restarts = number == 1 and len(self.matches[-1].hands) > 1
        is_another_night = has_date(dated) and self._night(dated) != self._night(self.date)
        has_new_date = is_another_night and (has_date(self.date) or bool(self.titles))
        return restarts or self.has_ended or has_new_date

    def _night(self, text: str) -> date | str:
        moment = self.dates.read(text)
        return (moment - _SMALL_HOURS).date() if moment else key(_TIME.sub("", text))


def _not_read(row: Row) -> str:
    return f"{sentence(row.name)} was not read: {quoted(' '.join(row.filled))}."


def _names_a_match(row: Row) -> bool:
    return any(_NEW_MATCH.fullmatch(words(cell[:100])) for cell in row.filled[:2])


def _is_title(row: Row, columns: Columns) -> bool:
    """ "Game 2" or a date, on a row with no figures."""
    cells = [row.at(column.index) for column in columns.having(*OWNED)]
    if len(row.filled) > 3 or any(read_points(cell) is not None for cell in cells):
        return False
    said = ", ".join(row.filled)
    is_a_bid = said in cells and re.fullmatch("[0-7]/[0-7]", said)
    return _names_a_match(row) or (has_date(said) and not is_a_bid)


def _starts_with_a_name(row: Row, columns: Columns, may_be_max: bool) -> bool:
    """A dealer called Max, or a special called Grand Total, is no label."""
    if not columns.having(Role.HAND):
        specials = columns.roster.match.rules.specials
        if any(row.filled[0].startswith(special.name) for special in specials):
            return True
    dealer = columns.text_in(row, Role.DEALER)
    return dealer == row.filled[0] and (may_be_max or columns.roster.find(dealer) is not None)


def _tricks_in(row: Row, columns: Columns) -> int:
    return sum(read_count(row.at(column.index)) or 0 for column in columns.having(Role.TRICKS))


def _sums_every_column(row: Row, columns: Columns) -> bool:
    """A sum that was dragged across the sheet adds up the hands' numbers too."""
    is_labelled = words(row.filled[0][:60]) in ("total", "totals", "grand total", "sum")
    return is_labelled and _tricks_in(row, columns) > columns.roster.table.tricks


def _require_no_hand(row: Row, columns: Columns, rows: MatchRows) -> None:
    """ "Final" may be the last hand. Sums of columns hold one hand's tricks only after one hand."""
    if _tricks_in(row, columns) == columns.roster.table.tricks and len(rows.hands) != 1:
        tricks = Role.TRICKS.word(columns.roster.match.rules)
        cause = (
            f"{quoted(row.filled[0])} marks a closing row, but its {tricks} make a whole hand. "
            f"Give it a hand’s number, or clear its bids and {tricks}."
        )
        rows.faults.append(columns.fault(cause, row, Role.HAND, *ENTRIES))


def _is_left_over(row: Row, columns: Columns, rows: MatchRows) -> bool:
    """What a template's formulas give for a hand that was never played: 0, 13 − 0 or an error."""
    dealt = columns.roster.table.tricks
    said = [(each.role, text) for each in columns.having(*ENTRIES) if (text := row.at(each.index))]
    if not said or _has(row, columns, Role.STATUS) or [role for role, _ in said] == [Role.BID]:
        return False
    # All the tricks to one side may be a first hand that bid itself.
    may_be = (0, dealt) if rows.hands else (0,)
    return all(
        is_error(text) or read_count(text) in (may_be if role is Role.TRICKS else (0,))
        for role, text in said
    )


def _scores_in(row: Row, columns: Columns) -> list[int | None]:
    return [read_points(row.at(column.index)) for column in columns.having(Role.TYPED)]


def _is_vacant(row: Row, number: int | None) -> bool:
    """Only a hand's number, or the dashes that rule off a table."""
    said = [cell for cell in row.cells if not is_ruled_off(cell)]
    return len(said) == (number is not None)


def _has(row: Row, columns: Columns, *roles: Role) -> bool:
    return any(not is_ruled_off(row.at(column.index)) for column in columns.having(*roles))


def _is_hand(row: Row, columns: Columns, number: int | None) -> bool:
    """A lone remark such as "Pizza break" is not, and nor is a row that was only numbered."""
    if columns.scores_from and number is None and not _has(row, columns, Role.BID):
        scores = [row.at(column.index) for column in columns.having(Role.TYPED)]
        has_scores = all(scores) or any(each is not None for each in _scores_in(row, columns))
        return (
            has_scores
            and not columns.having(Role.HAND, Role.BID)
            and _has(row, columns, Role.TYPED)
        )
    is_remark = number is None and len(row.filled) == 1 and len(row.filled[0]) > 3
    entered = _has(row, columns, *ENTRIES, Role.TYPED, Role.STATUS) and not is_remark
    charges = (row.at(column.index) for column in columns.having(*CHARGES))
    return entered or any(not is_blank(text) and read_count(text) != 0 for text in charges)


def _add_hand(rows: MatchRows, row: Row, number: int | None, columns: Columns) -> None:
    last = rows.hands[-1].label if rows.hands else 0
    if number is not None and rows.hands and number <= last:
        cause = (
            f"hand {number} comes after hand {last}. Put the hands in the order that they were "
            "played, each with a number of its own."
        )
        rows.faults.append(columns.fault(cause, row, Role.HAND))
    if number is not None and number > last + 1:
        rows.remarks.append(f"There is no hand {last + 1} before hand {number} ({row.name}).")
    rows.hands.append(WrittenHand(row, last + 1 if number is None else number))
