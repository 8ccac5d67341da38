"""One match's rows, under one reading of its table, as a match and an account of it."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from scorekeeper.files.found import Found
from scorekeeper.files.guidance import Slip
from scorekeeper.files.spreadsheet.dates import has_date
from scorekeeper.files.spreadsheet.details import FORFEITED_BY, Details, Label
from scorekeeper.files.spreadsheet.grid import Grid, quoted, row_error, sentence
from scorekeeper.files.spreadsheet.headings import ENTRIES, FIGURES, OWNED, Role
from scorekeeper.files.spreadsheet.numbers import is_blank, read_points
from scorekeeper.files.spreadsheet.read.corrections import place, slip
from scorekeeper.files.spreadsheet.read.decisions import Decisions
from scorekeeper.files.spreadsheet.read.layouts.plain import Fault, Scores, Table
from scorekeeper.files.spreadsheet.read.match.account import column_readings, meanings
from scorekeeper.files.spreadsheet.read.match.checks import FigureCheck, check_figures
from scorekeeper.files.spreadsheet.read.match.columns import Columns
from scorekeeper.files.spreadsheet.read.match.hands import HandReader, WrittenHand
from scorekeeper.files.spreadsheet.read.match.match_rows import MatchRows
from scorekeeper.files.spreadsheet.read.match.missing_tricks import TrickFinder, Worked, likeliest
from scorekeeper.files.spreadsheet.read.match.scores_only import (
    is_unlike_spades,
    oddness,
    totals_to_points,
)
from scorekeeper.scoring import Hand, Match, ScoringError, Sheet, limits, parse_match, score
from scorekeeper.scoring.check import check_hand, is_finished
from scorekeeper.scoring.model import Json
from scorekeeper.scoring.parse import parse_hand
from scorekeeper.scoring.words import plural, reword

_MOST_QUESTIONS = 30


@dataclass(frozen=True, slots=True)
class Attempt:
    """A match as one reading has it, and how well the sheet's own figures bear that out."""

    found: Found  # without its date, which can depend on the rest of the file
    date: str = ""
    compared: int = 0
    misses: int = 0
    late: int = 0  # hands after the end
    oddness: int = 0
    titles: tuple[str, ...] = ()  # of its table
    is_refused: bool = False  # its header could not be read

    def saying(self, *remarks: str) -> "Attempt":
        return replace(self, found=replace(self.found, remarks=(*remarks, *self.found.remarks)))


