"""Why an event refused something."""

from collections.abc import Sequence

from scorekeeper.scoring.errors import ScoringError


class EventError(ScoringError):
    code = "illegal_event"


class EventConflictError(EventError):
    """It is sound, but not as the event now stands. It names who or what is in the way."""

    def __init__(
        self, cause: str, code: str, *, games: Sequence[str] = (), tied: Sequence[int] = ()
    ) -> None:
        super().__init__(cause, code=code)
        self.games, self.tied = list(games), list(tied)
