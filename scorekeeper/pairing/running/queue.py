"""Rise and fly. Who holds a table and who is in the queue both follow from the games."""

from collections import Counter
from dataclasses import dataclass

from scorekeeper.pairing.facts import MOST_GAMES, Event, Game
from scorekeeper.pairing.running.games import add_game, is_unsettled, remove_games, settle


@dataclass(frozen=True, slots=True)
class Line:
    holders: dict[int, int]  # by table: winners who are waiting for a challenger
    queue: list[int]  # the next up first
    runs: dict[int, int]  # by entrant: wins since they last sat down


def line_of(event: Event, stage: int) -> Line:
    limit = event.stages[stage].streak
    last: dict[int, Game] = {}
    last_at: dict[int | None, Game] = {}
    runs: Counter[int] = Counter()
    busy: set[int] = set()
    for game in event.games_of(stage):
        # A game can be moved to a table where one that was drawn later has already finished.
        last_at[game.table] = max(game, last_at.get(game.table, game), key=_recency)
        if not game.is_over:
            busy.update(game.entrants)
        for side, (entrant,) in enumerate(game.sides if game.drawn_on is not None else ()):
            won = game.drawn_on == side and runs[entrant] + 1 != limit
            runs[entrant], last[entrant] = runs[entrant] + 1 if won else 0, game

    holders, tickets = {}, {}
    for entrant in event.stages[stage].seeds:
        facts, played = event.entrants[entrant], last.get(entrant)
        if facts.withdrawn or entrant in busy:
            continue
        if played is None or played.finished < facts.arrived:
            tickets[entrant] = facts.arrived, False
        elif runs[entrant] and played.table in tables_of(event) and last_at[played.table] is played:
            holders[played.table or 0] = entrant
        else:
            tickets[entrant] = played.finished, played.drawn_on == played.entrants.index(entrant)
    return Line(dict(sorted(holders.items())), sorted(tickets, key=tickets.__getitem__), dict(runs))


def _recency(game: Game) -> tuple[bool, int]:
    return not game.is_over, game.finished


def tables_of(event: Event) -> range:
    return range(1, (event.tables or 1) + 1)


def follow_queue(event: Event, stage: int) -> None:
    for game in event.games_of(stage):
        if _is_due_to_settle(event, game):
            remove_games(event, [] if game.drawn_on is None else drawn_after(event, game))
            settle(event, game)
    deserted = [
        game
        for game in event.games_of(stage)
        if game.drawn_on is None
        and not game.is_under_way
        and any(event.entrants[each].withdrawn for each in game.entrants)
    ]
    remove_games(event, deserted)
    while stage == event.current and not event.ended and _draw_one(event, stage):
        pass


def _is_due_to_settle(event: Event, game: Game) -> bool:
    return is_unsettled(game) and (
        game.drawn_on is None or not any(each.is_under_way for each in drawn_after(event, game))
    )


def drawn_after(event: Event, game: Game) -> list[Game]:
    """The games that another result of this one could have seated differently."""
    games, found = event.games_of(game.stage), []
    entrants, tables = set(game.entrants), _tables_had(game)
    for later in games[games.index(game) + 1 :]:
        if tables & _tables_had(later) or entrants.intersection(later.entrants):
            entrants.update(later.entrants)
            tables |= _tables_had(later)
            found.append(later)
    return found


def _tables_had(game: Game) -> set[int]:
    return {table for table in (game.table, *game.moved_from) if table}


def _draw_one(event: Event, stage: int) -> bool:
    games, line = event.games_of(stage), line_of(event, stage)
    in_use = [game.table for game in games if not game.is_over]
    if len(in_use) >= len(tables_of(event)) or len(event.games) >= MOST_GAMES:
        return False
    free = [table for table in tables_of(event) if table not in in_use]
    table = min(free, key=lambda each: each not in line.holders)
    # With nobody in the queue, the winners of two tables meet.
    others = [entrant for at, entrant in line.holders.items() if at != table]
    holder = [line.holders[table]] if table in line.holders else []
    sides = [[entrant] for entrant in (holder + line.queue + others)[:2]]
    if len(sides) < 2:
        return False
    before = [game for game in games if game.table == table]
    if holder and max(before, key=_recency).drawn_on == 1:
        sides.reverse()  # the winners keep their seats
    add_game(event, stage=stage, round=len(before) + 1, sides=sides, table=table)
    return True
