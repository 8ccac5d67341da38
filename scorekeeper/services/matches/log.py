"""A match's log: who changed what, and when."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import select

from scorekeeper.insight.narration.field_changes import describe_field
from scorekeeper.insight.narration.hand_changes import HandNarrator, LogLine
from scorekeeper.scoring import Hand, Match, Rules, ScoringError, parse_rules
from scorekeeper.services.matches.finding import MatchRef, load_match
from scorekeeper.store.database import db
from scorekeeper.store.models import LogEntry


@dataclass(frozen=True, slots=True)
class Logged:
    at: datetime
    device: str
    hand: int | None
    field: str | None
    was: Any
    now: Any
    lines: tuple[LogLine, ...]

    @property
    def is_correction(self) -> bool:
        return any(line.is_correction for line in self.lines)


@dataclass(frozen=True, slots=True)
class Log:
    match: Match
    entries: list[Logged]  # oldest first

    def sections(self) -> list[tuple[str, list[Logged]]]:
        """The latest hand first, then the match, then the clock, whose pauses would bury that."""
        groups = defaultdict(list)
        for entry in self.entries:
            groups[-(entry.hand or 0), entry.field == "clock"].append(entry)
        return [
            (f"Hand {-hand}" if hand else "The clock" if is_clock else "The match", entries)
            for (hand, is_clock), entries in sorted(groups.items())
        ]


def read_log(ref: MatchRef) -> Log:
    """Leaves out a change that did nothing, as when two phones enter the same bid."""
    match = load_match(ref).match
    logged = select(LogEntry).filter_by(match_id=ref.id).order_by(LogEntry.id)
    rows = db.session.scalars(logged).all()
    narrator = HandNarrator(match, _past_rules(rows))
    return Log(
        match,
        [
            Logged(row.at, row.device_name, row.hand, row.field, row.before, row.after, lines)
            for row in rows
            if (lines := _describe(row, narrator))
        ],
    )


def _past_rules(rows: Sequence[LogEntry]) -> Iterator[Rules]:
    for row in rows:
        if row.field == "rules":
            with suppress(ScoringError):
                yield parse_rules(row.before)


def _describe(row: LogEntry, narrator: HandNarrator) -> tuple[LogLine, ...]:
    try:
        if row.hand is None:
            return tuple(describe_field(narrator.match, str(row.field), row.before, row.after))
        was, now = (Hand.model_validate(each or {}) for each in (row.before, row.after))
        return tuple(narrator.describe(row.hand, was, now))
    except (ScoringError, ValueError, TypeError, LookupError):
        # A log can come from an archive, which anyone may have edited.
        return (LogLine("A change that cannot be read"),)
