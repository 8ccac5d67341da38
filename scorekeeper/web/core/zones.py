"""The viewer's time zone, which static/js/history/zone.js keeps in a cookie."""

from datetime import UTC, date, datetime, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from flask import request

from scorekeeper.insight.stats.nights import night_of

COOKIE = "scorekeeper_zone"
_known = cache(available_timezones)


def zone_named(name: str | None) -> tzinfo | None:
    return ZoneInfo(name) if name and name in _known() else None


def viewer_zone() -> tzinfo:
    return zone_named(request.cookies.get(COOKIE)) or UTC


def viewer_night(moment: datetime) -> date:
    return night_of(moment, viewer_zone())


def tonight() -> date:
    return viewer_night(datetime.now(UTC))
