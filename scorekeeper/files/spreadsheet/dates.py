"""The day of a match, from a cell, a title or a file's name."""

import re
from datetime import date, datetime, timedelta

from scorekeeper.scoring.parse import EVENING, write_moment

_MONTHS = "january february march april may june july august september october november december"
_YEAR = r"(?P<year>(?:19|2[0-9])[0-9]{2})"
_DAY = r"(?P<day>[0-9]{1,2})(?:st|nd|rd|th)?"
_SHORT_YEAR = r"(?P<year>(?:19|20)?[0-9]{2})"
_PATTERNS = [
    re.compile(rf"(?<![0-9]){pattern}(?![0-9])", re.IGNORECASE)
    for pattern in (
        rf"{_YEAR}[-/._](?P<month>[0-9]{{1,2}})[-/._]{_DAY}",
        rf"{_DAY}\.?[ -](?:of )?(?P<month>[a-z]{{3,9}})[.,]?[ -]{_YEAR}",
        rf"{_DAY}-(?P<month>[a-z]{{3,9}})-{_SHORT_YEAR}",
        rf"(?P<month>[a-z]{{3,9}})\.? {_DAY},? {_YEAR}",
        rf"(?P<either>[0-9]{{1,2}})[-/.]{_DAY}[-/.]{_SHORT_YEAR}",
    )
]
_SERIAL_ZERO = date(1899, 12, 30)


def evening_of(day: date) -> str:
    return write_moment(datetime.combine(day, EVENING))


def find_moment(text: str) -> str | None:
    """None unless there is exactly one reading: 03/04/2024 has two."""
    text = text[:300]
    try:
        moment = datetime.fromisoformat(text.replace(" UTC", "Z"))
        if moment.tzinfo and 1900 <= moment.year <= 2999:
            return write_moment(moment)
    except ValueError:
        pass
    if re.fullmatch(r"[34][0-9]{4}(\.[0-9]+)?", text):
        return evening_of(_SERIAL_ZERO + timedelta(days=int(text[:5])))
    for pattern in _PATTERNS:
        if (found := pattern.search(text)) and (days := _readings(found.groupdict())):
            return evening_of(days.pop()) if len(days) == 1 else None
    return None


def _readings(parts: dict[str, str]) -> set[date]:
    year, day = int(parts["year"]), int(parts["day"])
    if year < 100:
        year += 2000 if year < 70 else 1900
    if "either" in parts:
        orders = [(int(parts["either"]), day), (day, int(parts["either"]))]
    elif parts["month"].isdigit():
        orders = [(int(parts["month"]), day)]
    else:
        months = enumerate(_MONTHS.split(), 1)
        orders = [(at, day) for at, name in months if name.startswith(parts["month"].lower())]
    days = set()
    for month, day in orders:
        try:
            days.add(date(year, month, day))
        except ValueError:
            continue
    return days
