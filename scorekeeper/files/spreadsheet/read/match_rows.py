"""Sorting a table's rows into hands and the rest, and the hands into matches."""

import re
from dataclasses import dataclass, field
from datetime import date, timedelta

from scorekeeper.files.spreadsheet.dates import Dates, has_date
from scorekeeper.files.spreadsheet.grid import Row, key, quoted, row_error, words
from scorekeeper.files.spreadsheet.headings import CHARGES, ENTRIES, FIGURES, Role
from scorekeeper.files.spreadsheet.numbers import is_blank, read_count, read_points
from scorekeeper.files.spreadsheet.read.columns import Layout
from scorekeeper.files.spreadsheet.read.hands import WrittenHand
from scorekeeper.files.spreadsheet.read.tables import require_few_matches

START, FINAL = "Start", "Total"
_OPENING = re.compile(r"(start|starting|opening|carried|brought|handicap)\b.*")
_CLOSING = re.compile(r"(grand |sub ?)?(final|totals?|sum|result|winner|score|end)\b.*")
# Of closing rows, these cannot be a running total between two hands.
_ENDING = re.compile(r"(final|result|winner|end)\b.*")
_NEW_MATCH = re.compile(
    r"(?!.*\b(total|final|winner|won|score|result)\b)"
    r"((game|match) ?(no )?[0-9]+|(new|next) (game|match)|rematch)\b.*"
)
_STATISTIC = re.compile(r"(average|avg|mean|count|max|min)\b.*")
_NUMBERED = re.compile(r"(?:hand|round|rnd|rd|deal|h|r|no)? ?([0-9]{1,4})(?:st|nd|rd|th)?")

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


def split_into_matches(rows: list[Row], layout: Layout, dates: Dates) -> list[MatchRows]:
    splitter = _MatchSplitter(layout, dates)
    for row in rows:
        splitter.add(row)
        require_few_matches(len(splitter.matches))
    splitter.pass_over_titles()
    return splitter.matches


class _MatchSplitter:
    def __init__(self, layout: Layout, dates: Dates) -> None:
        self.layout, self.dates = layout, dates
        self.matches = [MatchRows()]
        self.name = self.date = ""  # people write these once, and leave the cells below empty
        self.titles: list[Row] = []  # since the last hand
        self.has_ended = False

    def add(self, row: Row) -> None:
        layout, rows, first = self.layout, self.matches[-1], words(row.filled[0][:60])
        written = layout.text_in(row, Role.HAND)
        number = None if _sums_every_column(row, layout) else _hand_number(written)
        is_labelled = number is None and not _starts_with_a_name(row, layout)
        if is_labelled and _OPENING.fullmatch(first):
            if rows.hands or rows.start:
                self.matches.append(MatchRows())
            self.matches[-1].start = row
        elif is_labelled and _CLOSING.fullmatch(first):
            _require_no_hand(row, layout, rows)
            rows.summaries.append((len(rows.hands), row))
            self.has_ended |= bool(_ENDING.fullmatch(first))
        elif is_labelled and _is_title(row, layout):
            self.titles.append(row)
        elif not (is_labelled and _STATISTIC.fullmatch(first)) and _is_hand(row, layout, number):
            self._hand(row, number)
        elif _has(row, layout, *FIGURES) and not _has(row, layout, *ENTRIES):
            rows.summaries.append((len(rows.hands), row))
        elif not _is_vacant(row, number):
            rows.remarks.append(_not_read(row))

    def pass_over_titles(self) -> None:
        self.matches[-1].remarks += map(_not_read, self.titles)
        self.titles = []

    def _hand(self, row: Row, number: int | None) -> None:
        if number is None and not is_blank(written := self.layout.text_in(row, Role.HAND)):
            raise row_error(row.number, f"{quoted(written)} is not a hand’s number.")
        name = key(self.layout.text_in(row, Role.GAME)) or self.name
        titles = [", ".join(title.filled) for title in self.titles]
        dated = self.layout.text_in(row, Role.DATE) or next(filter(has_date, titles), self.date)
        if self.matches[-1].hands and self._starts_a_match(number, name, dated):
            self.matches.append(MatchRows())
        rows = self.matches[-1]
        if not rows.hands:
            rows.titles, rows.date, self.titles = titles, dated, []
        self.pass_over_titles()
        rows.date = rows.date or dated
        _add_hand(rows, row, number)
        self.name, self.date, self.has_ended = name, dated, False

    def _starts_a_match(self, number: int | None, name: str, dated: str) -> bool:
        if (self.name and name != self.name) or any(map(_names_a_match, self.titles)):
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
    return f"Row {row.number} was not read: {quoted(' '.join(row.filled))}."


