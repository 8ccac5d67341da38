"""What the desk says that it did, and the form that takes that back."""

import json
import zlib
from dataclasses import asdict, dataclass, field

from flask import session

from scorekeeper.services.events.finding import EventRef

_KEY = "desk_notice"
_ROOM_IN_COOKIE = 2000  # bytes, compressed


@dataclass(frozen=True, slots=True)
class Notice:
    sentence: str
    undo_url: str | None = None
    undo_fields: dict[str, object] = field(default_factory=dict)
    is_problem: bool = False
    calls: list[str] = field(default_factory=list)  # the games that have just been given a table


def keep_notice(ref: EventRef, notice: Notice) -> None:
    """For the page after a redirect. A browser would drop a cookie that is too large."""
    if len(zlib.compress(json.dumps(asdict(notice)).encode())) > _ROOM_IN_COOKIE:
        notice = Notice(notice.sentence)
    session[_KEY] = ref.id, asdict(notice)


def take_notice(ref: EventRef) -> Notice | None:
    if session.get(_KEY, [None])[0] != ref.id:
        return None
    return Notice(**session.pop(_KEY)[1])
