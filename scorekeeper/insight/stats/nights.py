"""Nights and periods, in the viewer's time zone."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta, tzinfo

# A match that starts in the small hours belongs to the evening before.
DAWN = time(5)


def night_of(moment: datetime, zone: tzinfo) -> date:
    local = moment.astimezone(zone)
    return local.date() - timedelta(days=local.time() < DAWN)


@dataclass(frozen=True, slots=True)
class Period:
    """From one night to another, both included. None leaves that end open."""

    first: date | None = None
    last: date | None = None
    zone: tzinfo = UTC

    @property
    def start(self) -> datetime | None:
        return datetime.combine(self.first, DAWN, self.zone) if self.first else None

    @property
    def stop(self) -> datetime | None:
        return datetime.combine(self.last + timedelta(1), DAWN, self.zone) if self.last else None


ALL_TIME = Period()
