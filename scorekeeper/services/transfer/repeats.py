"""Telling whether a match is in the club already, or in another version, or twice in an upload."""

import json
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime, tzinfo
from functools import cached_property
from typing import Any, Literal

from sqlalchemy import ColumnElement, or_, select

from scorekeeper.files.spreadsheet.dates import evening_of
from scorekeeper.insight.stats.nights import Period, night_of
from scorekeeper.scoring import Match
from scorekeeper.scoring.model import Json
from scorekeeper.scoring.names import is_placeholder, name_key
from scorekeeper.services.transfer.readings import MatchReading
from scorekeeper.store.database import db
from scorekeeper.store.models import MatchRecord

_COMPARED = 50  # matches, hand by hand, with any one that is imported


@dataclass(frozen=True, slots=True)
class Repeat:
    kind: Literal["here", "version", "twice"]
    match_id: str = ""  # if the other is the club's
    totals: Sequence[int] = ()  # the other's, as is the number of hands
    hands: int = 0
    first: str = ""  # where the upload had it before


@dataclass(frozen=True)
class _Outline:
    """What a list knows of a match, whether it is the club's or the upload's."""

    id: str
    moment: datetime | None
    summary: Mapping[str, Any]
    is_deleted: bool = False
    where: str = ""  # in the upload, whose matches bring their hands
    written_hands: str = "[]"

    @classmethod
    def of(cls, reading: MatchReading, match: Match, where: str = "") -> "_Outline":
        summary = {
            "players": match.players,
            "sides": match.side_names,
            "totals": reading.play.totals,
            "hands": reading.play.scored,
        }
        moment = datetime.fromisoformat(match.played_at) if match.played_at else None
        return cls(str(match.id), moment, summary, False, where, reading.written_hands)

    @property
    def hands(self) -> int:
        return int(self.summary["hands"])

    @cached_property
    def marks(self) -> set[int]:
        return _marks(json.loads(self.written_hands))

    @cached_property
    def players(self) -> frozenset[str]:
        return frozenset(map(name_key, self.summary["players"]))

    @cached_property
    def outcome(self) -> frozenset[tuple[frozenset[str], int]]:
        """Who got what, in whichever order they are listed."""
        players, sides = self.summary["players"], self.summary["sides"]

        def who(side: int) -> frozenset[str]:
            names = players[side :: len(sides)]
            is_only_a_team = not self.hands and all(map(is_placeholder, names))
            return frozenset(map(name_key, [sides[side]] if is_only_a_team else names))

        return frozenset((who(side), total) for side, total in enumerate(self.summary["totals"]))

    def ends_like(self, other: "_Outline") -> bool:
        """A bare result can be of a match that is also known hand by hand."""
        is_as_long = self.hands == other.hands or not (self.hands and other.hands)
        return is_as_long and self.outcome == other.outcome

    def repeat(self, kind: Literal["here", "version"]) -> Repeat:
        match_id = "" if self.where else self.id
        return Repeat(kind, match_id, self.summary["totals"], self.hands, self.where)


