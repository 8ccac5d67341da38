"""What a table link may enter in a match: the play, and nothing that the organiser set."""

from scorekeeper.scoring import Change, Match
from scorekeeper.scoring.match import Clock
from scorekeeper.scoring.model import validate
from scorekeeper.services.errors import RefusedError

ENDINGS = (None, "called", "forfeit 0", "forfeit 1")
_SLACK_SECONDS = 10  # a phone knows the server's time only roughly


def is_play(change: Change) -> bool:
    return change.hand is not None or (change.field == "ended" and change.now in ENDINGS)


def check_subject(change: Change) -> None:
    if not is_play(change) and change.field != "clock":
        raise RefusedError("locked", "Only the organiser can change that in an event’s game.")


def is_closed_by_member(ended: str | None) -> bool:
    return ended not in ENDINGS


def moves_clock(match: Match, change: Change, now: int) -> bool:
    """Whether the clock itself calls for this change. A pause is refused, and the rest ignored."""
    was, wanted = match.clock, validate(Clock, change.now, "the clock") if change.now else None
    limit = (match.rules.end.minutes or 0) * 60
    if wanted is None or (wanted.since or 0) > now + _SLACK_SECONDS:
        return False
    if wanted.marked is not None:
        spent = was.spent + (now - was.since if was.since else 0) if was else wanted.spent
        return spent + _SLACK_SECONDS >= limit
    if was is None:
        return wanted.since is not None
    if was.marked is not None:  # it runs on if the organiser has allowed more time
        return wanted.since is not None and wanted.spent == was.spent < limit
    if bool(was.since) != bool(wanted.since):
        raise RefusedError("locked", "Only the organiser can pause or resume the clock.")
    return False
