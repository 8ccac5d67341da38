"""A club's matches, or those that a filter shows, out to a spreadsheet."""

from codecs import BOM_UTF8
from collections.abc import Iterator, Sequence
from typing import IO

from scorekeeper.files.spreadsheet.delimited import write_csv
from scorekeeper.files.spreadsheet.write.history import HistoryTables, Played, Tab
from scorekeeper.insight.narration.story import how_it_ended
from scorekeeper.insight.stats.nights import night_of
from scorekeeper.insight.stats.settling import nets_by_seat
from scorekeeper.scoring import parse_match, score
from scorekeeper.services import history
from scorekeeper.services.errors import RefusedError
from scorekeeper.services.history import Filters
from scorekeeper.services.progress import report

MOST_ROWS = 1_048_576  # in a tab of Excel

_TABS: Sequence[Tab] = ("matches", "hands")
_REPORT_EVERY = 20


def export_workbook(club_id: int, filters: Filters, target: IO[bytes]) -> None:
    from scorekeeper.files.spreadsheet.write.xlsx import streamed_tabs  # slow to import

    extent = history.extent_of(club_id, filters)
    for count, what in ((extent.matches, "matches"), (extent.hands, "hands")):
        if count >= MOST_ROWS:
            raise RefusedError(
                "too_many_rows",
                f"That is {count:,} {what}, and Excel has room for {MOST_ROWS - 1:,}. Filter the "
                "history by dates and export it in parts, or download it as CSV.",
            )
    tables = _tables(club_id, extent)
    with streamed_tabs(target, {tab.title(): tables.columns(tab) for tab in _TABS}) as add:
        for played in _played(club_id, filters, extent.matches):
            for tab in _TABS:
                add(tab.title(), tables.rows(tab, played))


def export_csv(club_id: int, filters: Filters, tab: Tab, target: IO[bytes]) -> None:
    extent = history.extent_of(club_id, filters)
    tables = _tables(club_id, extent)
    target.write(write_csv([[column.heading for column in tables.columns(tab)]]))
    for played in _played(club_id, filters, extent.matches):
        target.write(write_csv(tables.rows(tab, played)).removeprefix(BOM_UTF8))


def _tables(club_id: int, extent: history.Extent) -> HistoryTables:
    return HistoryTables(extent.side_sizes, extent.has_stakes, history.usual_words(club_id))


def _played(club_id: int, filters: Filters, count: int) -> Iterator[Played]:
    zone = filters.period.zone
    for done, found in enumerate(history.every_match(club_id, filters)):
        if done % _REPORT_EVERY == 0:
            report("Writing matches", done, count)
        match = parse_match(found.document)
        sheet = score(match)
        is_settled = match.rules.stakes.cents and found.state == "finished"
        yield Played(
            found.id,
            match,
            sheet,
            found.state,
            how_it_ended(sheet),
            night_of(found.played_at, zone),
            found.played_at.astimezone(zone).replace(tzinfo=None, microsecond=0),
            found.event,
            nets_by_seat(match, sheet) if is_settled else None,
        )
    report("Packing the file", count, count)
