"""From a header to what each column holds, and whose it is."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from scorekeeper.files.spreadsheet.details import Details
from scorekeeper.files.spreadsheet.grid import Row, column_letter, key, quoted, words
from scorekeeper.files.spreadsheet.headings import (
    CHARGES,
    ENTRIES,
    FIGURES,
    OWNED,
    Heading,
    Role,
    read_heading,
)
from scorekeeper.files.spreadsheet.read.layouts.plain import Fault, Head
from scorekeeper.files.spreadsheet.read.match.partners import Order
from scorekeeper.files.spreadsheet.read.match.scores_only import source_of_scores
from scorekeeper.files.spreadsheet.read.match.seats import Column, Seats, find_seats, new_roster
from scorekeeper.files.spreadsheet.read.match.team_names import listed_names
from scorekeeper.files.spreadsheet.roster import Owner, Roster
from scorekeeper.scoring import PRESETS, MalformedError, Rules
from scorekeeper.scoring.words import named_rules

# "Total bid" is the whole table's, and "Us total bid" is one side's.
_SUMS = ("total", "sum", "all", "table")
# "Team bid" names nobody where each side has one.
_ANY_SIDE = ("team", "side", "pair")
# "Bag penalty" and "Nil points" are steps in the sheet's own arithmetic.
_WORKINGS = ("bag", "bags", "sandbag", "nil", "bonus")


@dataclass(frozen=True, slots=True)
class Columns:
    each: list[Column]
    seats: Seats
    scores_from: Role | None  # on a sheet with no tricks
    _by_roles: dict[tuple[Role, ...], list[Column]] = field(default_factory=dict, init=False)

    @property
    def roster(self) -> Roster:
        return self.seats.roster

    def having(self, *roles: Role) -> list[Column]:
        if (found := self._by_roles.get(roles)) is None:
            found = self._by_roles[roles] = [each for each in self.each if each.role in roles]
        return found

    def fault(self, cause: str, row: Row, *roles: Role) -> Fault:
        return Fault(cause, row, [(each.index, each.text) for each in self.having(*roles)])

    def text_in(self, row: Row, role: Role) -> str:
        return next((row.at(column.index) for column in self.having(role)), "")


def read_columns(
    header: Sequence[Head], rules: Rules, details: Details, titles: Sequence[Row], order: Order = ()
) -> Columns:
    """``order`` seats the players in another way than the sheet suggests."""
    players, teams = listed_names(details, rules.table)
    listed = _exact_headings(new_roster(rules, players, teams)) if players else {}
    columns, texts = [], Counter(key(head.text) for head in header)
    for index, head in enumerate(header):
        heading = head.meant or listed.get(key(head.text)) or _without_sums(head.heading)
        if words(heading.name) in _ANY_SIDE and texts[key(head.text)] > 1 and not head.meant:
            heading = Heading(heading.role)
        is_named = heading.name and not (heading.name.isdigit() and head.name)
        over = head.name if heading.role in OWNED and (head.meant or not is_named) else ""
        is_over_scores = read_heading(over) in (Heading(Role.POINTS), Heading(Role.TOTAL))
        name = heading.name if is_named else "" if is_over_scores else over
        columns.append(Column(index, f"{over} {head.text}".strip(), heading.role, name))
    seats = find_seats(columns, rules, players, teams, titles, order)
    owned = [_owned(column, columns, seats) for column in columns]
    scores_from = source_of_scores([column.role for column in columns])
    if scores_from in FIGURES:
        # They stay figures as well, for the starting scores and the closing row.
        owned += [replace(each, role=Role.TYPED) for each in owned if each.role is scores_from]
    read = Columns(owned, seats, scores_from)
    if scores_from:
        _require_a_score_for_each_side(read)
    if read.having(*ENTRIES) or not scores_from:
        _require_one_of_each(read)
    return read


def _exact_headings(roster: Roster) -> dict[str, Heading]:
    """Listed names are read whole, even one such as "Running" that looks like part of a role."""
    labels = roster.seats + roster.sides
    said = {role: role.word(roster.match.rules) for role in OWNED}
    return {key(name + said[role]): Heading(role, name) for name in labels for role in said}


def _without_sums(heading: Heading) -> Heading:
    said = words(heading.name).split()
    if not said:
        return heading
    is_sum = heading.role in ENTRIES and len(said) == 1 and said[0] in _SUMS
    is_working = heading.role not in ENTRIES and (
        said[-1] in _WORKINGS or read_heading(said[-1]).role in ENTRIES
    )
    if is_sum or is_working:
        return Heading(None)
    if len(said) > 1 and said[-1] == "total":
        return replace(heading, name=heading.name[: -len("total")].strip(" _-"))
    return heading


def _owned(column: Column, columns: list[Column], seats: Seats) -> Column:
    if column.role not in OWNED:
        return column
    roster, table = seats.roster, seats.roster.table
    owner = roster.find(column.name) if column.name else None
    alike = [each for each in columns if each.role is column.role]
    is_for_each_player = len(alike) == table.players
    if is_for_each_player and owner and owner.seat is None and column.role in ENTRIES:
        # A side's name over each partner's column, or over the first of them.
        twins = [each for each in alike if key(each.name) == key(column.name)]
        if len(twins) == table.side_size:
            owner = roster.seat(table.seats(owner.side)[twins.index(column)])
        elif any(each.is_unnamed for each in alike) and table.side_size > 1:
            owner = roster.seat(seats.order.index(alike.index(column)))
    if owner is None and column.is_unnamed:
        if is_for_each_player:
            owner = roster.seat(seats.order.index(alike.index(column)))
        elif len(alike) == table.sides:
            owner = Owner(alike.index(column))
        elif len(unnamed := [each for each in alike if each.is_unnamed]) == table.sides:
            owner = Owner(unnamed.index(column))
    if owner is None and column.role in (*ENTRIES, Role.TYPED):
        raise MalformedError(
            f"column {column_letter(column.index)}, {quoted(column.text)}, belongs to none of "
            f"the {roster.table.players} players or {roster.table.sides} sides. Head each column "
            "with a name, as in “Ann bid”."
        )
    # One column of penalties may serve everyone, as its cells can name who is at fault.
    is_shared = column.role in CHARGES and not column.name
    return replace(column, owner=owner, role=column.role if owner or is_shared else None)


def _require_a_score_for_each_side(columns: Columns) -> None:
    rules, sides = columns.roster.match.rules, [each.owner for each in columns.having(Role.TYPED)]
    if sorted(owner.side for owner in sides if owner) != list(range(rules.table.sides)):
        fitting = [each.name for each in PRESETS.values() if each.table.sides == len(sides)]
        is_other = fitting and len(sides) != rules.table.sides
        advice = f", or choose rules that fit, such as “{fitting[0]}”" if is_other else ""
        raise MalformedError(
            f"{named_rules(rules.name)} need one column of scores for each of "
            f"{rules.table.sides} sides. Check the headings{advice}."
        )


def _require_one_of_each(columns: Columns) -> None:
    roster, seen = columns.roster, dict[tuple[Role | None, Owner | None], Column]()
    for column in columns.having(*ENTRIES):
        first = seen.setdefault((column.role, column.owner), column)
        if first is not column:
            letters = f"{column_letter(first.index)} and {column_letter(column.index)}"
            raise MalformedError(
                f"columns {letters} both mean {quoted(column.text)}. Give each player a name of "
                "their own, and each match a table of its own."
            )
    for role in (Role.BID,) if columns.scores_from else ENTRIES:
        for side in range(roster.table.sides):
            seats = [roster.seat(seat) for seat in roster.table.seats(side)]
            missing = [seat for seat in seats if (role, seat) not in seen]
            if missing and ((role, Owner(side)) not in seen or missing != seats):
                whose = roster.label(Owner(side) if missing == seats else missing[0])
                what = role.word(roster.match.rules)
                raise MalformedError(f"there is no {what} column for {whose}.")
