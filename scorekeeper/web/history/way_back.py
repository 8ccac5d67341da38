"""Going back to the list that a page was opened from, with its filter and its place.

The browser's Referer names the list. The session keeps it, since a reader may visit a match's
picture, details or scoresheet before going back.
"""

import re
from collections.abc import Mapping
from typing import NamedTuple

from flask import request, session, url_for

# Each list's label, by the pattern of its path.
HISTORY = {r"/history": "History"}
YEARS = {r"/history/year/\d+": "The year"}
NIGHTS = {r"/history/[\d-]+": "The night"}
PLAYERS = {r"/players(/[\w/-]+)?": "Players"}
# The session is a cookie, which has room for little.
_LONGEST_ADDRESS = 500


class WayBack(NamedTuple):
    href: str
    label: str


def way_back(lists: Mapping[str, str], anchor: str) -> WayBack:
    """``anchor`` is the id that this page's entry has in each of the ``lists``."""
    key = f"back from {request.endpoint}"
    referrer = re.sub(r"^https?://[^/]+", "", request.referrer or "")
    if _label(lists, referrer) and len(referrer) <= _LONGEST_ADDRESS:
        session[key] = [request.path, referrer]
    page, address = session.get(key, ("", ""))
    if page == request.path and (label := _label(lists, address)):
        return WayBack(f"{address}#{anchor}", label)
    return WayBack(url_for("history.index"), "History")


def _label(lists: Mapping[str, str], address: str) -> str | None:
    path = address.partition("?")[0]
    return next((label for pattern, label in lists.items() if re.fullmatch(pattern, path)), None)
