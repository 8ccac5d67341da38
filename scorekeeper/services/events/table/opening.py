"""Opening the game that is now at a table."""

from contextlib import suppress
from typing import Any

from scorekeeper.pairing.facts import Event, Game
from scorekeeper.pairing.running.games import release_match
from scorekeeper.pairing.running.rounds import match_file
from scorekeeper.scoring import parse_match
from scorekeeper.services.errors import NotFoundError
from scorekeeper.services.events.finding import EventRef
from scorekeeper.services.events.following import load_shown
from scorekeeper.services.events.stored import Draft, changing
from scorekeeper.services.events.table import places


def open_table(ref: EventRef, table: int, device_name: str) -> str | None:
    """The id of that game's match, which is made if need be. None if no game is there."""
    game = places.game_at(load_shown(ref)[0].event, table)
    if game is None or (game.match and not game.match_is_void):
        return game.match if game else None
    with changing(ref, device_name) as draft:
        game = places.game_at(draft.event, table)
        if game and (game.match is None or game.match_is_void):
            release_match(draft.event, game, "kept")
            draft.sheets.make(game, **_carried_over(draft, game), **_teams(draft.event, game))
        return game.match if game else None


def has_queue(event: Event) -> bool:
    return event.stages[event.current].format == "rise_and_fly"


def _teams(event: Event, game: Game) -> dict[str, Any]:
    """Written down, an unnamed side's "Team A" would hide the names that it is given later."""
    if all(event.entrants[each].players for each in game.entrants):
        return {}
    file = match_file(event, game)
    anyway = parse_match(file | {"teams": None}).side_names
    pairs = zip(file["teams"], anyway, strict=True)
    return {"teams": ["" if team == usual else team for team, usual in pairs]}


def _carried_over(draft: Draft, game: Game) -> dict[str, Any]:
    """Where the winners stay, the deal carries on round the table as it does into a rematch."""
    last = places.last_game_at(draft.event, game.table)
    with suppress(NotFoundError):
        if has_queue(draft.event) and last and last.match:
            stored = draft.sheets.stored(last.match)
            dealers = [hand.dealer for hand in stored.sheet.hands if hand.state == "scored"]
            dealer = ((dealers[-1] or 0) + 1) % len(stored.match.players) if dealers else None
            is_usual = dealer in (None, len(stored.match.players) - 1)
            return {"place": stored.match.place, "hands": [] if is_usual else [{"dealer": dealer}]}
    return {}
