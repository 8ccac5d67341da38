"""A cell of penalties or adjustments, in and out: "Renege (Ann); Misdeal" or "Late: -10"."""

import re
from collections.abc import Sequence
from contextlib import suppress

from scorekeeper.files.spreadsheet.grid import quoted
from scorekeeper.files.spreadsheet.headings import Role
from scorekeeper.files.spreadsheet.name_lookup import NameLookup, in_quotes, out_of_quotes
from scorekeeper.files.spreadsheet.numbers import is_blank, read_points
from scorekeeper.files.spreadsheet.roster import Owner, Roster
from scorekeeper.scoring import MalformedError, limits
from scorekeeper.scoring.match import Adjustment, Charge
from scorekeeper.scoring.model import Json
from scorekeeper.scoring.words import named_rules

_LONGEST_ITEM = 600


class ChargeCells:
    def __init__(self, roster: Roster) -> None:
        self.roster, self.rules = roster, roster.match.rules
        self.penalties = NameLookup(self.rules.penalties)
        self.has_bonuses = any(penalty.bonus for penalty in self.rules.penalties)

    def read(self, text: str, role: Role, owner: Owner | None) -> list[Json]:
        """Penalties and adjustments as a match file has them; a penalty has a "key"."""
        if is_blank(text) or read_points(text) == 0:
            return []
        items = [item.strip() for item in _items(text) if item.strip()]
        if len(items) > limits.ENTRIES_PER_HAND or any(len(i) > _LONGEST_ITEM for i in items):
            raise MalformedError("there is too much in it for one hand.")
        return [self._read_item(item, role, owner) for item in items]

    def write(self, charges: Sequence[Charge | Adjustment], role: Role) -> str | int | None:
        """One side's penalties, or its adjustments."""
        if not charges:
            return None
        plainly = "; ".join(self._write_item(charge, exactly=False) for charge in charges)
        with suppress(MalformedError):
            facts = [charge.model_dump(exclude_defaults=True) for charge in charges]
            if self.read(plainly, role, Owner(charges[0].side)) == facts:
                return int(plainly) if re.fullmatch("-?[1-9][0-9]*", plainly) else plainly
        return "; ".join(self._write_item(charge, exactly=True) for charge in charges)

    def _write_item(self, charge: Charge | Adjustment, *, exactly: bool) -> str:
        if isinstance(charge, Charge):
            penalty = self.rules.penalty(charge.key)
            text = penalty.name if penalty and not exactly else in_quotes(charge.key)
        else:
            note = in_quotes(charge.note) if exactly else charge.note
            text = f"{note}: {charge.points:+}" if note else str(charge.points)
        if charge.seat is None or charge.seat >= self.rules.table.players:
            return text
        return f"{text} ({f'#{charge.seat + 1}' if exactly else self.roster.seats[charge.seat]})"

    def _read_item(self, item: str, role: Role, owner: Owner | None) -> Json:
        text, blamed = self._without_name(item)
        if blamed and owner and blamed.side != owner.side:
            raise MalformedError(f"{quoted(item)} names someone on another side.")
        at_fault = blamed or owner
        if at_fault is None:
            example = f"{text} ({self.roster.seats[0]})"
            raise MalformedError(f"{quoted(item)} does not say whose it is, as {quoted(example)}.")
        whose = {"side": at_fault.side} | ({} if at_fault.seat is None else {"seat": at_fault.seat})
        note, _, amount = text.rpartition(":")
        points = read_points(amount)
        if points is None:
            return whose | {"key": self._penalty(text)}
        unquoted = out_of_quotes(note.strip())
        note = note.strip() if unquoted is None else unquoted
        if role is Role.PENALTIES:
            if points > 0 and self.has_bonuses:
                raise MalformedError(
                    f"{quoted(text)} could be a penalty or a bonus. Write its name, or "
                    f"“-{points}” for points lost."
                )
            points, note = -abs(points), note or "Penalty"
        return whose | {"points": points} | ({"note": note} if note else {})

    def _penalty(self, text: str) -> str:
        if key := self.penalties.find(text):
            return key
        offered = "".join(f"“{name}”, " for name in self.penalties.names)
        kind = "a penalty or a bonus" if self.has_bonuses else "a penalty"
        raise MalformedError(
            f"{quoted(text)} is not {kind} under {named_rules(self.rules.name)}. Write {offered}"
            f"{'or ' if offered else ''}points, as in “Late: -10”."
        )

    def _without_name(self, item: str) -> tuple[str, Owner | None]:
        """ "Renege (Ann)", "Renege (#1)" or "Ann: Renege"."""
        text, _, name = item.removesuffix(")").rpartition("(")
        if item.endswith(")") and text and (blamed := self._find(name)):
            return text.strip(), blamed
        name, _, text = item.partition(":")
        if text and not name.startswith('"') and (blamed := self._find(name)):
            return text.strip(), blamed
        return item, None

    def _find(self, name: str) -> Owner | None:
        table = self.rules.table
        numbered = re.fullmatch(f"#([1-{table.players}])", name)
        seat = int(numbered[1]) - 1 if numbered else self.roster.find_seat(name)
        return self.roster.find(name) if seat is None else Owner(seat % table.sides, seat)


def _items(text: str) -> list[str]:
    """Split at semicolons that are not in quotes."""
    items, start, inside, escaped = [], 0, False, False
    for at, character in enumerate(text):
        if character == ";" and not inside:
            items.append(text[start:at])
            start = at + 1
        inside ^= character == '"' and not escaped
        escaped = inside and character == "\\" and not escaped
    return [*items, text[start:]]
