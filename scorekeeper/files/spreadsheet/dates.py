"""When a match was played, from a cell, a title or a file's name."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta

from scorekeeper.scoring.parse import EVENING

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
_MONTH = r"\b(?P<month>[a-z]{3,9})\b"
_WEEKDAY = r"(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*[.,]? )?"
_YEARLESS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"^{_WEEKDAY}(?P<either>[0-9]{{1,2}})(?:[-/]|\.(?=[0-9]+\.$)){_DAY}\.?(?: [0-9]+:.*)?$",
        rf"(?<![0-9]){_DAY}\.?[ -]?(?:of )?{_MONTH}",
        rf"{_MONTH}\.?[ -]{_DAY}(?![0-9])",
    )
]
LEAP_YEAR = 2000
_CLOCK = re.compile(r"(?<![0-9:])([0-9]{1,2}):([0-5][0-9])(?::[0-9]{2})?(?: ?([ap])m\b)?")
_SERIAL_ZERO = date(1899, 12, 30)
_LONGEST = 300

# The days that a text can mean, by whether the month comes first. None is a spelling with no doubt.
_Readings = dict[bool | None, date]


def evening_of(day: date) -> datetime:
    return datetime.combine(day, EVENING, tzinfo=None)


def has_date(text: str) -> bool:
    return bool(_readings(text) or _yearless(text))


def lacks_a_year(text: str) -> bool:
    return not _readings(text) and bool(_yearless(text))


def year_in(text: str) -> int | None:
    found = re.search(rf"(?<![0-9]){_YEAR}(?![0-9])", text[:_LONGEST])
    return int(found["year"]) if found else None


def before_it_became_a_date(text: str, *, month_first: bool = True) -> str | None:
    """A spreadsheet program turns "6/7" into a day in June or July, and "6/0" into June 2000."""
    if len(text) > len("2026-12-18 00:00:00"):
        return None
    if shown := re.fullmatch("([0-9]{1,2})/([0-9]{1,2})/20[0-9]{2}", text):
        return f"{int(shown[1])}/{int(shown[2])}"
    no_tricks = re.fullmatch("([a-z]{3})-00", text, re.IGNORECASE)
    said = f"{no_tricks[1]} 1, 2000" if no_tricks else text
    is_written_out = re.fullmatch("(?i)[0-9]{1,2}-[a-z]{3}|[a-z]{3}-[0-9]{1,2}", said)
    day = None if said.isdigit() else (_yearless if is_written_out else _readings)(said).get(None)
    if day is None:
        return None
    if not is_written_out and day.day == 1 and day.year in (2000, 2013):
        return f"{day.month}/{day.year % 100}"
    return f"{day.month}/{day.day}" if month_first else f"{day.day}/{day.month}"


@dataclass(frozen=True, slots=True)
class Dates:
    """How one file writes its dates."""

    month_first: bool | None = None

    @classmethod
    def of(cls, texts: Iterable[str], yearless: Iterable[str] = ()) -> "Dates":
        """3/22/2024 shows what 3/4/2024 means, unless the file also has 22/3/2024."""
        readings = [*map(_readings, set(texts)), *map(_yearless, set(yearless))]
        orders = {order for each in readings if len(each) == 1 for order in each} - {None}
        return cls(orders.pop() if len(orders) == 1 else None)

    def read(self, text: str, year: int | None = None) -> datetime | None:
        """None unless it has one meaning. It has a time zone only if the text gives one.

        ``year`` is for a text that has none.
        """
        with suppress(ValueError):
            moment = datetime.fromisoformat(text.replace(" UTC", "Z"))
            if moment.tzinfo and 1900 <= moment.year <= 2999:
                return moment
        readings = _readings(text) or (_yearless(text, year) if year else {})
        days = set(readings.values())
        day = days.pop() if len(days) == 1 else readings.get(self.month_first)
        if day is None:
            return None
        clock = _clock(text[:_LONGEST])
        return datetime.combine(day, clock) if clock else evening_of(day)


def _clock(text: str) -> time | None:
    """None for "7:30", which may be morning or evening, and for the midnight of a bare date."""
    found = _CLOCK.search(text.lower())
    if found is None:
        return None
    hour, minute, half = int(found[1]), int(found[2]), found[3]
    if half:
        hour = hour % 12 + 12 * (half == "p")
    is_sure = half or len(found[1]) == 2
    return time(hour, minute) if is_sure and hour < 24 and (hour or minute) else None


def _readings(text: str) -> _Readings:
    if re.fullmatch(r"[34][0-9]{4}(\.[0-9]+)?", text):
        return {None: _SERIAL_ZERO + timedelta(days=int(text[:5]))}
    for pattern in _PATTERNS:
        if (found := pattern.search(text[:_LONGEST])) and (days := _days(found.groupdict())):
            return days
    return {}


def _yearless(text: str, year: int = LEAP_YEAR) -> _Readings:
    for found in (each for pattern in _YEARLESS for each in pattern.finditer(text[:_LONGEST])):
        if days := _days(found.groupdict() | {"year": str(year)}):
            return days
    return {}


def _days(parts: dict[str, str]) -> _Readings:
    year, day = int(parts["year"]), int(parts["day"])
    if year < 100:
        year += 2000 if year < 70 else 1900
    orders: dict[bool | None, tuple[int, int]]
    if "either" in parts:
        orders = {True: (int(parts["either"]), day), False: (day, int(parts["either"]))}
    elif parts["month"].isdigit():
        orders = {None: (int(parts["month"]), day)}
    else:
        fits = [name.startswith(parts["month"].lower()) for name in _MONTHS.split()]
        orders = {None: (fits.index(True) + 1, day)} if any(fits) else {}
    days = {}
    for order, (month, day) in orders.items():
        with suppress(ValueError):
            days[order] = date(year, month, day)
    return days
