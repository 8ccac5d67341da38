"""One match's review, and its date, place and notes."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import pairwise

from sqlalchemy import select

from scorekeeper.insight.chances.course import Course
from scorekeeper.insight.narration.highlights import scored_hands
from scorekeeper.insight.narration.story import headline, is_from_paper, payment_lines
from scorekeeper.insight.narration.swings import TurningPoint, turning_point
from scorekeeper.insight.review.findings import findings
from scorekeeper.insight.review.margin import Margin, margins
from scorekeeper.insight.stats.counts import Counts, count_hands
from scorekeeper.insight.stats.ratings import RatingChange
from scorekeeper.scoring import Change
from scorekeeper.services import codes, matches
from scorekeeper.services.history.past_events import EventName, events_of
from scorekeeper.services.history.ratings import rating_changes
from scorekeeper.services.matches import MatchRef, StoredMatch
from scorekeeper.services.recent import Recent
from scorekeeper.store.database import db, writing
from scorekeeper.store.models import LogEntry, MatchRecord, Seat

# After a pause this long, what follows is a correction or another sitting.
_BREAK = timedelta(hours=1)
_SHORTEST_SITTING = timedelta(minutes=5)


@dataclass(frozen=True, slots=True)
class Review:
    stored: StoredMatch
    played_at: datetime
    minutes: int | None
    headline: tuple[str, str]
    course: Course | None
    turning_point: TurningPoint | None
    sides: list[Counts]
    payments: list[tuple[str, str]]
    player_ids: dict[int, int]  # by seat
    is_from_paper: bool
    event: EventName | None


@dataclass(frozen=True, slots=True)
class Lesson:
    """A finding without the replayed match that proves it, so small enough to remember."""

    side: int
    hand: int  # the first that it names
    fact: str
    remedy: str


_lessons = Recent[list[Lesson]](1000)


@dataclass(frozen=True, slots=True)
class Analysis:
    """What a match's page has beyond its picture."""

    margins: list[Margin]  # empty until a hand is scored
    findings: list[Lesson]
    ratings: dict[int, RatingChange]  # by player


def analysis(ref: MatchRef, stored: StoredMatch) -> Analysis:
    match, sheet = stored.match, stored.sheet
    digest = hashlib.sha256(match.model_dump_json().encode()).digest()
    return Analysis(
        margins(match, sheet) if scored_hands(sheet) else [],
        _lessons.get(digest, lambda: _lessons_of(stored)),
        rating_changes(ref.club_id, ref.id),
    )


def _lessons_of(stored: StoredMatch) -> list[Lesson]:
    found = findings(stored.match, stored.sheet)
    return [Lesson(each.side, each.proof.hands[0], each.fact, each.remedy) for each in found]


def review(ref: MatchRef) -> Review:
    stored = matches.load_match(ref)
    match, sheet, table = stored.match, stored.sheet, stored.match.rules.table
    seated = db.session.execute(select(Seat.seat, Seat.player_id).filter_by(match_id=ref.id))
    course = matches.match_course(ref, stored)
    return Review(
        stored,
        datetime.fromisoformat(str(match.played_at)),
        _minutes_played(ref.id),
        headline(match, sheet),
        course,
        turning_point(match, sheet, course),
        [count_hands(match, sheet, table.seats(side)) for side in range(table.sides)],
        payment_lines(match, sheet),
        dict(seated.all()),
        is_from_paper(sheet),
        next(iter(events_of(ref.club_id, MatchRecord.id == ref.id)), None),
    )


def _minutes_played(match_id: int) -> int | None:
    """Time at the table, by the log. None for a match that was typed in afterwards."""
    entered = select(LogEntry.at).where(LogEntry.match_id == match_id, LogEntry.hand.is_not(None))
    gaps = (after - before for before, after in pairwise(sorted(db.session.scalars(entered))))
    played = sum((gap for gap in gaps if gap < _BREAK), timedelta())
    return round(played / timedelta(minutes=1)) if played >= _SHORTEST_SITTING else None


def edit_details(ref: MatchRef, edits: Mapping[str, tuple[str, str]], device_name: str) -> None:
    """Change fields from what each was to what it is now: all of them, or none."""
    with writing():
        for field, (was, now) in edits.items():
            change = {"id": codes.new_id(), "field": field, "was": was, "now": now}
            matches.change_match(ref, Change.model_validate(change), device_name)
