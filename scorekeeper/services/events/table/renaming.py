"""In rise and fly there is no desk to visit, so names typed on a sheet become the entrants'."""

import re
from contextlib import suppress

from scorekeeper.pairing.errors import EventError
from scorekeeper.pairing.facts import EntrantPlan, Event, Game
from scorekeeper.pairing.planning import check_distinct, check_named_apart
from scorekeeper.pairing.running.roster import remove_single
from scorekeeper.scoring import Match
from scorekeeper.scoring.names import is_placeholder, name_key
from scorekeeper.services import matches
from scorekeeper.services.errors import NotFoundError
from scorekeeper.services.events.finding import event_of_match
from scorekeeper.services.events.reports import is_swapped
from scorekeeper.services.events.stored import Draft, changing
from scorekeeper.services.events.table import places
from scorekeeper.services.events.table.opening import has_queue

_STAND_IN = re.compile(r"Team [AB]|Player [12]")  # what a side with no names is called


def follow_sheet(ref: matches.MatchRef, device_name: str) -> None:
    """Call once a match's players or teams have changed."""
    if (night := event_of_match(ref.id)) is None:
        return
    with suppress(NotFoundError), changing(night, device_name) as draft:
        event = draft.event
        game = places.game_of(event, ref.public_id)
        if game is None or game.stage != event.current or not has_queue(event):
            return
        match = draft.sheets.stored(ref.public_id).match
        for entrant, side in _sides(event, game, match).items():
            team = match.teams[side] if match.teams else ""
            named = EntrantPlan(
                name="" if _STAND_IN.fullmatch(team) else team, players=list(match.players[side::2])
            )
            if all(map(is_placeholder, named.players)):
                named.players = []
            if _is_new_name(event, game, entrant, named) and _is_free(event, entrant, named):
                _rename(draft, game, entrant, named)


def _sides(event: Event, game: Game, match: Match) -> dict[int, int]:
    """Where each entrant sits on the sheet."""
    swapped = is_swapped(event, game, match.players, match.side_names)
    return dict(zip(game.entrants, (1, 0) if swapped else (0, 1), strict=True))


def _games_of(event: Event, entrant: int) -> list[Game]:
    return [game for game in event.games if entrant in game.entrants]


def _is_new_name(event: Event, game: Game, entrant: int, named: EntrantPlan) -> bool:
    """Not a sheet from before a later game, nor strangers who would take over a pair's record."""
    facts = event.entrants[entrant]
    if not named.shown or (named.name, named.players) == (facts.name, facts.players):
        return False
    if not facts.players:
        return True
    played = [each for each in _games_of(event, entrant) if each is game or each.is_under_way]
    return played[-1] is game and (len(played) == 1 or bool(facts.people & named.people))


def _is_free(event: Event, entrant: int, named: EntrantPlan) -> bool:
    others = [each for at, each in enumerate(event.entrants) if at != entrant]
    try:
        check_distinct([named, *(each for each in others if not each.withdrawn)])
        for other in others:
            check_named_apart([named, other])
    except EventError:
        return False
    return True


def _rename(draft: Draft, edited: Game, entrant: int, named: EntrantPlan) -> None:
    event, facts = draft.event, draft.event.entrants[entrant]
    for game in _games_of(event, entrant):
        if game is edited or not game.match:
            continue
        if facts.players and (game.started or game.match_is_void):
            game.played_by = event.players_of(game)
        else:
            with suppress(NotFoundError):
                _name_side(draft, game, entrant, named)
    facts.name, facts.players, edited.played_by = named.name, named.players, []
    for name in named.players:
        remove_single(event, name)


def _name_side(draft: Draft, game: Game, entrant: int, named: EntrantPlan) -> None:
    """On a sheet that is blank, or where they played unnamed."""
    assert game.match
    match = draft.sheets.stored(game.match).match
    side = _sides(draft.event, game, match)[entrant]
    players, teams = list(match.players), list(match.teams or ("", ""))
    is_unnamed = all(map(is_placeholder, players[side::2]))
    if named.players and (is_unnamed or not game.started):
        players[side::2] = named.players
    teams[side] = named.name
    if len(set(map(name_key, players))) == len(players):
        draft.sheets.amend(game.match, {"players": players, "teams": teams if any(teams) else None})
