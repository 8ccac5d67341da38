"""An event's results and standings as a spreadsheet."""

from collections.abc import Iterator
from datetime import date, datetime

from scorekeeper.files.spreadsheet.delimited import write_csv
from scorekeeper.files.spreadsheet.write.cells import Cell
from scorekeeper.files.writing import MEDIA_TYPES, Download, file_stem
from scorekeeper.pairing.facts import Event, Game
from scorekeeper.pairing.standings import standings

_STATES = {"waiting": "To play", "ready": "To play", "playing": "Playing", "bye": "Bye"}
_HOWS = {"played": "Played", "typed": "Typed in", "forfeit": "Forfeit", "withdrawal": "Withdrawal"}


def export_tables(event: Event, kind: str) -> Download:
    """A workbook has a tab for each table. In CSV they follow one another, under their titles."""
    tables = {"Results": list(_results(event)), "Standings": list(_standings(event))}
    if event.awards:
        tables["Adjustments"] = list(_awards(event))
    if kind == "xlsx":
        from scorekeeper.files.spreadsheet.write.xlsx import write_tabs  # slow to import

        content = write_tabs(tables)
    else:
        lines: list[list[Cell]] = [[event.name]]
        for title, rows in tables.items():
            lines += [[], [title], *rows]
        content = write_csv(lines)
    name = f"{file_stem('spades', event.name, 'results')}.{kind}"
    return Download(name, MEDIA_TYPES[kind], content)


def _results(event: Event) -> Iterator[list[Cell]]:
    where = ["Stage", "Round", "Bracket", "Date", "Table"]
    yield [*where, "Side 1", "Side 2", "Score 1", "Score 2", "Winner", "Status"]
    for game in event.games:
        if game.bye and not game.entrants:
            continue
        dates, result = event.stages[game.stage].dates, game.result
        sides = [event.side_name(side) or None for side in game.sides]
        yield [
            game.stage + 1,
            game.round,
            game.bracket and _in_words(game.bracket),
            _date("".join(dates[game.round - 1 : game.round])),
            game.table,
            *sides,
            *(result.scores if result else (None, None)),
            None if result is None or result.winner is None else sides[result.winner],
            _status(game),
        ]


def _date(text: str) -> date | None:
    return (datetime if "T" in text else date).fromisoformat(text) if text else None


def _status(game: Game) -> str:
    return _HOWS[game.result.how] if game.result else _STATES[game.state]


def _standings(event: Event) -> Iterator[list[Cell]]:
    figures = ["Played", "Wins", "Losses", "Points", "Against", "Margin", "Average"]
    yield ["Stage", "Place", "Entrant", "Players", *figures, "Tie broken by"]
    for stage in reversed(range(event.current + 1)):
        for row in standings(event, stage):
            entrant = event.entrants[row.entrant]
            yield [
                *(stage + 1, row.place, entrant.shown, ", ".join(entrant.players) or None),
                *(row.played, row.wins, row.losses),
                *(row.points, row.against, row.points - row.against),
                None if row.average is None else round(row.average, 2),
                row.separated_by and _in_words(row.separated_by),
            ]


def _awards(event: Event) -> Iterator[list[Cell]]:
    yield ["Stage", "Entrant", "Wins", "Points", "Note"]
    for each in event.awards:
        name = event.entrants[each.entrant].shown
        yield [each.stage + 1, name, each.wins, each.points, each.note or None]


def _in_words(key: str) -> str:
    return key.replace("_", " ").capitalize()
