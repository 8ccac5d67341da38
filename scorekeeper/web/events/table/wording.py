"""What a table is told about its game, and about who is due."""

from scorekeeper.pairing.facts import Event, Game
from scorekeeper.pairing.running.games import find_game
from scorekeeper.pairing.running.queue import line_of
from scorekeeper.pairing.running.stages import is_decided, winner_of
from scorekeeper.pairing.standings import standings
from scorekeeper.pairing.words import Wording, ordinal
from scorekeeper.services.events.table import places
from scorekeeper.services.events.table.opening import has_queue

_MOST_DUE = 3


def game_left(event: Event, match_id: str) -> Game | None:
    """The game that a match was for, if the desk has given it a result instead."""
    former = places.former_of(event, match_id)
    game = find_game(event, former.game) if former and former.fate != "kept" else None
    return game if game and game.result and game.result.how != "played" else None


def why_closed(event: Event, match_id: str, table: int | None) -> str:
    game = places.game_of(event, match_id)
    if game is None and (left := game_left(event, match_id)) and left.result:
        if left.result.is_forfeit:
            return "The organiser has recorded a forfeit in this game."
        return "The organiser has typed in this game’s result."
    if event.ended:
        return "The night has ended." if has_queue(event) else "The event has ended."
    if game is None:
        return "This game has been drawn again."
    if game.table is None:
        return "This game is waiting for another table."
    if game.table != table:
        return f"This game has moved to table {game.table}. Scan the card there."
    return "This table has gone on to its next game."


def why_late(event: Event, match_id: str, table: int) -> str:
    """The same for the organiser."""
    if game := places.game_of(event, match_id):
        if game.table == table:
            return "The table had moved on."
        return f"The game had moved to {f'table {game.table}' if game.table else 'another table'}."
    if (left := game_left(event, match_id)) and left.result:
        return (
            f"The desk had {'recorded a forfeit' if left.result.is_forfeit else 'typed a result'}."
        )
    return "The game had been drawn again."


def onward(words: Wording, entrant: int) -> tuple[str, str]:
    outlook, event = words.outlook(entrant), words.event
    if outlook.kind == "won":
        is_alone = len(event.entrants[entrant].players) == 1
        return "Champion" if is_alone else "Champions", outlook.detail
    is_bracket = event.stages[event.current].format == "knockout"
    if outlook.kind == "finished" and is_bracket and not is_decided(event):
        place = _place_in_the_end(event, entrant)
        return f"Out in {ordinal(place)} place" if place else outlook.headline, outlook.detail
    return outlook.headline, outlook.detail


def _place_in_the_end(event: Event, entrant: int) -> int | None:
    """Once the others who go out in the same round or before have done so."""
    games, stage = event.games_of(event.current), event.stages[event.current]
    played = [game.round for game in games if entrant in game.entrants]
    row = next((each for each in standings(event, event.current) if each.entrant == entrant), None)
    if row is None or not played:
        return None
    fatal = "losers" if stage.lives == 2 else "winners"
    to_go = [game for game in games if game.bracket == fatal and not game.is_over]
    return row.place - sum(game.round <= max(played) for game in to_go)


def idle_table(event: Event, table: int) -> tuple[str, str, list[tuple[str, str]]]:
    """A heading, a sentence, and the games that are due with their rounds."""
    if event.ended or is_decided(event):
        winner = winner_of(event)
        won = "Thank you for playing." if winner is None else f"{event.entrants[winner].shown} won."
        return "That’s all the games", won, []
    if (
        has_queue(event)
        and (holder := line_of(event, event.current).holders.get(table)) is not None
    ):
        return "Waiting for challengers", f"{event.entrants[holder].shown} won here last.", []
    words = Wording(event)
    waiting = [game for game in event.games if game.state == "waiting"]
    waiting = ([game for game in waiting if game.entrants] or waiting)[:_MOST_DUE]
    due = [
        (" v ".join(words.side_label(game, side) for side in (0, 1)), words.round_name(game))
        for game in waiting
    ]
    return "No game here yet", "Keep this page open. It moves on when one is seated here.", due
