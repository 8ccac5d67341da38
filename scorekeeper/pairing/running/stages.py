"""Drawing a stage, and who comes through to the next."""

from collections.abc import Collection, Sequence

from scorekeeper.pairing.draws.fixtures import Fixture
from scorekeeper.pairing.draws.knockout import draw_knockout
from scorekeeper.pairing.draws.mixer import draw_mixer
from scorekeeper.pairing.draws.round_robin import draw_round_robin
from scorekeeper.pairing.errors import EventConflictError, EventError
from scorekeeper.pairing.facts import MOST_GAMES, Entrant, Event, Feed, Stage
from scorekeeper.pairing.planning import fewest, makes_pairs, places_in
from scorekeeper.pairing.running.games import add_game, remove_games
from scorekeeper.pairing.standings import standings
from scorekeeper.scoring.names import name_key
from scorekeeper.scoring.words import plural


def draw_stage(event: Event, at: int, seeds: Sequence[int]) -> None:
    stage, ids = event.stages[at], list[str]()
    stage.seeds = list(seeds)
    fixtures = _fixtures(stage)
    if len(event.games) + len(fixtures) + (stage.lives == 2) > MOST_GAMES:
        raise EventError(f"an event takes at most {MOST_GAMES:,} games.", code="too_many_games")
    for fixture in fixtures:
        sources = fixture.sources or ()
        game = add_game(
            event,
            stage=at,
            round=fixture.round,
            sides=[[seeds[seed] for seed in side] for side in fixture.sides],
            bracket=fixture.bracket,
            feeds=[Feed(game=ids[each.fixture], takes=each.takes) for each in sources],
            bye=not sources and not all(fixture.sides),
        )
        ids.append(game.id)


def undraw_from(event: Event, first: int) -> None:
    """Take back the draw of this stage and of those after it."""
    if event.stages[event.current].format == "rise_and_fly":
        event.singles = []
    remove_games(event, [game for game in event.games if game.stage >= first])
    if first:
        # Pairs that were made for these stages, or that joined a queue in one, came last.
        earlier = (entrant for stage in event.stages[:first] for entrant in stage.seeds)
        del event.entrants[max(earlier) + 1 :]
    event.awards = [
        each
        for each in event.awards
        if each.stage < first or each.entrant < len(event.entrants)  # its pair may be gone
    ]
    for stage in event.stages[first:]:
        stage.seeds, stage.qualifiers, stage.stands_despite = [], [], None
        for each in stage.set_rounds:
            each.clock = None
    event.ended = False


def go_on(event: Event, through: Collection[int] = ()) -> None:
    """Draw the next stage, or end the event if there is none or too few are left for it."""
    at = event.current
    if event.stages[at].format == "rise_and_fly":
        remove_games(event, [game for game in event.games_of(at) if not game.is_over])
    if left := [game.id for game in event.games if not game.is_over]:
        cause = f"{plural(len(left), 'game')} must be played or forfeited first."
        raise EventConflictError(cause, "games_remain", games=left)
    if at + 1 < len(event.stages) and not event.ended:
        stage = event.stages[at + 1]
        stage.chosen = list(through)
        if event.stages[at].format == "rise_and_fly":
            _recall_leavers(event, at)
        seeds = event.stages[at].seeds
        stage.passed_over = [each for each in seeds if event.entrants[each].withdrawn]
        coming = qualifiers(event, at + 1)
        if not set(through) <= set(coming):
            cause = "only those who are level at the cut can be chosen to go through."
            raise EventError(cause, path=("through",), code="not_tied")
        bring_through(event, at + 1, coming)
    event.ended = event.current == at


def go_back(event: Event) -> None:
    """Undo ``go_on``."""
    if event.ended or not event.current:
        event.ended = False
    elif started := [game.id for game in event.games_of(event.current) if game.is_under_way]:
        cause = "this stage has started, so its draw cannot be taken back."
        raise EventConflictError(cause, "later_games_started", games=started)
    else:
        undraw_from(event, event.current)


def qualifiers(event: Event, at: int) -> list[int]:
    """Who comes through to this stage, best first. A tie that is not settled is a conflict."""
    stage = event.stages[at]
    rows = [row for row in standings(event, at - 1) if row.entrant not in stage.passed_over]
    top = places_in(event, at, len(rows))
    if top in (0, len(rows)) or rows[top - 1].place != rows[top].place:
        return [row.entrant for row in rows[:top]]
    sure = [row.entrant for row in rows if row.place < rows[top].place]
    tied = [row.entrant for row in rows if row.place == rows[top].place]
    chosen = [each for each in tied if each in stage.chosen]
    if len(sure) + len(chosen) != top:
        names = ", ".join(event.entrants[each].shown for each in tied)
        cause = f"these are level, and there is room for {top - len(sure)} of them: {names}."
        raise EventConflictError(cause, "tie_at_the_cut", tied=tied)
    return sure + chosen


def bring_through(event: Event, at: int, coming: list[int]) -> None:
    """With too few, it stays undrawn."""
    count = len(coming) // 2 if makes_pairs(event, at) else len(coming)
    if count < fewest(event.stages[at]):
        return
    event.stages[at].qualifiers, seeds = coming, list(coming)
    if makes_pairs(event, at):
        seeds = list(range(len(event.entrants), len(event.entrants) + count))
        for pair in zip(coming[:count], reversed(coming), strict=False):
            players = [event.entrants[each].players[0] for each in pair]
            event.entrants.append(Entrant(players=players, made_from=list(pair)))
    draw_stage(event, at, seeds)


def is_decided(event: Event) -> bool:
    is_last = event.current == len(event.stages) - 1
    runs_on = event.stages[event.current].format == "rise_and_fly"
    if runs_on:
        return event.ended
    return (event.ended or is_last) and all(game.is_over for game in event.games)


def winner_of(event: Event) -> int | None:
    if not is_decided(event):
        return None
    first = [row.entrant for row in standings(event, event.current) if row.place == 1]
    return first[0] if len(first) == 1 else None


def _recall_leavers(event: Event, at: int) -> None:
    """Leaving the queue is no withdrawal from what follows. Nobody goes on in two pairs, though."""
    ranked = [event.entrants[row.entrant] for row in standings(event, at)]
    taken = {key for entrant in ranked if not entrant.withdrawn for key in entrant.people}
    for entrant in ranked:
        if taken.isdisjoint(entrant.people):
            entrant.withdrawn = False
            taken |= entrant.people
    event.singles = [name for name in event.singles if name_key(name) not in taken]


def _fixtures(stage: Stage) -> list[Fixture]:
    count = len(stage.seeds)
    if stage.format == "knockout":
        return draw_knockout(count, stage.lives, stage.third_place)
    if stage.format == "round_robin":
        return draw_round_robin(count, stage.cycles, stage.rounds)
    return draw_mixer(count, stage.rounds) if stage.format == "mixer" else []
