"""What a plain table is made of."""

from dataclasses import dataclass
from datetime import date

Cell = str | int | float | date | None


@dataclass(frozen=True, slots=True)
class Column:
    heading: str
    width: int = 12  # in characters
