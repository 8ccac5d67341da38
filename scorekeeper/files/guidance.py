"""What a reader asks about a spreadsheet, and what the person who has it answers."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date

from scorekeeper.scoring import Rules

NOT_READ = "(not read)"  # as a heading, it has its column passed over


@dataclass(frozen=True, slots=True)
class Cell:
    place: str  # its key in ``Guidance.cells``
    address: str  # "C4"
    heading: str
    text: str  # with any correction


@dataclass(frozen=True, slots=True)
class Slip:
    """A fault that keeps one match from being scored."""

    message: str  # names the hand and the row
    cells: tuple[Cell, ...] = ()  # those that could put it right


@dataclass(frozen=True, slots=True)
class Option:
    value: str
    label: str


@dataclass(frozen=True, slots=True)
class Question:
    """A point on which the sheet can be read in several ways."""

    key: str  # its key in ``Guidance.answers``
    text: str
    options: tuple[Option, ...]
    chosen: str  # the value that this reading used
    is_open: bool  # neither the sheet's figures nor an answer has settled it


@dataclass(frozen=True, slots=True)
class Seating:
    """Players whose entries go with them to whichever seats they are given."""

    key: str  # of the question on partners
    names: tuple[str, ...]  # as the sheet lists them

    def answer(self, seated: list[str]) -> str:
        """The answer that puts these names, which must be its own, in this seat order."""
        return " ".join(str(self.names.index(name)) for name in seated)


@dataclass(frozen=True, slots=True)
class Guidance:
    cells: Mapping[str, str] = field(default_factory=dict)  # corrections, headings too
    answers: Mapping[str, str] = field(default_factory=dict)  # one that is no option is ignored
    # Tried when the figures disagree with the rules given, unless somebody chose those.
    other_rules: Mapping[str, Rules] = field(default_factory=dict)
    today: date | None = None  # without it, a date that has no year stays unread
