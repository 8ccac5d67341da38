"""What the files of one import may cost together. A reader spends before it does the work."""

from collections import Counter
from collections.abc import Mapping
from enum import StrEnum

from scorekeeper.files import limits
from scorekeeper.scoring import MalformedError


class Cost(StrEnum):
    """Each value is what a refusal calls it."""

    MATCHES = "matches"
    HANDS = "hands"
    ROWS = "rows"
    CELLS = "cells"
    BLANKS = "cells and rows, counting empty ones"
    ELEMENTS = "cells and formats in workbooks"
    VALUES = "values"
    UNPACKED = "bytes, once unpacked"
    RECORDS = "records from archives"
    ENTRIES = "hands and versions of hands from archives"
    EDITS = "logged changes to rules, names and details"


def _most(cost: Cost) -> int:
    return {
        Cost.MATCHES: limits.MATCHES,
        Cost.HANDS: limits.IMPORT_HANDS,
        Cost.ROWS: limits.IMPORT_ROWS,
        Cost.CELLS: limits.IMPORT_CELLS,
        Cost.BLANKS: limits.IMPORT_BLANKS,
        Cost.ELEMENTS: limits.IMPORT_ELEMENTS,
        Cost.VALUES: limits.IMPORT_VALUES,
        Cost.UNPACKED: limits.ARCHIVE_UNPACKED_BYTES,
        Cost.RECORDS: limits.ARCHIVE_RECORDS,
        Cost.ENTRIES: limits.IMPORT_ENTRIES,
        Cost.EDITS: limits.IMPORT_EDITS,
    }[cost]


class OverBudgetError(MalformedError):
    """The file may be sound, but there is no room for it in this import."""


class Budget:
    def __init__(self) -> None:
        self._earlier = Counter[Cost]()
        self.this_file = Counter[Cost]()

    def next_file(self) -> None:
        """Once one file has not fitted, the rest are refused without being opened."""
        self._earlier += self.this_file
        self.this_file = Counter()
        self.spend(dict.fromkeys(self._earlier, 0))

    def spend(self, costs: Mapping[Cost, int]) -> None:
        self.this_file.update(costs)
        for cost in costs:
            if self._earlier[cost] + self.this_file[cost] > (most := _most(cost)):
                is_alone = self.this_file[cost] > most
                advice = "Split this file up." if is_alone else "Import this file afterwards."
                raise OverBudgetError(f"one import can hold at most {most:,} {cost}. {advice}")
