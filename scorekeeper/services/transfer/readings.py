"""Reading an uploaded file once. What was found is kept beside it, for each later step."""

import hashlib
import json
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from scorekeeper.files.archive import Archive, is_archive
from scorekeeper.files.budget import Budget, Cost, OverBudgetError
from scorekeeper.files.found import Found
from scorekeeper.files.reading import read_matches
from scorekeeper.scoring import Rules, ScoringError, Sheet, score
from scorekeeper.scoring.match import Hand
from scorekeeper.services.transfer.archives import Restoration, survey_archive
from scorekeeper.services.transfer.held import write_whole

_HANDS = TypeAdapter(tuple[Hand, ...])


@dataclass(frozen=True, slots=True)
class Play:
    """How far a match's hands got, which no name, day or ending changes."""

    totals: tuple[int, ...]
    scored: int

    @classmethod
    def of(cls, sheet: Sheet) -> "Play":
        return cls(sheet.totals, sum(hand.state == "scored" for hand in sheet.hands))


@dataclass(frozen=True)
class MatchReading:
    """Its hands stay as text until they are shown or saved, since they are most of the cost."""

    outline: Found  # its match has no hands
    written_hands: str
    hand_count: int
    play: Play
    has_result: bool
    fingerprint: str  # the id for a match that has none, so that it is known when it comes again

    @classmethod
    def of(cls, found: Found) -> "MatchReading":
        written, sheet = found.match.to_json(), found.sheet or score(found.match)
        keys = ("id", "played_at", "players", "teams", "start", "hands")
        facts = json.dumps([written.get(key) for key in keys])
        return cls(
            replace(found, match=found.match.model_copy(update={"hands": ()}), sheet=None),
            json.dumps(written["hands"], separators=(",", ":")),
            len(found.match.hands),
            Play.of(sheet),
            sheet.result is not None,
            hashlib.sha256(facts.encode()).hexdigest()[:12],
        )

    @cached_property
    def hands(self) -> tuple[Hand, ...]:
        return _HANDS.validate_json(self.written_hands)


@dataclass
class FileReading:
    depends_on: str  # the club and the rules
    costs: dict[Cost, int] = field(default_factory=dict)
    error: str | None = None
    did_not_fit: bool = False
    restoration: Restoration | None = None
    matches: list[MatchReading] = field(default_factory=list)


_READING = TypeAdapter(FileReading)


class FileReader:
    """Reads the files of one import, within one budget."""

    def __init__(self, club_id: int | None) -> None:
        self.club_id, self.budget = club_id, Budget()

    def read(self, name: str, content: bytes, rules: Rules, kept_at: Path | None) -> FileReading:
        depends_on = f"{self.club_id} {'' if is_archive(content) else rules.model_dump_json()}"
        kept = _load(kept_at)
        try:
            self.budget.next_file()
            if kept and kept.depends_on == depends_on:
                self.budget.spend(kept.costs)
                if not kept.did_not_fit:
                    return kept
                self.budget.this_file.clear()  # there may be room for it now
        except OverBudgetError as error:
            return FileReading(depends_on, error=str(error), did_not_fit=True)
        reading = FileReading(depends_on)
        try:
            self._read_into(reading, name, content, rules)
        except ScoringError as error:
            reading.error, reading.did_not_fit = str(error), isinstance(error, OverBudgetError)
        reading.costs = dict(self.budget.this_file)
        if kept_at:
            with suppress(OSError):  # the next step reads the file again
                write_whole(kept_at, _READING.dump_json(reading))
        return reading

    def _read_into(self, reading: FileReading, name: str, content: bytes, rules: Rules) -> None:
        if is_archive(content):
            archive = Archive(content)
            archive.count_against(self.budget)
            reading.restoration = survey_archive(self.club_id, archive)
        else:
            found = read_matches(content, rules, name, self.budget)
            reading.matches = [MatchReading.of(each) for each in found]


def _load(path: Path | None) -> FileReading | None:
    try:
        return _READING.validate_json(path.read_bytes()) if path else None
    except (OSError, ValidationError):  # not read yet, or read by another release
        return None
