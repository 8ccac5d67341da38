"""Work on a whole club, which takes many transactions and must never stay half done.

Its first transaction stores a chore, and its last removes it. Only whoever has the club's turn
works on the club's chores, and a turn ends with its process. So a chore in a club whose turn is
free has no worker, and anyone may finish it. Tables never need the turn.
"""

import time
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, TypeVar

from sqlalchemy import Select, delete, or_, select, update

from scorekeeper.services import codes
from scorekeeper.services.progress import report
from scorekeeper.store.database import db, writing
from scorekeeper.store.locks import try_locks
from scorekeeper.store.models import Chore, Club, seeing_staged
from scorekeeper.store.short_writes import in_short_writes, read_afresh, restored_meanwhile, slices

T = TypeVar("T")

# By kind. Each can start again from any transaction of its own, and ends with ``ending``.
finishers: dict[str, Callable[[Chore], object]] = {}
_WAIT_S = 0.05
# Whoever finishes what others left has begun nothing of their own, and so may still cancel.
_is_for_others = ContextVar("is_for_others", default=False)


def add_chore(kind: str, club_id: int, facts: dict[str, Any], **others: int) -> Chore:
    """Under the club's lock. ``others`` are its ``other_club_id`` and ``player_id``."""
    chore = Chore(kind=kind, club_id=club_id, facts=facts, token=codes.new_id(), **others)
    db.session.add(chore)
    db.session.flush()
    db.session.info["began_chore"] = True
    return chore


def began_a_chore() -> bool:
    """Whether this request did."""
    return "began_chore" in db.session.info


def chores_in(club_ids: Collection[int]) -> Select[Chore]:
    involved = or_(Chore.club_id.in_(club_ids), Chore.other_club_id.in_(club_ids))
    return select(Chore).where(involved).order_by(Chore.id)


def take_steps(chore: Chore, steps: Iterable[T], write: Callable[[T], object]) -> None:
    """As ``in_short_writes``, under the lock of the chore's clubs."""

    def take(step: T) -> None:
        _resume(chore, codes.new_id())
        write(step)

    in_short_writes(steps, take)


def last_chance() -> None:
    """Call this before the transaction after which work can no longer be cancelled."""
    report("Saving", 0, 1)
    report("Saving", 0, 1, can_stop=False)


def reported(doing: str, ids: Sequence[int], size: int) -> Iterator[Sequence[int]]:
    for number, step in enumerate(slices(ids, size)):
        report(doing, number * size, len(ids), can_stop=_is_for_others.get())
        yield step


@contextmanager
def ending(chore: Chore) -> Iterator[None]:
    """The chore's last transaction."""
    with writing():
        _resume(chore, chore.token)
        yield
        db.session.execute(delete(Chore).filter_by(id=chore.id))


def _resume(chore: Chore, token: str) -> None:
    clubs = select(Club.id).where(Club.id.in_(_clubs_of(chore))).order_by(Club.id)
    with seeing_staged():
        db.session.execute(clubs.with_for_update(key_share=True)).all()
    same = update(Chore).filter_by(id=chore.id, token=chore.token)
    facts = db.session.connection().scalar(same.values(token=token).returning(Chore.facts))
    if facts is None:
        raise restored_meanwhile()
    chore.token, chore.facts = token, facts


def _clubs_of(chore: Chore) -> set[int]:
    return {chore.club_id, chore.other_club_id or chore.club_id}


@contextmanager
def club_turn(*club_ids: int) -> Iterator[None]:
    """Wait for other such work in these clubs, and finish whatever it left."""
    while True:
        with _try_turn(club_ids) as is_ours:
            if is_ours:
                yield
                return
        report("Waiting for other work in this club", 0, 1)
        time.sleep(_WAIT_S)
        read_afresh()


@contextmanager
def _try_turn(club_ids: Collection[int]) -> Iterator[bool]:
    involved = _involved(club_ids)
    with try_locks(involved.values()) as is_ours:
        read_afresh()
        if is_ours := is_ours and _involved(club_ids) == involved:
            token = _is_for_others.set(True)
            try:
                finish_chores(involved)
            finally:
                _is_for_others.reset(token)
        yield is_ours


def _involved(club_ids: Collection[int]) -> dict[int, str]:
    """Public ids, which are never used again, of these clubs and any that a chore ties them to."""
    tied = set(club_ids).union(*map(_clubs_of, db.session.scalars(chores_in(club_ids))))
    found = select(Club.id, Club.public_id).where(Club.id.in_(tied))
    with seeing_staged():
        return dict(db.session.execute(found).all())


def finish_chores(club_ids: Collection[int]) -> None:
    """For whoever has these clubs' turn."""
    while chore := db.session.scalar(chores_in(club_ids).limit(1)):
        db.session.expunge(chore)
        finishers[chore.kind](chore)


def clubs_with_chores() -> list[int]:
    read_afresh()
    return list(db.session.scalars(select(Chore.club_id).distinct()))


def finish_left_chores(club_id: int) -> None:
    """Unless someone is at work in the club."""
    with _try_turn([club_id]):
        pass
