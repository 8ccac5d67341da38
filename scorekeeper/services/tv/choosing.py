"""Which of a club's matches is its current one."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime, timedelta

# How long a match keeps the screen after its last entry, when another table is playing.
HELD_IN_PLAY = timedelta(minutes=15)
HELD_OTHERWISE = timedelta(minutes=2)  # a result, or a match that nobody has begun to score
FORGOTTEN_AFTER = timedelta(hours=12)


@dataclass(frozen=True, slots=True)
class Candidate:
    id: int  # later matches have higher ones
    started_at: datetime
    active_at: datetime
    is_over: bool = False
    has_entries: bool = True
    rematch_of: int | None = None
    players: frozenset[str] = frozenset()  # those who have names


def choose(
    shown: Candidate | None, others: Collection[Candidate], now: datetime
) -> Candidate | None:
    """The match to show, given the one on show. Asked again, it gives the same answer."""
    newer = [each for each in others if shown is None or each.active_at > shown.active_at]
    fresh = [each for each in newer if now - each.active_at < FORGOTTEN_AFTER]

    def liveliness(each: Candidate) -> tuple[bool, datetime]:
        return not each.is_over and now - each.active_at < HELD_IN_PLAY, each.active_at

    if shown:
        if heirs := [each for each in fresh if _takes_over(each, shown)]:
            return max(heirs, key=lambda each: (_is_same_table(each, shown), each.active_at))
        is_in_play = shown.has_entries and not shown.is_over
        if now - shown.active_at < (HELD_IN_PLAY if is_in_play else HELD_OTHERWISE):
            return shown
    if newer or shown is None:
        return max(fresh, key=liveliness, default=None)
    return shown if shown.is_over or now - shown.active_at < FORGOTTEN_AFTER else None


def _takes_over(later: Candidate, shown: Candidate) -> bool:
    """Only ever a later match, so that two cannot take the screen from each other in turn."""
    if later.id < shown.id or later.is_over:
        return False
    # A match's start is kept in whole seconds.
    is_next = shown.is_over and later.started_at >= shown.active_at.replace(microsecond=0)
    return is_next or _is_same_table(later, shown)


def _is_same_table(later: Candidate, shown: Candidate) -> bool:
    """Half is enough, for the winners may stay on. One is not, for two tables may have a Sam."""
    shared = len(later.players & shown.players)
    return later.rematch_of == shown.id or (shared > 1 and 2 * shared >= len(shown.players))