@dataclass
class MatchReader:
    grid: Grid
    table: Table
    details: Details
    columns: Columns
    scores: Scores | None
    decisions: Decisions
    source: MatchRows
    slips: list[tuple[int, Slip]] = field(default_factory=list)  # by their rows
    worked: Worked = field(default_factory=Worked)

    def __post_init__(self) -> None:
        hands = [WrittenHand(hand.row, hand.label) for hand in self.source.hands]
        self.rows = replace(self.source, hands=hands, remarks=list(self.source.remarks))
        self.rules = self.columns.roster.match.rules
        self.titles = [", ".join(row.filled) for row in self.table.titles]
        first = hands[0].row.origin(0) if hands else None
        self.row = hands[0].row.number if hands else self.table.row
        self.place = place(self.grid, (self.row, first[1] if first else 0))

    def read(self) -> Attempt:
        rows = self.rows
        if len(rows.hands) > limits.HANDS:
            cause = f"a match can have at most {limits.HANDS:,} hands."
            raise row_error(rows.hands[limits.HANDS].row.number, cause)
        for fault in rows.faults:
            self._slip(fault)
        outline = self._outline()
        hands = self._hands(outline)
        typed = [hand.points for hand in hands if hand.points and not hand.void]
        odd = oddness(self.rules, typed, self.scores) if self.scores else 0
        is_a_pad = self.scores in (Scores.POINTS, Scores.RUNNING) and not self.columns.having(
            Role.BID
        )
        if is_a_pad and typed[2:] and is_unlike_spades(self.rules, typed):
            rows.remarks.append("Few of these scores could come from bids under these rules.")
        match = outline if self.slips else self._played(outline, hands)
        sheet = score(match)
        is_checked = not self.slips and self.scores is not Scores.RESULTS
        check = (
            check_figures(rows, self.columns, match, sheet)
            if is_checked
            else FigureCheck(0, 0, {}, [])
        )
        date = rows.date or next((text for _, text in self.details.lines(Label.DATE)), "")
        return Attempt(
            self._found(match, sheet, check),
            date,
            check.count + self.worked.tried,
            check.misses + len(self.worked.differences),
            sum(hand.state == "after_end" for hand in sheet.hands),
            odd,
            tuple(self.titles),
        )

    def _slip(self, fault: Fault, hand: WrittenHand | None = None) -> None:
        where = hand.name if hand and self.scores is not Scores.RESULTS else ""
        self.slips.append((fault.row.number, slip(self.grid, fault, where)))

    def _outline(self) -> Match:
        """The match without its hands."""
        roster, start = self.columns.roster, self.rows.start
        try:
            self.details.text(Label.DATE)  # refuses two that differ
            return parse_match(
                roster.match.to_json()
                | {
                    "start": self._start(),
                    "ended": self.details.ended(roster),
                    "place": self.details.text(Label.PLACE),
                    "notes": self._notes(),
                }
            )
        except ScoringError as error:
            if error.path[:1] == ("start",) and start:
                self._slip(self.columns.fault(error.cause, start, *FIGURES))
            else:
                self.slips.append((0, Slip(str(error))))
            return roster.match

    def _start(self) -> list[Json]:
        start: list[Json] = [{} for _ in range(self.rules.table.sides)]
        if (row := self.rows.start) is None:
            return start
        # A running total comes last, and so wins over a column of points.
        for column in (each for role in FIGURES for each in self.columns.having(role)):
            if column.owner and not is_blank(text := row.at(column.index)):
                if (value := read_points(text)) is None:
                    cause = f"{quoted(text)} is not a whole number."
                    self._slip(Fault(cause, row, [(column.index, column.text)]))
                start[column.owner.side]["bags" if column.role is Role.BAGS else "score"] = (
                    value or 0
                )
        if any(row.at(column.index)[:1].isdigit() for column in self.columns.having(*ENTRIES)):
            cause = "starting scores belong in a total column for each side, such as “Us total”."
            self._slip(self.columns.fault(cause, row, *OWNED))
        return start

    def _hands(self, outline: Match) -> list[Hand]:
        """Each is checked by itself, so that one slip does not hide the next."""
        written, reader = self.rows.hands, HandReader(self.columns)
        for each in written:
            each.faults += self.table.faults.get(each.row.number, ())
            reader.read(each, self.rows.remarks)
        _drop_dealers_in_turn(written, self.rules.table.players)
        if self.scores is Scores.RUNNING:
            totals_to_points([hand.facts for hand in written], outline.to_json()["start"])
        # A template's formulas go on giving a score of nothing after the last hand.
        while (
            self.scores in (Scores.POINTS, Scores.RUNNING) and written and _is_nothing(written[-1])
        ):
            written.pop()
        self.rows.summaries = [(min(n, len(written)), row) for n, row in self.rows.summaries]
        counted = [hand for hand in written if not hand.facts.get("void")]
        hands = []
        for each in written:
            is_first, is_last = (bool(counted) and each is counted[at] for at in (0, -1))
            if not each.faults and (hand := self._checked(outline, each, is_first, is_last)):
                hands.append(hand)
            for fault in each.faults:
                self._slip(fault, each)
        return hands

    def _checked(
        self, outline: Match, written: WrittenHand, is_first: bool, is_last: bool
    ) -> Hand | None:
        unbid = is_first and self.rules.bidding.first_hand == "bids_itself"
        try:
            hand = parse_hand(written.facts, self.rules, 1)
            if hand.void:
                return hand
            is_scored_by_bids = self.scores is not None and hand.points is not None
            stand_in = hand if hand.points and not is_scored_by_bids else likeliest(outline, hand)
            check_hand(outline, stand_in, 1, unbid)
        except ScoringError as error:
            is_about_tricks = error.code.startswith("tricks_")
            roles = (Role.TRICKS,) if is_about_tricks else (*ENTRIES, Role.TYPED)
            written.faults.append(self.columns.fault(error.cause, written.row, *roles))
            return None
        if not is_last and not is_finished(self.rules, hand, unbid):
            entries = self.columns.having(*ENTRIES, Role.TYPED)
            empty = [each for each in entries if is_blank(written.row.at(each.index))]
            said = " or ".join(quoted(each.text) for each in empty[:4])
            cause = "it is not finished, and only the last hand may be left open."
            cause += f" There is nothing under {said}." if empty else ""
            cells = [(each.index, each.text) for each in empty or entries]
            written.faults.append(Fault(cause, written.row, cells))
        return hand

    def _played(self, outline: Match, hands: list[Hand]) -> Match:
        if self.scores is Scores.RESULTS and hands and hands[0].points:
            start = [{"score": points} for points in hands[0].points]
            return parse_match(
                outline.to_json() | {"start": start, "ended": outline.ended or "called"}
            )
        if all(hand.void or likeliest(outline, hand) is hand for hand in hands):
            return outline.model_copy(update={"hands": tuple(hands)})
        finder = TrickFinder(outline, self.columns, self.decisions, self.place)
        self.worked = finder.worked
        done = (finder.completed(*each) for each in zip(self.rows.hands, hands, strict=True))
        return outline.model_copy(update={"hands": tuple(done)})

    def _notes(self) -> str:
        rows, titles = self.rows, self.titles
        has_new_date = any(map(has_date, rows.titles))
        shared = [title for title in titles if not (has_new_date and has_date(title))]
        lines = [*shared, *rows.titles, self.details.paragraphs(Label.NOTES)]
        for hand in rows.hands:
            cells = (hand.row.at(column.index) for column in self.columns.having(Role.NOTES))
            before = "" if self.scores is Scores.RESULTS else f"Hand {hand.label}: "
            lines += [before + cell for cell in cells if cell]
        notes = "\n".join(filter(None, lines))
        if len(notes) > limits.NOTES:
            rows.remarks.append(f"Only the first {limits.NOTES:,} characters of notes were kept.")
        return notes[: limits.NOTES]

    def _found(self, match: Match, sheet: Sheet, check: FigureCheck) -> Found:
        rows, header = self.rows, self.table.header
        readings = {
            each.index: each.role.value for each in self.columns.having(*FIGURES) if each.role
        }
        meant = meanings(self.columns, check.readings if sheet.hands else readings, self.scores)
        columns = column_readings(self.grid, header, [hand.row for hand in rows.hands], meant)
        remarks = [
            *(
                f"Column {each.letter}{f', {quoted(each.heading)},' if each.heading else ''} "
                "was not read."
                for each in columns
                if each.meaning is None
            ),
            *self._about_the_details(),
            *_not_counted(rows, match, sheet),
            *rows.remarks,
            *self.worked.remarks,
        ]
        has_unread_totals = any(
            head.role in (Role.POINTS, Role.TOTAL)
            and at not in meant
            and self.columns.each[at].name
            for at, head in enumerate(header)
        )
        return Found(
            match,
            f"{'row' if self.scores is Scores.RESULTS else 'from row'} {self.row}",
            bool(self.details.lines(Label.RULE)),
            columns,
            (*check.differences, *self.worked.differences),
            tuple(remarks),
            0 if has_unread_totals else check.count,
            sheet=sheet,
            slips=tuple(each for _, each in sorted(self.slips, key=lambda each: each[0])),
            questions=tuple(self.worked.questions[:_MOST_QUESTIONS]),
            place=self.place,
            is_in_play=self.details.is_export and sheet.result is None,
        )

    def _about_the_details(self) -> Iterator[str]:
        roster = self.columns.roster
        if dated := next((hand for hand in self.rows.hands if hand.was_a_date), None):
            yield (
                "A spreadsheet program turned cells such as 3/4 into dates, first in "
                f"{dated.row.name}. They were turned back, with the month as the first partner’s."
            )
        for row in self.table.titles:
            if sum(read_points(cell) is not None for cell in row.cells) > 1:
                yield f"{sentence(row.name)} is above the header, so it is a note, not a hand."
        if self.slips:
            return
        named, ended = self.details.text(Label.RULES), self.details.text(Label.ENDED)
        is_other = named.casefold() != self.rules.name.casefold()
        if named and is_other and not self.details.lines(Label.RULE):
            yield f"The sheet names its rules as {quoted(named)}; {self.rules.name} were used."
        if ended and not self.details.ended(roster):
            yield (
                f"The ending, {quoted(ended)}, was not read. Write “called”, “abandoned” or, with "
                f"the side’s name, “{FORFEITED_BY} {roster.sides[0]}”."
            )


def _is_nothing(hand: WrittenHand) -> bool:
    said = {name: value for name, value in hand.facts.items() if value and name != "dealer"}
    return not hand.faults and said.keys() == {"points"} and not any(said["points"])


def _drop_dealers_in_turn(hands: list[WrittenHand], players: int) -> None:
    """Only a dealer out of turn is a fact; the rest follow, even after a later correction."""
    due = players - 1
    for hand in hands:
        if not hand.facts.get("void"):
            dealer = hand.facts.pop("dealer", due)
            if dealer != due:
                hand.facts["dealer"] = dealer
            due = (dealer + 1) % players


def _not_counted(rows: MatchRows, match: Match, sheet: Sheet) -> Iterator[str]:
    states = [(hand, scored.state) for hand, scored in zip(rows.hands, sheet.hands, strict=False)]
    if late := [hand for hand, state in states if state == "after_end"]:
        yield (
            f"{late[0].name} comes after the match was won under these rules, so "
            f"{plural(len(late), 'hand')} will be kept but not counted. If another match starts "
            "there, put a row that says “Game 2” above it."
        )
    for hand, state in states:
        if state == "open":
            said = f"{hand.name} is not finished, so its bids and tricks do not count."
            yield reword(said, match.rules)
