"""The plain form that every layout gives: a line for each hand, a column for each fact of it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum

from scorekeeper.files.spreadsheet.grid import Origin, Row, Sourced, key
from scorekeeper.files.spreadsheet.headings import Heading, Role, hand_number, read_heading
from scorekeeper.files.spreadsheet.numbers import read_points

UNREAD = Heading(None)
SMALLEST_SCORE = 20  # a column with nothing larger could be bids or tricks


class Scores(StrEnum):
    """What a side's figures are, on a sheet that has no tricks."""

    POINTS = "points"
    RUNNING = "running"
    RESULTS = "results"


@dataclass(frozen=True, slots=True)
class Head:
    """What a column holds (the match, the hand, a bid, tricks, points, a total) and whose."""

    text: str
    name: str = ""  # written over or under it
    origin: Origin | None = field(default=None, compare=False)
    meant: Heading | None = None  # where the layout knows more than the text says

    @classmethod
    def at(cls, row: Row, column: int) -> "Head":
        return cls(row.at(column), "", row.origin(column))

    @property
    def heading(self) -> Heading:
        return self.meant or read_heading(self.text)

    @property
    def role(self) -> Role | None:
        return self.heading.role

    def meaning(self, role: Role | None, name: str = "") -> "Head":
        return replace(self, meant=Heading(role, name))


@dataclass(frozen=True, slots=True)
class Fault:
    """What is wrong in a row, and in which of its columns."""

    cause: str
    row: Row
    columns: Sequence[tuple[int, str]] = ()  # each with its heading


@dataclass
class Table:
    row: int
    header: list[Head]
    titles: list[Row] = field(default_factory=list)
    details: list[Row] = field(default_factory=list)
    body: list[Row] = field(default_factory=list)
    scores: Scores | None = None  # where the layout knows
    faults: dict[int, list[Fault]] = field(default_factory=dict)  # by the number of their line
    remarks: list[str] = field(default_factory=list)
    # The same cells read in each way that they could be, by its description, this one first.
    ways: Mapping[str, "Table"] = field(default_factory=dict)

    def columns(self, *roles: Role | None) -> list[int]:
        return [at for at, head in enumerate(self.header) if head.role in roles]

    def cells(self, column: int) -> list[str]:
        return [text for row in self.body if (text := row.at(column))]

    def numbers(self, column: int) -> list[int]:
        return [value for text in self.cells(column) if (value := read_points(text)) is not None]

    def holds_scores(self, column: int) -> bool:
        numbers = self.numbers(column)
        is_numeric = len(numbers) * 2 > len(self.cells(column))
        return is_numeric and max(map(abs, numbers)) >= SMALLEST_SCORE

    def meaning(self, meant: Mapping[int, Heading]) -> "Table":
        """With what these columns are, whatever their headings say."""
        heads = enumerate(self.header)
        return replace(self, header=[replace(h, meant=meant.get(at, h.meant)) for at, h in heads])

    def at_full_width(self) -> "Table":
        """Cells beyond the header get a column too, so that they are reported."""
        widest = max(self.body, key=lambda row: len(row.cells), default=Row(0, ()))
        beyond = map(widest.origin, range(len(self.header), len(widest.cells)))
        extra = [Head("", "", origin and (self.row, origin[1])) for origin in beyond]
        return replace(self, header=self.header + extra)

    def with_lines(self, lines: Sequence["Line"]) -> "Table":
        """The same surroundings, with these as its hands."""
        heads: dict[tuple[object, ...], Head] = {}
        for line in lines:
            for slot, (head, _) in line.cells.items():
                heads.setdefault(slot, head)
        rows = (line.in_columns(list(heads)) for line in lines)
        return replace(self, header=list(heads.values()), body=[row for row in rows if row.cells])

    def numbered(self) -> "Table":
        """With a first column that counts 1, 2, 3 taken as the hands' numbers."""
        first = [hand_number(text) for text in self.cells(0)]
        counted = [number for number in first if number is not None][:3]
        if self.columns(Role.HAND) or self.header[0].role or counted != [1, 2, 3][: len(counted)]:
            return self
        if len(counted) < (2 if self.header[0].text else 1):
            return self
        return self.meaning({0: Heading(Role.HAND)})


@dataclass
class Line:
    """One hand's facts, gathered from wherever a layout keeps them."""

    number: int
    called: str = ""
    cells: dict[tuple[object, ...], tuple[Head, Sourced]] = field(default_factory=dict)

    def add(self, head: Head, cell: Sourced) -> None:
        heading = head.heading
        slot = (heading.role, key(heading.name), key(head.text))
        if slot not in self.cells or not self.cells[slot][1][0]:
            self.cells[slot] = head, cell
        elif heading.role is Role.NOTES and cell[0]:
            self.cells[slot] = head, (f"{self.cells[slot][1][0]}; {cell[0]}", None)

    def in_columns(self, slots: Sequence[tuple[object, ...]]) -> Row:
        cells = [self.cells[slot][1] if slot in self.cells else ("", None) for slot in slots]
        return Row.of(self.number, cells, self.called)


HAND = Head("", meant=Heading(Role.HAND))
GAME = Head("", meant=Heading(Role.GAME))
