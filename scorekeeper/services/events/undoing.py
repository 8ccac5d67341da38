"""The inverses that no other action provides."""

from collections.abc import Collection, Mapping
from contextlib import suppress

from sqlalchemy import select, update

from scorekeeper.pairing.errors import EventConflictError, EventError
from scorekeeper.pairing.facts import EntrantPlan, Event
from scorekeeper.pairing.planning import check_distinct, check_size
from scorekeeper.pairing.running.games import clear, find_game, remove_games
from scorekeeper.pairing.running.rounds import set_clock
from scorekeeper.pairing.running.seating import move_game
from scorekeeper.pairing.running.stages import draw_stage, undraw_from
from scorekeeper.scoring.match import Clock
from scorekeeper.services.errors import NotFoundError
from scorekeeper.services.events.finding import EventRef
from scorekeeper.services.events.rounds import run_clock
from scorekeeper.services.events.stored import changing
from scorekeeper.services.retention import KEPT_FOR
from scorekeeper.store.database import db, writing
from scorekeeper.store.models import EventRecord, TableLink, now


def restore_roster(
    ref: EventRef, count: int, flipped: Collection[int], singles: list[str], device_name: str
) -> None:
    """Drop the entrants after the first ``count``, and reverse the coming or going of others.

    Whoever comes back to a queue has their old place in it.
    """
    with changing(ref, device_name) as draft:
        event = draft.event
        while len(event.entrants) > count:
            _drop_last(event)
        seeds = event.stages[event.current].seeds
        for entrant in set(flipped).intersection(seeds):
            event.entrants[entrant].withdrawn = not event.entrants[entrant].withdrawn
        event.singles = singles
        here = [event.entrants[each] for each in seeds if not event.entrants[each].withdrawn]
        check_distinct([*here, *(EntrantPlan(players=[name]) for name in singles)])


def restore_seating(ref: EventRef, tables: Mapping[str, int], device_name: str) -> None:
    """Give these games their tables back, except where that would disturb one that has started."""
    with changing(ref, device_name) as draft:
        event = draft.event
        in_use = {game.table for game in event.games if game.state == "playing"}
        for game_id, table in tables.items():
            game = find_game(event, game_id)
            if game and game.table != table and table not in in_use:
                was_called = game.called
                with suppress(EventError):  # it is over, or its players are busy
                    move_game(event, game, table, draft.now)
                game.called = was_called


def restore_clock(ref: EventRef, stage: int, number: int, clock: Clock, device_name: str) -> None:
    """It is set one step short, so that the last step reaches the round's open sheets."""
    with writing():
        with changing(ref, device_name) as draft:
            spent = clock.spent + max(0, draft.now - (clock.since or draft.now))
            short = Clock(spent=spent, since=None if clock.since else draft.now)
            set_clock(draft.event, stage, number, short)
        run_clock(ref, stage, number, "start" if clock.since else "pause", device_name)


def reopen_question(ref: EventRef, question_id: str, device_name: str) -> None:
    """Take back the choice to keep some games."""
    # The question is one that ``changing`` would answer or refuse, so it is put back afterwards.
    with writing():
        with changing(ref, device_name) as draft:
            pass
        for at, stage in enumerate(draft.event.stages):
            if question_id == f"stage-{at}":
                stage.stands_despite = None
        for game in draft.event.games:
            game.stands = game.stands and game.id != question_id
        draft.store()


def restore_link(ref: EventRef, table: int | None, token: str, device_name: str) -> None:
    """A table's link, or with no table the watch link. ``token`` must be one that it had."""
    with changing(ref, device_name) as draft:
        if table is None:
            draft.record.watch_token = token
            draft.record.revision += 1
        else:
            link = update(TableLink).filter_by(event_id=ref.id, number=table)
            db.session.execute(link.values(token=token))


def name_of_deleted(club_id: int, public_id: str) -> str:
    """Of an event that can still be restored."""
    found = select(EventRecord.document["name"]).filter_by(club_id=club_id, public_id=public_id)
    name = db.session.scalar(found.where(EventRecord.deleted_at >= now() - KEPT_FOR))
    if name is None:
        raise NotFoundError
    return str(name)


def _drop_last(event: Event) -> None:
    last, stage = len(event.entrants) - 1, event.stages[event.current]
    theirs = [game for game in event.games if last in game.entrants]
    is_queue = stage.format == "rise_and_fly"
    has_played = any(game.is_under_way or (is_queue and game.is_over) for game in theirs)
    if has_played or last not in stage.seeds or (event.current and not is_queue):
        cause = f"play has begun for “{event.entrants[last].shown}”. Withdraw them instead."
        raise EventConflictError(cause, "being_played")
    check_size(event, last)
    stage.seeds.remove(last)
    event.awards = [each for each in event.awards if each.entrant != last]
    if is_queue:
        remove_games(event, theirs)
    elif any(game.is_under_way for game in event.games):
        if not _fills_byes(event):
            cause = "play has begun on a draw that has them in it. Withdraw them instead."
            raise EventConflictError(cause, "being_played")
        for game in theirs:
            clear(event, game)
            game.sides, game.bye = [[] if side == [last] else side for side in game.sides], True
    else:
        undraw_from(event, 0)
        draw_stage(event, 0, range(last))
    event.entrants.pop()


def _fills_byes(event: Event) -> bool:
    """Whether the draw is one for an entrant fewer, whose byes the last has taken."""
    stage, others = event.stages[0], len(event.entrants) - 1
    if stage.format == "knockout":
        return others.bit_count() > 1
    return stage.format == "round_robin" and others % 2 == 1
