"""Reading one table in each way that it could be read, and keeping what its figures agree with."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cache

from scorekeeper.files.budget import Budget, Cost
from scorekeeper.files.found import Found
from scorekeeper.files.guidance import Question, Seating, Slip
from scorekeeper.files.spreadsheet.dates import Dates
from scorekeeper.files.spreadsheet.details import Details
from scorekeeper.files.spreadsheet.grid import Grid, row_error
from scorekeeper.files.spreadsheet.headings import FIGURES, Role
from scorekeeper.files.spreadsheet.read.corrections import place
from scorekeeper.files.spreadsheet.read.decisions import Decisions
from scorekeeper.files.spreadsheet.read.layouts.plain import Scores, Table
from scorekeeper.files.spreadsheet.read.layouts.tables import require_few_matches
from scorekeeper.files.spreadsheet.read.match.account import column_readings, first_impressions
from scorekeeper.files.spreadsheet.read.match.columns import Columns, read_columns
from scorekeeper.files.spreadsheet.read.match.match_rows import MatchRows, split_into_matches
from scorekeeper.files.spreadsheet.read.match.matches import Attempt, MatchReader
from scorekeeper.files.spreadsheet.read.match.partners import Order, against, side_by_side
from scorekeeper.files.spreadsheet.read.match.scores_only import LABELS, READ_AS
from scorekeeper.files.spreadsheet.read.seating import choose_partners
from scorekeeper.scoring import PRESETS, Rules, ScoringError, parse_match

TRIED_ROWS = 30  # enough to tell readings apart, however long the table is
_LONGEST_GAME, _NILS_TRIED = 60, 4
_AFTER_THE_END = {"game": "Another game", "late": "Hands that do not count"}
_SLIP, _MISS = 6, 3  # against a hand's oddness

Way = tuple[Table, Scores | None]


@dataclass(frozen=True, slots=True)
class Context:
    grid: Grid
    rules: Rules | None  # for a table that carries none
    dates: Dates
    decisions: Decisions
    budget: Budget


def read_table(table: Table, context: Context) -> list[Attempt]:
    table = table.at_full_width()
    try:
        reader = _TableReader(table, context)
    except ScoringError as error:
        rules = context.rules or PRESETS["standard"]
        found = Found(
            parse_match({"rules": rules.to_json()}),
            f"from row {table.row}",
            own_rules=False,
            columns=column_readings(
                context.grid, table.header, table.body, first_impressions(table.header)
            ),
            slips=(Slip(str(error)),),
            place=place(context.grid, (table.row, 0)),
        )
        context.budget.spend({Cost.MATCHES: 1})
        return [Attempt(found, is_refused=True)]
    return reader.matches()


class _TableReader:
    def __init__(self, table: Table, context: Context) -> None:
        self.table, self.context, self.details = table, context, Details.of(table.details)
        self.own_rules = self.details.own_rules()
        self.rules = (
            self.own_rules or context.rules or self.details.named_preset() or PRESETS["standard"]
        )
        self.columns = self._columns(())
        self._seated = {self.columns.seats.order: self.columns}

    def seated(self, order: Order) -> Columns:
        if order not in self._seated:
            self._seated[order] = self._columns(order)
        return self._seated[order]

    def _columns(self, order: Order) -> Columns:
        table = self.table
        try:
            return read_columns(table.header, self.rules, self.details, table.titles, order)
        except ScoringError as error:
            raise row_error(table.row, error.cause) from None

    def matches(self) -> list[Attempt]:
        budget, width = self.context.budget, len(self.table.header)
        # Every column is looked at in every row, however short the row is.
        budget.spend({Cost.CELLS: sum(width - len(row.cells) for row in self.table.body)})
        way, question = self._way()
        kept = self._split(way)
        require_few_matches(budget.this_file[Cost.MATCHES] + len(kept))
        budget.spend({Cost.MATCHES: len(kept), Cost.HANDS: sum(len(rows.hands) for rows in kept)})
        attempts = [each for rows in kept for each in self._games(way, rows)]
        if attempts:
            said = [*way[0].remarks, *self._about(way, question)]
            attempts[0] = _asking(attempts[0], question).saying(*said)
        return attempts

    def _split(self, way: Way, most: int | None = None) -> list[MatchRows]:
        split = split_into_matches(way[0].body[:most], self.columns, self.context.dates, way[1])
        return [rows for rows in split if rows.hands or rows.start or rows.faults or self.own_rules]

    def _attempt(self, way: Way, rows: MatchRows, columns: Columns) -> Attempt:
        table, grid = replace(way[0], header=self.table.header), self.context.grid

        def read(guesses: dict[str, str]) -> Attempt:
            decisions = Decisions({**self.context.decisions.answers, **guesses})
            return MatchReader(grid, table, self.details, columns, way[1], decisions, rows).read()

        return read({}) if rows.hands[_LONGEST_GAME:] else _with_a_failed_nil(read)

    def _way(self) -> tuple[Way, Question | None]:
        table, source = self.table, self.columns.scores_from
        if table.ways:
            text, kind = "What does a cell such as 6/7 give?", "pairs"
            ways: dict[str, Way] = {label: (each, None) for label, each in table.ways.items()}
        elif source in FIGURES and not table.scores:
            text, kind = "What are the scores?", "scores"
            ways = {LABELS[each]: (table, each) for each in self._kinds_of_scores()}
        else:
            return (table, table.scores or (Scores.POINTS if source else None)), None
        by_value = {way[1] or str(at): way for at, way in enumerate(ways.values())}
        # Totals also miss when partners are listed together, but tricks add up all the same.
        slip = _SLIP * (TRIED_ROWS if table.ways else 1)
        trials = {value: self._tried(way) for value, way in by_value.items()}
        question = self.context.decisions.choose(
            f"{kind} {place(self.context.grid, (table.row, 0))}",
            text,
            {str(value): label for value, label in zip(by_value, ways, strict=True)},
            lambda value: sum(_misfit(each, slip) for each in trials[value]),
            kind,
        )
        outcomes = {tuple(each.found.match for each in tried) for tried in trials.values()}
        has_slips = any(each.found.slips for tried in trials.values() for each in tried)
        return by_value[question.chosen], question if has_slips or len(outcomes) > 1 else None

    def _kinds_of_scores(self) -> list[Scores]:
        """The one that the headings suggest comes first."""
        kinds = [Scores.POINTS, Scores.RUNNING][
            :: -1 if self.columns.scores_from is Role.TOTAL else 1
        ]
        if self.columns.having(Role.HAND, Role.BID):
            return kinds
        return (
            [Scores.RESULTS, *kinds] if self.columns.having(Role.GAME) else [*kinds, Scores.RESULTS]
        )

    def _tried(self, way: Way) -> list[Attempt]:
        return [self._attempt(way, rows, self.columns) for rows in self._split(way, TRIED_ROWS)]

    def _about(self, way: Way, question: Question | None) -> list[str]:
        if question is None:
            return []
        label = next(each.label for each in question.options if each.value == question.chosen)
        said = READ_AS[way[1]] if way[1] else f"Cells such as 6/7 were read with {label.lower()}"
        said += ", and the tricks worked out from them" * bool(
            way[1] and self.columns.having(Role.BID)
        )
        doubt = ", which is likeliest, though the figures cannot tell" * question.is_open
        return [f"{said}{doubt}."]

    def _games(self, way: Way, rows: MatchRows) -> Iterator[Attempt]:
        """Where hands have no numbers, the next game may simply follow the one that was won."""
        question = None
        while not self.columns.having(Role.HAND):
            opening = rows.opening(_LONGEST_GAME)
            tried = self._with_partners(way, opening)
            won_in = len(tried.found.match.hands) - tried.late
            if not tried.late or not won_in:
                break
            last, following = (hand.row for hand in rows.hands[won_in - 1 : won_in + 1])
            is_set_apart = following.number > last.number + 1
            asked = self.context.decisions.choose(
                f"next {tried.found.place}",
                f"The match was won before {following.name}. What follows?",
                dict(list(_AFTER_THE_END.items())[:: 1 if is_set_apart else -1]),
                kind="next" * (not is_set_apart),
            )
            question = replace(asked, is_open=asked.is_open and not is_set_apart)
            if question.chosen != "game":
                break
            self.context.budget.spend({Cost.MATCHES: 1})
            yield _asking(self._with_partners(way, rows.opening(won_in)), question)
            rows, question = rows.after(won_in), None
        yield _asking(self._with_partners(way, rows), question)

    def _with_partners(self, way: Way, rows: MatchRows) -> Attempt:
        seats, table, decisions = self.columns.seats, self.rules.table, self.context.decisions
        opening = rows.opening(TRIED_ROWS)
        attempt = cache(lambda order: self._attempt(way, opening, self.seated(order)))
        question, order = None, seats.order
        if not seats.is_fixed:
            question, order = choose_partners(self.columns, decisions, attempt)
        chosen = attempt(order) if opening is rows else self._attempt(way, rows, self.seated(order))
        if question:
            seating = Seating(question.key, tuple(seats.names))
            chosen = _asking(
                replace(chosen, found=replace(chosen.found, seating=seating)), question
            )
        sides = against(seats.names, order, table) if seats.names else ""
        if order == seats.order == side_by_side(table) and sides and table.side_size > 1:
            return chosen.saying(f"The sheet lists partners together, so it was read as {sides}.")
        # In a row for each hand, seat order is the rule, and needs no remark.
        is_a_guess = (
            question
            and question.is_open
            and order == seats.order
            and any(hand.row.origins for hand in rows.hands)
        )
        if sides and (order != tuple(range(table.players)) or is_a_guess):
            return chosen.saying(
                f"It was read as {sides}{', by the names’ order' * bool(is_a_guess)}."
            )
        return chosen


def _with_a_failed_nil(read: Callable[[dict[str, str]], Attempt]) -> Attempt:
    """A later total can show that a nil failed, though not always which one."""
    first = read({})
    nils = [each for each in first.found.questions if each.is_open][:_NILS_TRIED]
    for nil in nils if first.misses else ():
        for option in nil.options[1:3]:
            if (tried := read({nil.key: option.value})).misses < first.misses:
                questions = tuple(
                    replace(each, is_open=len(nils) > 1) if each.key == nil.key else each
                    for each in tried.found.questions
                )
                return replace(tried, found=replace(tried.found, questions=questions))
    return first


def _misfit(attempt: Attempt, slip: int) -> int:
    return slip * len(attempt.found.slips) + _MISS * attempt.misses + attempt.oddness


def _asking(attempt: Attempt, question: Question | None) -> Attempt:
    questions = (*filter(None, [question]), *attempt.found.questions)
    return replace(attempt, found=replace(attempt.found, questions=questions))
