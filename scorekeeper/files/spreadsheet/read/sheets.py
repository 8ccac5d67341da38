"""From a file's grids to its matches, with an account of how each was read."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from scorekeeper.files.budget import Budget
from scorekeeper.files.found import Reading
from scorekeeper.files.guidance import Guidance, Slip
from scorekeeper.files.spreadsheet.dates import Dates, has_date, lacks_a_year, year_in
from scorekeeper.files.spreadsheet.details import Label, read_label
from scorekeeper.files.spreadsheet.grid import Grid, address, quoted, sentence
from scorekeeper.files.spreadsheet.read.corrections import corrected
from scorekeeper.files.spreadsheet.read.dating import with_dates
from scorekeeper.files.spreadsheet.read.decisions import Decisions
from scorekeeper.files.spreadsheet.read.layouts.halves import join_halves
from scorekeeper.files.spreadsheet.read.match.matches import Attempt
from scorekeeper.files.spreadsheet.read.refusals import no_table
from scorekeeper.files.spreadsheet.read.tables import TRIED_ROWS, Context, read_table
from scorekeeper.files.spreadsheet.read.tabs import Tab, read_tab, sample_of, tabs_with_matches
from scorekeeper.files.spreadsheet.write.history import FIRST_HEADING
from scorekeeper.scoring import PRESETS, Rules
from scorekeeper.scoring.words import named_rules, plural


def read_grids(
    grids: Sequence[Grid], rules: Rules | None, file_name: str, budget: Budget, guidance: Guidance
) -> Reading:
    if any(row.cells[:2] == (FIRST_HEADING, "Night") for each in grids for row in each.rows[:1]):
        return Reading(
            error="This is a history that was exported for sorting and charts. To bring matches "
            "in, choose the club’s archive, or each match’s own file."
        )
    hidden = [
        f"Tab {quoted(each.tab)} is hidden, and was not read." for each in grids if each.is_hidden
    ]
    grids = [corrected(grid, guidance.cells) for grid in _with_sides_joined(grids)]
    grids = [grid for grid in grids if grid.rows]
    cells = (cell for grid in grids for row in grid.rows for cell in row.cells)
    dates = Dates.of([file_name, *(grid.tab for grid in grids), *cells])

    def read_tabs(chosen: Rules | None) -> list[Tab]:
        budget.this_file, decisions = spent.copy(), Decisions(guidance.answers)
        return [read_tab(Context(grid, chosen, dates, decisions, budget)) for grid in grids]

    spent, said = budget.this_file, list[str]()
    tabs = read_tabs(rules)
    if rules_key := _rules_that_agree(tabs_with_matches(tabs), rules, dates, guidance):
        better = guidance.other_rules[rules_key]
        tabs = read_tabs(better)
        said.append(f"It fits {named_rules(better.name)} best, so it was scored under those.")
    kept = tabs_with_matches(tabs)
    if refusal := _refusal(kept, tabs):
        causes = [each for grid in grids for each in _unsaved(grid)] + hidden * (not kept)
        return replace(refusal, error=" ".join([str(refusal.error), *causes[:3]]))
    attempts = [each for tab in kept for each in _placed(tab, file_name, len(grids) > 1)]
    unread = [_why_unread(tab) for tab in tabs if not any(tab is each for each in kept)]
    first = attempts[0].saying(*said)
    attempts[0] = replace(
        first, found=replace(first.found, remarks=(*first.found.remarks, *unread, *hidden))
    )
    names = [
        file_name,
        *(text for tab in kept for text in _titles(tab)),
        *(a.date for a in attempts),
    ]
    year = next(filter(None, map(year_in, names)), None)
    found, questions = with_dates(
        attempts, dates, year, guidance.today, Decisions(guidance.answers)
    )
    return Reading(tuple(found), questions=tuple(questions), rules_key=rules_key)


def _with_sides_joined(grids: Sequence[Grid]) -> list[Grid]:
    joined = dict(enumerate(grids))
    for indexes, grid in join_halves([(each.tab, each) for each in grids]) if grids[1:] else ():
        tab = " + ".join(joined.pop(at).tab for at in indexes)
        joined[indexes[0]] = replace(grid, tab=tab, index=grids[indexes[0]].index)
    return [joined[at] for at in sorted(joined)]


def _rules_that_agree(
    tabs: Sequence[Tab], rules: Rules | None, dates: Dates, guidance: Guidance
) -> str | None:
    """Others are taken only if every figure agrees with them, or nothing else fits the table."""
    tab = next((tab for tab in tabs if tab.tables and any(tab.faults)), None)
    if tab is None or not guidance.other_rules:
        return None
    labels = {said[0] for row in tab.tables[0].details if (said := read_label(row))}
    if Label.RULE in labels or (rules is None and Label.RULES in labels):
        return None

    def tried(chosen: Rules | None) -> list[Attempt]:
        context = Context(tab.grid, chosen, dates, Decisions(guidance.answers), Budget())
        return [each for table in sample_of(tab, TRIED_ROWS) for each in read_table(table, context)]

    def is_clean(attempts: list[Attempt]) -> bool:
        return not any(each.found.slips or each.misses or each.late for each in attempts)

    first, table = tried(rules), (rules or PRESETS["standard"]).table
    is_refused = any(each.is_refused for each in first)

    def unlikeness(other: Rules) -> int:
        return (other.table.players != table.players) + (other.table.sides != table.sides)

    others = sorted(guidance.other_rules.items(), key=lambda each: unlikeness(each[1]))
    for key, other in others if not is_clean(first) else ():
        if is_refused or unlikeness(other) < 2:
            attempts = tried(other)
            if (
                attempts
                and is_clean(attempts)
                and (is_refused or any(a.compared for a in attempts))
            ):
                return key
    return None


def _refusal(kept: Sequence[Tab], tabs: Sequence[Tab]) -> Reading | None:
    if not kept:
        return no_table(tabs)
    for tab in kept:
        before = f"Tab {quoted(tab.grid.tab)}, " if tabs[1:] else ""
        if tab.error:
            return Reading(error=sentence(before + tab.error))
        if all(each.is_refused for tab in kept for each in tab.attempts):
            found = tab.attempts[0].found
            return Reading(error=_within(before, found.slips[0]).message, columns=found.columns)
    return None


def _within(before: str, slip: Slip) -> Slip:
    message = slip.message
    return replace(slip, message=before + message[:1].lower() + message[1:]) if before else slip


def _placed(tab: Tab, file_name: str, is_one_of_many: bool) -> Iterator[Attempt]:
    """With where each is in the file, and a date from around it if it has none."""
    name = f"Tab {quoted(tab.grid.tab)}" if is_one_of_many else ""
    for at, attempt in enumerate(tab.attempts):
        found = attempt.found
        where = ", ".join(filter(None, [name, found.where if tab.attempts[1:] else ""]))
        causes = [*_unsaved(tab.grid)] if not at or found.slips else []
        slips = [_within(name and f"{name}, ", each) for each in found.slips]
        slips[-1:] = [replace(s, message=" ".join([s.message, *causes])) for s in slips[-1:]]
        hints = [text for text in (*attempt.titles, tab.grid.tab, file_name) if has_date(text)]
        date = attempt.date or min(hints, key=lacks_a_year, default="")
        found = replace(found, where=where, slips=tuple(slips))
        yield replace(attempt, found=found, date=date).saying(*causes * (not slips))


def _titles(tab: Tab) -> list[str]:
    return [tab.grid.tab, *(title for each in tab.attempts[:1] for title in each.titles)]


def _unsaved(grid: Grid) -> Iterator[str]:
    if grid.unsaved:
        yield (
            f"This workbook has no value saved for {plural(len(grid.unsaved), 'formula')}, "
            f"first in {address(grid.unsaved[0])}, so those cells read as empty. Open it in "
            "a spreadsheet program and save it again."
        )


def _why_unread(tab: Tab) -> str:
    name = f"Tab {quoted(tab.grid.tab)}"
    if tab.is_hopeless:
        return f"{name} has no hands that could be found, and was not read."
    return f"{name} has less detail than the others, so it was taken for a summary and not read."
