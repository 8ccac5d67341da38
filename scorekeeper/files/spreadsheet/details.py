"""The labelled rows above or below the hands: date, place, names and rules."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum

from scorekeeper.files.spreadsheet.grid import FORMAT, Row, key, quoted, row_error, words
from scorekeeper.files.spreadsheet.roster import Roster
from scorekeeper.files.spreadsheet.rule_rows import read_rule_lines
from scorekeeper.scoring import PRESETS, Rules

NO_NAME = "(no name)"
# By name, since a match file counts its sides from 0 and people count from 1.
FORFEITED_BY = "forfeited by"
WON_BY = "won by"
VERSUS = re.compile(r" (?:vs?\.?|versus|against) ", re.IGNORECASE)
_BETWEEN = re.compile(f",|{VERSUS.pattern}", re.IGNORECASE)
_BY_A_SIDE = re.compile(r"(?a:(forfeit|won))(?:ed)?\s+by\s+(.+)", re.IGNORECASE)


class Label(Enum):
    """Each value is the word that exports use."""

    DATE = "Date"
    PLACE = "Place"
    NOTES = "Notes"
    ENDED = "Ended"
    PLAYERS = "Players"
    TEAMS = "Teams"
    RULES = "Rules"
    RULE = "Rule"
    RULE_NOTES = "Rule notes"
    FORMAT = "Format"


_LABELS = {label.value.lower(): label for label in Label} | {
    "played": Label.DATE,
    "played on": Label.DATE,
    "location": Label.PLACE,
    "venue": Label.PLACE,
    "note": Label.NOTES,
}


def read_label(row: Row) -> tuple[Label, list[str]] | None:
    """ "Place" with its value in the next cell, or "Place: Gran's" in one."""
    start = next(at for at, cell in enumerate(row.cells) if cell)
    first, _, rest = row.cells[start].partition(":")
    label = _LABELS.get(words(first[:40]))
    values = [rest.strip(), *row.cells[start + 1 :]]
    return (label, [value for value in values if value]) if label else None


@dataclass
class Details:
    said: dict[Label, list[tuple[int, list[str]]]] = field(default_factory=dict)

    @classmethod
    def of(cls, rows: Sequence[Row]) -> "Details":
        details = cls()
        for row in rows:
            if (labelled := read_label(row)) and labelled[1]:
                details.said.setdefault(labelled[0], []).append((row.number, labelled[1]))
        written = next(iter(details.cells(Label.FORMAT)), "")
        if written.startswith("Scorekeeper") and written != FORMAT:
            cause = f"this version reads “{FORMAT}”, not {quoted(written)}. Upgrade Scorekeeper."
            raise row_error(details.row(Label.FORMAT), cause)
        return details

    def row(self, label: Label) -> int:
        return self.said[label][0][0]

    def cells(self, label: Label) -> list[str]:
        rows = self.said.get(label, [])
        for number, cells in rows:
            if cells != rows[0][1]:
                cause = f"“{label.value}” is also given in row {rows[0][0]}, and they differ."
                raise row_error(number, cause)
        return rows[0][1] if rows else []

    def text(self, label: Label) -> str:
        return ", ".join(self.cells(label))

    def lines(self, label: Label) -> list[tuple[int, str]]:
        return [(number, ", ".join(cells)) for number, cells in self.said.get(label, [])]

    def paragraphs(self, label: Label) -> str:
        return "\n".join(text for _, text in self.lines(label))

    def names(self, label: Label) -> list[str]:
        cells = self.cells(label)
        names = [name.strip() for name in _BETWEEN.split(cells[0])] if len(cells) == 1 else cells
        return ["" if name == NO_NAME else name for name in names]

    @property
    def is_export(self) -> bool:
        """Of a match, since a blank scoresheet lists no players."""
        return Label.FORMAT in self.said and Label.PLAYERS in self.said

    def own_rules(self) -> Rules | None:
        lines, notes = self.lines(Label.RULE), self.paragraphs(Label.RULE_NOTES)
        return read_rule_lines(lines, self.text(Label.RULES), notes) if lines else None

    def named_preset(self) -> Rules | None:
        named = key(self.text(Label.RULES))
        return next((r for k, r in PRESETS.items() if named in (key(k), key(r.name))), None)

    def ended(self, roster: Roster) -> str | None:
        if deed := _BY_A_SIDE.fullmatch(self.text(Label.ENDED)):
            owner = roster.find(deed[2])
            return f"{deed[1].lower()} {owner.side}" if owner else None
        said = words(self.text(Label.ENDED))
        return next((each for each in ("called", "abandoned") if said.startswith(each)), None)
