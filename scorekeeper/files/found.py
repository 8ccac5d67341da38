"""A match that was found in a file, with an account of how it was read."""

from dataclasses import dataclass, field

from scorekeeper.scoring import Match, Sheet

_BRIEF = 30


@dataclass(frozen=True, slots=True)
class ColumnReading:
    letter: str
    heading: str
    meaning: str | None  # None for a column that was not read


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

    @property
    def brief_remarks(self) -> tuple[str, ...]:
        more = len(self.remarks) - _BRIEF
        return (
            (*self.remarks[:_BRIEF], f"And {more:,} more like these.") if more > 0 else self.remarks
        )