def _names_a_match(row: Row) -> bool:
    return any(_NEW_MATCH.fullmatch(words(cell[:100])) for cell in row.filled[:2])


def _is_title(row: Row, layout: Layout) -> bool:
    """ "Game 2" or a date, on a row with no figures."""
    columns = layout.having(*ENTRIES, Role.TYPED, *CHARGES, *FIGURES)
    cells = (row.at(column.index) for column in columns)
    if len(row.filled) > 3 or any(read_points(cell) is not None for cell in cells):
        return False
    return _names_a_match(row) or has_date(", ".join(row.filled))


def _hand_number(text: str) -> int | None:
    if (count := read_count(text)) is not None:
        return count
    found = None if re.search("[0-9][.,/:-][0-9]", text) else _NUMBERED.fullmatch(words(text[:40]))
    return int(found[1]) if found else None


def _starts_with_a_name(row: Row, layout: Layout) -> bool:
    """A dealer called Max, or a special called Grand Total, is no label."""
    if not layout.having(Role.HAND):
        specials = layout.roster.match.rules.specials
        if any(row.filled[0].startswith(special.name) for special in specials):
            return True
    dealer = layout.text_in(row, Role.DEALER)
    return dealer == row.filled[0] and layout.roster.find(dealer) is not None


def _tricks_in(row: Row, layout: Layout) -> int:
    return sum(read_count(row.at(column.index)) or 0 for column in layout.having(Role.TRICKS))


def _sums_every_column(row: Row, layout: Layout) -> bool:
    """A sum that was dragged across the sheet adds up the hands' numbers too."""
    is_labelled = words(row.filled[0][:60]) in ("total", "totals", "grand total", "sum")
    return is_labelled and _tricks_in(row, layout) > layout.roster.table.tricks


def _require_no_hand(row: Row, layout: Layout, rows: MatchRows) -> None:
    """ "Final" may be the last hand. Sums of columns hold one hand's tricks only after one hand."""
    if _tricks_in(row, layout) == layout.roster.table.tricks and len(rows.hands) != 1:
        tricks = Role.TRICKS.word(layout.roster.match.rules)
        raise row_error(
            row.number,
            f"{quoted(row.filled[0])} marks a closing row, but its {tricks} make a whole hand. "
            f"Give it a hand’s number, or clear its bids and {tricks}.",
        )


def _is_vacant(row: Row, number: int | None) -> bool:
    """Only a hand's number, or the dashes that rule off a table."""
    said = [cell for cell in row.cells if not is_blank(cell.strip(":"))]
    return len(said) == (number is not None)


def _has(row: Row, layout: Layout, *roles: Role) -> bool:
    return any(not is_blank(row.at(column.index).strip(":")) for column in layout.having(*roles))


def _is_hand(row: Row, layout: Layout, number: int | None) -> bool:
    """A lone remark such as "Pizza break" is not, and nor is a row that was only numbered."""
    if layout.scores_from and number is None:
        return False
    is_remark = number is None and len(row.filled) == 1 and len(row.filled[0]) > 3
    entered = _has(row, layout, *ENTRIES, Role.TYPED, Role.STATUS) and not is_remark
    charges = (row.at(column.index) for column in layout.having(*CHARGES))
    return entered or any(not is_blank(text) and read_count(text) != 0 for text in charges)


def _add_hand(rows: MatchRows, row: Row, number: int | None) -> None:
    last = rows.hands[-1].label if rows.hands else 0
    if number is not None and rows.hands and number <= last:
        raise row_error(
            row.number,
            f"hand {number} comes after hand {last}. Put the hands in the order that they were "
            "played, each with a number of its own.",
        )
    if number is not None and number > last + 1:
        rows.remarks.append(f"There is no hand {last + 1} before hand {number} (row {row.number}).")
    rows.hands.append(WrittenHand(row, last + 1 if number is None else number))
