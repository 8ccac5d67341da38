"""What an action did to the tables: whom to call to one, and whom an Undo gives theirs back."""

from dataclasses import replace

from flask import request

from scorekeeper.pairing.facts import Event, Game
from scorekeeper.scoring.words import plural
from scorekeeper.services.events import undoing
from scorekeeper.services.events.stored import StoredEvent, load_event
from scorekeeper.web.core.access import visitor
from scorekeeper.web.core.zones import tonight
from scorekeeper.web.events.desk.notices import Notice
from scorekeeper.web.events.listing.fixtures import date_of

_FIELD = "unseated"  # each as table:the game that had it:the game that took it
_MOST_CALLS = 2


def seated(event: Event) -> dict[int, Game]:
    return {game.table: game for game in event.games if game.table and not game.is_over}


def versus(event: Event, game: Game) -> str:
    return " against ".join(map(event.side_name, game.sides))


def with_seating(before: StoredEvent, notice: Notice) -> Notice:
    """After an action's own work. If it was an Undo, the tables are put back first."""
    was = seated(before.event)
    if earlier := _tables_to_give_back(was):
        undoing.restore_seating(before.ref, earlier, visitor().name)
    after = load_event(before.ref).event
    now = seated(after)
    unseated = " ".join(
        f"{table}:{game.id}:{_id_at(now, table)}"
        for table, game in was.items()
        if _id_at(now, table) != game.id
    )
    undo = notice.undo_fields | ({_FIELD: unseated} if unseated else {})
    return replace(notice, undo_fields=undo, calls=_calls(after, was))


def _id_at(tables: dict[int, Game], table: int) -> str:
    return tables[table].id if table in tables else ""


def _tables_to_give_back(tables: dict[int, Game]) -> dict[str, int]:
    """By game. A table that has changed hands again is left to those who have it."""
    found = {}
    for each in request.form.get(_FIELD, "").split():
        match each.split(":"):
            case [number, game_id, taker] if number.isdecimal() and len(number) < 4:
                if _id_at(tables, int(number)) == taker:
                    found[game_id] = int(number)
    return found


def _calls(event: Event, was: dict[int, Game]) -> list[str]:
    """A league's next round has its tables at once, but nobody is called until its day."""
    sitting, today = {(game.id, *game.entrants) for game in was.values()}, tonight().isoformat()
    calls = [
        f"Next at table {table}: {versus(event, game)}"
        for table, game in sorted(seated(event).items())
        if (game.id, *game.entrants) not in sitting
        and date_of(event, game.stage, game.round).partition("T")[0] <= today
    ]
    return calls if len(calls) <= _MOST_CALLS else [f"{plural(len(calls), 'game')} can begin"]