class RepeatFinder:
    """For the matches of one upload, in their order."""

    def __init__(self, club_id: int | None, zone: tzinfo) -> None:
        self.club_id, self.zone = club_id, zone
        self._seen: dict[object, str] = {}
        self._claimed: set[str] = set()  # the club's matches that the upload has as they are
        self._nights: dict[date | None, list[_Outline]] = {}
        self._hands: dict[str, set[int]] = {}
        self._uploaded: list[tuple[date | None, _Outline]] = []
        self._in_earlier_files = 0

    def next_file(self) -> None:
        """One file's matches are not taken for versions of each other."""
        self._in_earlier_files = len(self._uploaded)

    def find(self, reading: MatchReading, match: Match, where: str) -> Repeat | None:
        new = _Outline.of(reading, match, where)
        night = new.moment and night_of(new.moment, self.zone)
        self._uploaded.append((night, new))
        by_id = _outlines(self.club_id, MatchRecord.public_id == match.id)
        near = [each for each in (*by_id, *self._of_the_night(night)) if not each.is_deleted]
        for held in near:
            if _is_same(reading, new, held, self._is_same_time(new, held)):
                self._claimed.add(held.id)
                return held.repeat("here")
        keys: list[object] = [(reading.fingerprint, reading.is_result and night)]
        if new.moment and reading.is_told_by_totals:
            keys.append((new.moment, new.outcome, new.hands))
        if first := next((self._seen[key] for key in keys if key in self._seen), None):
            return Repeat("twice", first=first)
        self._seen |= dict.fromkeys(keys, where)
        others = [each for each in near if each.id not in self._claimed]
        earlier = self._uploaded[: self._in_earlier_files]
        others += [each for when, each in earlier if when == night or each.id == new.id]
        return self._version(new, others)

    def _of_the_night(self, night: date | None) -> list[_Outline]:
        """With no date to go by, the club's latest."""
        if night not in self._nights:
            period = Period(night, night, self.zone)
            self._nights[night] = (
                _outlines(self.club_id, MatchRecord.played_at.between(period.start, period.stop))
                if night
                else _outlines(self.club_id, MatchRecord.deleted_at.is_(None), _COMPARED)
            )
        return self._nights[night]

    def _is_same_time(self, new: _Outline, held: _Outline) -> bool:
        """A match that was given only its day could be any of that night's."""
        if not (new.moment and held.moment):
            return False
        moments = new.moment, held.moment
        night = night_of(new.moment, self.zone)
        has_no_time = evening_of(night).replace(tzinfo=self.zone) in moments
        return new.moment == held.moment or (
            has_no_time and night == night_of(held.moment, self.zone)
        )

    def _version(self, new: _Outline, near: list[_Outline]) -> Repeat | None:
        alike = [each for each in near if each.id == new.id or each.players == new.players]
        hands = new.marks if alike else set()
        for held in alike[:_COMPARED] if hands else ():
            theirs = held.marks if held.where else self._hands_of(held.id)
            shared = len(hands & theirs)
            if shared and (held.id == new.id or 2 * shared >= min(len(hands), len(theirs))):
                return held.repeat("version")
        return None

    def _hands_of(self, match_id: str) -> set[int]:
        if match_id not in self._hands:
            held = select(MatchRecord.document).filter_by(club_id=self.club_id, public_id=match_id)
            self._hands[match_id] = _marks((db.session.scalar(held) or {}).get("hands", ()))
        return self._hands[match_id]


def look_for(
    club_id: int, reading: MatchReading, match: Match, besides: Collection[str]
) -> tuple[bool, bool]:
    """Whether the club has this very match, and whether any of its matches has this id."""
    new, candidates = _Outline.of(reading, match), [MatchRecord.public_id == match.id]
    if new.moment:
        candidates.append(MatchRecord.played_at == new.moment)
    near = _outlines(club_id, or_(*candidates))
    is_here = any(
        _is_same(reading, new, held, new.moment == held.moment)
        for held in near
        if not held.is_deleted and held.id not in besides
    )
    return is_here, any(held.id == new.id for held in near)


def _is_same(reading: MatchReading, new: _Outline, held: _Outline, is_same_time: bool) -> bool:
    if held.id != new.id:
        return is_same_time and reading.is_told_by_totals and new.ends_like(held)
    if reading.outline.match.id:
        return new.hands == held.hands and new.ends_like(held)
    # It is the same sheet, unless it is a bare result that has now been given another day.
    is_given_a_day = reading.is_result and new.moment and not reading.outline.match.played_at
    return is_same_time or not is_given_a_day


def _outlines(
    club_id: int | None, wanted: ColumnElement[bool], most: int | None = None
) -> list[_Outline]:
    columns = MatchRecord.public_id, MatchRecord.played_at, MatchRecord.summary
    rows = db.session.execute(
        select(*columns, MatchRecord.deleted_at.is_not(None))
        .where(MatchRecord.club_id == club_id, wanted)
        .order_by(MatchRecord.played_at.desc())
        .limit(most)
    )
    return [_Outline(*row) for row in rows]


def _marks(hands: Iterable[Json]) -> set[int]:
    """One for each hand that was played, and for its place in the match."""
    entries = ([hand.get(key) for key in ("bids", "tricks", "points")] for hand in hands)
    return {hash((place, repr(each))) for place, each in enumerate(entries) if any(each)}
