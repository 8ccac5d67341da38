"""Going back to the page that this one was opened from, with its filter and its place.

The browser's Referer names that page. The session keeps the trail of them, since a reader may go on
to a night, a player or a match's picture before coming back.
"""

import re
import zlib
from collections.abc import Mapping
from typing import NamedTuple
from urllib.parse import parse_qsl

from flask import request, session, url_for

# Each page's label, by the pattern of its path.
HISTORY = {r"/history": "History"}
YEARS = {r"/history/year/\d+": "The year"}
NIGHTS = {r"/history/[\d-]+": "The night"}
MATCHES = {r"/matches/[\w-]+/review": "The match"}
PLAYERS = {
    r"/players": "Players",
    r"/players/[\d-]+": "Statistics",
    r"/players/[\w-]+/hands": "The hands",
    r"/players/[\d-]+/matches": "The matches",
}
# The session is a cookie, which has room for little.
_LONGEST_TRAIL = 1000
# What tells one figure's list from another's, unlike its dates or its page.
_NAMES_A_LIST = ("figure", "name", "with", "nights", "against", "run")


class WayBack(NamedTuple):
    href: str
    label: str


def way_back(lists: Mapping[str, str], anchor: str, usual: WayBack | None = None) -> WayBack:
    """``anchor`` is the id that this page's entry has in each of the ``lists``."""
    referrer = re.sub(r"^https?://[^/]+", "", request.referrer or "")
    before = _before(session.get("trail", []), referrer if _label(lists, referrer) else None)
    trail = [*before, request.path]
    while len("".join(trail)) > _LONGEST_TRAIL:
        del trail[0]
    if trail != session.get("trail"):
        session["trail"] = trail
    if before and (label := _label(lists, before[-1])):
        return WayBack(f"{before[-1]}#{anchor}", label)
    return usual or WayBack(url_for("history.index"), "History")


def list_anchor(address: str) -> str:
    """The id of the figure that opens this list of hands or matches."""
    path, _, query = address.partition("?")
    named = sorted(pair for pair in parse_qsl(query) if pair[0] in _NAMES_A_LIST)
    return f"figure-{zlib.crc32(repr((path, named)).encode()):x}"


def _before(trail: list[str], referrer: str | None) -> list[str]:
    """The pages that led here. Coming to one again drops those after it, so Back never loops."""
    paths = list(map(_path, trail))
    led_here = trail[: paths.index(request.path)] if request.path in paths else None
    if referrer is None:
        return led_here or []
    if _path(referrer) not in paths:
        return [] if _path(referrer) == request.path else [referrer]
    place = paths.index(_path(referrer))
    if led_here is not None and place >= len(led_here):
        return led_here
    return [*trail[:place], referrer]


def _path(address: str) -> str:
    return address.partition("?")[0]


def _label(lists: Mapping[str, str], address: str) -> str | None:
    fitting = (label for pattern, label in lists.items() if re.fullmatch(pattern, _path(address)))
    return next(fitting, None)
