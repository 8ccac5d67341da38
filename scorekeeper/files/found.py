"""A match that was found in a file, with an account of how it was read."""

from dataclasses import dataclass, field

from scorekeeper.files.guidance import Question, Seating, Slip
from scorekeeper.scoring import Match, Sheet

_BRIEF = 30


@dataclass(frozen=True, slots=True)
class ColumnReading:
    letter: str
    heading: str
    meaning: str | None  # None for a column that was not read
    place: str = ""  # of its heading's cell, where correcting that can say what the column is
    sample: str = ""  # its first few cells


@dataclass(frozen=True, slots=True)
class Found:
    match: Match
    where: str = ""  # its tab or rows, when the file has several matches
    own_rules: bool = True  # the file says which rules it was played under
    columns: tuple[ColumnReading, ...] = ()
    differences: tuple[str, ...] = ()  # where the file's own arithmetic disagrees
    remarks: tuple[str, ...] = ()  # whatever was left out or does not count
    checked: int = 0  # how many of the file's own figures were compared
    is_local_time: bool = False  # the file names no time zone, so its time only stands in as UTC
    sheet: Sheet | None = field(default=None, compare=False)  # if reading it took scoring it
    slips: tuple[Slip, ...] = ()  # with any, the match has no hands and cannot be saved
    questions: tuple[Question, ...] = ()
    seating: Seating | None = None
    place: str = ""  # tells it from its file's other matches, and outlasts corrections
    is_in_play: bool = False  # our own export of a match that had not ended

    @property
    def brief_remarks(self) -> tuple[str, ...]:
        more = len(self.remarks) - _BRIEF
        return (
            (*self.remarks[:_BRIEF], f"And {more:,} more like these.") if more > 0 else self.remarks
        )


@dataclass(frozen=True, slots=True)
class Reading:
    """All that came of reading one file."""

    matches: tuple[Found, ...] = ()
    error: str | None = None  # why none of it could be read
    columns: tuple[ColumnReading, ...] = ()  # with an error: those of its likeliest header
    questions: tuple[Question, ...] = ()  # about the whole file, such as its year
    rules_key: str | None = None  # of the ``other_rules`` that its figures agreed with
