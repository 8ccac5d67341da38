"""An event names players and matches that are the club's. These follow a change to them."""

from collections.abc import Collection, Mapping

from scorekeeper.pairing.facts import Event
from scorekeeper.scoring.names import name_key


def player_keys(event: Event) -> set[str]:
    entered = (name for entrant in event.entrants for name in entrant.players)
    return set(map(name_key, (*entered, *event.singles)))


def rename_players(event: Event, names: Mapping[str, str]) -> None:
    """``names`` is by the key of the name that each replaces."""

    def renamed(players: list[str]) -> list[str]:
        return [names.get(name_key(name), name) for name in players]

    event.singles = renamed(event.singles)
    for entrant in event.entrants:
        players = renamed(entrant.players)
        if players != entrant.players and entrant.name == " & ".join(entrant.players):
            entrant.name = ""  # it was only their names, so it follows them
        entrant.players = players
    for game in event.games:
        game.played_by = list(map(renamed, game.played_by))


def has_all(event: Event, keys: Collection[str]) -> bool:
    """Whether these people all take part. A pair that has left the queue does not."""
    has_queue = event.stages[event.current].format == "rise_and_fly"
    present = (each for each in event.entrants if not (has_queue and each.withdrawn))
    names = (*(name for each in present for name in each.players), *event.singles)
    return set(keys) <= set(map(name_key, names))


def named_matches(event: Event) -> set[str]:
    return {*event.match_ids, *(entry.match for entry in event.late)}


def rename_matches(event: Event, ids: Mapping[str, str]) -> None:
    for game in event.games:
        game.match = game.match and ids.get(game.match, game.match)
    for former in event.former:
        former.match = ids.get(former.match, former.match)
    for entry in event.late:
        entry.match = ids.get(entry.match, entry.match)


def drop_matches(event: Event, ids: Collection[str]) -> None:
    """Go on without these matches. Unlike deleting them, this leaves each result standing."""
    for game in event.games:
        if game.match in ids:
            game.match, game.match_is_void, game.played_by = None, False, []
            game.started = game.started and game.result is not None
    event.former = [each for each in event.former if each.match not in ids]
    event.late = [each for each in event.late if each.match not in ids]
