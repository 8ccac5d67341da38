"""From a header to what each column holds, and who sits where."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from scorekeeper.files.spreadsheet.grid import Row, column_letter, key, quoted, words
from scorekeeper.files.spreadsheet.headings import (
    CHARGES,
    ENTRIES,
    FIGURES,
    Heading,
    Role,
    read_heading,
)
from scorekeeper.files.spreadsheet.read.partners import in_seat_order, sides_marked, sides_named
from scorekeeper.files.spreadsheet.read.scores_only import source_of_scores
from scorekeeper.files.spreadsheet.roster import Owner, Roster, partners_in
from scorekeeper.scoring import PRESETS, MalformedError, Rules, parse_match
from scorekeeper.scoring.words import named_rules

_OWNED = (*ENTRIES, Role.TYPED, *CHARGES, *FIGURES)
# "Total bid" is the whole table's, and "Us total bid" is one side's.
_SUMS = ("total", "sum", "all", "table")
# "Bag penalty" and "Nil points" are steps in the sheet's own arithmetic.
_WORKINGS = ("bag", "bags", "sandbag", "nil", "bonus")


@dataclass(frozen=True, slots=True)
class Column:
    index: int
    text: str  # the heading as written
    role: Role | None
    name: str = ""
    owner: Owner | None = None


@dataclass(frozen=True, slots=True)
class Layout:
    columns: list[Column]
    roster: Roster
    is_reseated: bool  # the header has partners side by side
    scores_from: Role | None  # on a sheet with only scores
    _by_roles: dict[tuple[Role, ...], list[Column]] = field(default_factory=dict, init=False)

    def having(self, *roles: Role) -> list[Column]:
        if (found := self._by_roles.get(roles)) is None:
            found = self._by_roles[roles] = [each for each in self.columns if each.role in roles]
        return found

    def text_in(self, row: Row, role: Role) -> str:
        return next((row.at(column.index) for column in self.having(role)), "")


def read_layout(
    header: Sequence[tuple[str, str]],
    rules: Rules,
    players: list[str],
    teams: list[str],
    titles: Sequence[Row],
) -> Layout:
    """``header`` pairs each heading with the name over or under it, if any.

    ``players`` and ``teams`` are what the sheet lists apart from its header.
    """
    listed = _exact_headings(_roster(rules, players, teams)) if players else {}
    columns = []
    for index, (text, name) in enumerate(header):
        heading = listed.get(key(text)) or _without_sums(read_heading(text))
        name = name if heading.role in _OWNED and not heading.name else ""
        columns.append(Column(index, f"{name} {text}".strip(), heading.role, heading.name or name))
    in_header = [] if players else _players(columns, rules)
    seated = _reseated(in_header, columns, rules, teams, titles)
    roster = _seat(columns, rules, players or seated, teams, is_listed=bool(players))
    order = [seated.index(name) for name in in_header] or range(rules.table.players)
    owned = [_owned(column, columns, roster, order) for column in columns]
    scores_from = source_of_scores([column.role for column in columns])
    if scores_from in FIGURES:
        # They stay figures as well, for the starting scores and the closing row.
        owned += [replace(each, role=Role.TYPED) for each in owned if each.role is scores_from]
    layout = Layout(owned, roster, seated != in_header, scores_from)
    if not scores_from:
        _require_one_of_each(layout)
    return layout


def _roster(rules: Rules, players: Sequence[str], teams: Sequence[str]) -> Roster:
    return Roster(parse_match({"rules": rules.to_json(), "players": players, "teams": teams}))


def _exact_headings(roster: Roster) -> dict[str, Heading]:
    """Listed names are read whole, even one such as "Running" that looks like part of a role."""
    labels = roster.seats + roster.sides
    said = {role: role.word(roster.match.rules) for role in _OWNED}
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


def _names(columns: Iterable[Column], *roles: Role) -> list[str]:
    names: dict[str, str] = {}
    for column in columns:
        if column.name and column.role in roles:
            names.setdefault(key(column.name), column.name)
    return list(names.values())


def _header_names(columns: list[Column]) -> list[str]:
    return _names(columns, *ENTRIES) or _names(columns, Role.TYPED, *FIGURES)


def _players(columns: list[Column], rules: Rules) -> list[str]:
    """The header's names that are players', in its order."""
    if _are_numbers(names := _header_names(columns)):
        return []
    candidates = (
        [name for name in names if len(partners_in(name)) == 1],
        names,
        *(_names(columns, role) for role in ENTRIES),
    )
    return next((each for each in candidates if len(each) == rules.table.players), [])


def _reseated(
    players: list[str], columns: list[Column], rules: Rules, teams: list[str], titles: Sequence[Row]
) -> list[str]:
    """Partners sit apart, but a sheet may show that it lists them together."""
    table = rules.table
    if not players or table.side_size == 1:
        return players
    said = [*_names(columns, *_OWNED), *teams, *(cell for row in titles for cell in row.filled)]
    starts = {name: next(c.index for c in columns if key(c.name) == key(name)) for name in players}
    marks = [[column.index for column in columns if column.role is role] for role in _OWNED]
    if titles and set(over := _filled_columns(titles[-1])) <= set(starts.values()):
        marks.append(over)
    found = (sides_named(players, said, table), *(sides_marked(starts, m, table) for m in marks))
    return next((in_seat_order(sides) for sides in found if sides), players)


def _filled_columns(row: Row) -> list[int]:
    return [index for index, cell in enumerate(row.cells) if cell]


def _seat(
    columns: list[Column], rules: Rules, players: list[str], teams: list[str], *, is_listed: bool
) -> Roster:
    table, names = rules.table, _header_names(columns)
    roster = _roster(rules, players, teams)

    def is_stranger(name: str) -> bool:
        # Our exports list their players. On any other sheet, "Team A" is a name that someone chose.
        return not roster.find(name) or (not is_listed and roster.is_made_up(name))

    strangers = list(filter(is_stranger, names))
    _require_partners(_names(columns, *_OWNED), roster)
    if not strangers:
        # Totals headed "Us" and "Them" beside the players' own columns name the sides.
        others = list(filter(is_stranger, _names(columns, *FIGURES, *CHARGES)))
        strangers = others if len(others) == table.sides and table.side_size > 1 else []
    if not strangers or _are_numbers(strangers):
        return roster
    # "Bob" and "Bob & Dan" are a player who is listed under another name, not two sides.
    has_overlap = any(
        part in strangers for name in strangers for part in partners_in(name) if part != name
    )
    if len(strangers) != table.sides or table.side_size == 1 or (players and has_overlap):
        raise _names_error(names, strangers if players else [], rules)
    pairs = [partners_in(name) for name in strangers]
    if not players and all(len(pair) == table.side_size for pair in pairs):
        return _roster(rules, in_seat_order(pairs), teams)
    return _roster(rules, players, teams or strangers)


def _are_numbers(names: list[str]) -> bool:
    """ "Bid 1" and "Bid 2" name nobody, and go by their order."""
    return bool(names) and names == [str(number) for number in range(1, len(names) + 1)]


def _require_partners(names: list[str], roster: Roster) -> None:
    for name in names:
        if not roster.find(name) and len(roster.sides_named_in(name)) > 1:
            raise MalformedError(
                f"{quoted(name)} are not partners here. The names’ order is the seat order and "
                f"partners sit apart, which makes {' against '.join(roster.sides)}. Put the "
                "players’ columns in the order that they sat."
            )


def _names_error(names: list[str], strangers: list[str], rules: Rules) -> MalformedError:
    table = rules.table
    fitting = [each.name for each in PRESETS.values() if each.table.players == len(names)]
    if strangers and (len(strangers) < len(names) or len(names) == table.players):
        return MalformedError(
            f"{quoted(strangers[0])} is not one of this sheet’s players or sides. Spell each name "
            "the same way throughout."
        )
    advice = f"choose rules that fit, such as “{fitting[0]}”" if fitting else "the headings"
    return MalformedError(
        f"the header has {len(names)} names ({', '.join(map(quoted, names[:8]))}), but "
        f"{named_rules(rules.name)} are for {table.players} players on {table.sides} sides. "
        f"Check the spelling, {'or' if fitting else 'and'} {advice}."
    )


def _owned(column: Column, columns: list[Column], roster: Roster, order: Sequence[int]) -> Column:
    """``order`` is the seats as the header lists them, for columns that have no name."""
    if column.role not in _OWNED:
        return column
    owner = roster.find(column.name) if column.name else None
    if owner is None and (not column.name or column.name.isdigit()):
        alike = [each.index for each in columns if each.role is column.role]
        place = alike.index(column.index)
        if len(alike) == roster.table.players:
            owner = roster.seat(order[place])
        elif len(alike) == roster.table.sides:
            owner = Owner(place)
    if owner is None and column.role in (*ENTRIES, Role.TYPED):
        raise MalformedError(
            f"column {column_letter(column.index)}, {quoted(column.text)}, belongs to none of "
            f"the {roster.table.players} players or {roster.table.sides} sides. Head each column "
            "with a name, as in “Ann bid”."
        )
    # One column of penalties may serve everyone, as its cells can name who is at fault.
    is_shared = column.role in CHARGES and not column.name
    return replace(column, owner=owner, role=column.role if owner or is_shared else None)


def _require_one_of_each(layout: Layout) -> None:
    roster, seen = layout.roster, dict[tuple[Role | None, Owner | None], Column]()
    for column in layout.having(*ENTRIES):
        first = seen.setdefault((column.role, column.owner), column)
        if first is not column:
            letters = f"{column_letter(first.index)} and {column_letter(column.index)}"
            raise MalformedError(
                f"columns {letters} both mean {quoted(column.text)}. Give each player a name of "
                "their own, and each match a table of its own."
            )
    for role in ENTRIES:
        for side in range(roster.table.sides):
            seats = [roster.seat(seat) for seat in roster.table.seats(side)]
            missing = [seat for seat in seats if (role, seat) not in seen]
            if missing and ((role, Owner(side)) not in seen or missing != seats):
                whose = roster.label(Owner(side) if missing == seats else missing[0])
                what = role.word(roster.match.rules)
                raise MalformedError(f"there is no {what} column for {whose}.")
