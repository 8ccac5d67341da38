"""The club archive: gzipped JSON Lines, so that any size is written and read a match at a time.

The first line names the format and the club, and the last counts the lines between, so a file
that was cut short is never taken for a whole one. It holds facts only, and no secrets.
"""

import codecs
import gzip
import json
import re
import zlib
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from io import BytesIO
from typing import IO, Annotated, Any

from pydantic import BeforeValidator, Field, PlainValidator

from scorekeeper.files import limits
from scorekeeper.files.budget import Budget, Cost
from scorekeeper.files.text import count_values, read_json_file
from scorekeeper.pairing.facts import Event
from scorekeeper.pairing.soundness import read_event
from scorekeeper.scoring import (
    PRESETS,
    MalformedError,
    Match,
    Rules,
    ScoringError,
    parse_match,
    parse_rules,
)
from scorekeeper.scoring import limits as match_limits
from scorekeeper.scoring.match import Hand, Id
from scorekeeper.scoring.model import Json, Line, Model, shown, validate
from scorekeeper.scoring.rules import Name

FORMAT = 1
KIND = "scorekeeper_archive"
_GZIP = b"\x1f\x8b"
_FIRST_LINE = re.compile(rf'\s*\{{\s*(.*,\s*)?"{KIND}"\s*:'.encode())
# A logged change and an event's round can each hold rules. Then come those keys' letters, escaped.
_SIGNS_OF_RULES = (b'"field"', b'"number"', rb"\u006", rb"\u007")
_DAMAGED = "this archive is damaged or was cut short. Download it again."


def _moment(text: object) -> datetime:
    try:
        moment = datetime.fromisoformat(text) if isinstance(text, str) else None
    except ValueError:
        moment = None
    if moment is None or moment.tzinfo is None or not 1900 <= moment.year <= 2999:
        raise ValueError(f"{shown(text)} is not a time such as 2026-12-18T19:30:00Z.")
    return moment.astimezone(UTC)


def _stored_match(data: object) -> Match:
    match = parse_match(data)
    if match.id is None or match.played_at is None:
        raise ValueError('a match in an archive needs its "id" and "played_at".')
    return match


def _printable(text: object) -> object:
    if isinstance(text, str) and not text.isprintable():
        raise ValueError(f"{shown(text)} is not printable text.")
    return text


Moment = Annotated[datetime, PlainValidator(_moment)]


class ArchivedClub(Model):
    scorekeeper_archive: int
    name: Name
    default_rules: Id | None = None
    exported_at: Moment


class ArchivedPlayer(Model):
    name: Name
    retired: bool = False


class ArchivedRuleSet(Model):
    id: Id
    preset: Annotated[str, PlainValidator(lambda key: key if key in list(PRESETS) else "standard")]
    rules: Annotated[Rules, PlainValidator(parse_rules)]
    created_at: Moment


class ArchivedChange(Model):
    id: Annotated[str, Field(min_length=1, max_length=200), BeforeValidator(_printable)]
    at: Moment
    device: Annotated[Line, Field(max_length=match_limits.NOTE)]
    hand: Annotated[int, Field(ge=1, le=match_limits.HANDS)] | None = None
    field: Annotated[str, Field(pattern="^[a-z_]{1,40}$")] | None = None
    before: Any = None
    after: Any = None


class ArchivedMatch(Model):
    file: Annotated[Match, PlainValidator(_stored_match)]
    revision: Annotated[int, Field(ge=1, le=1_000_000_000)]
    updated_at: Moment
    deleted_at: Moment | None = None
    follows: Id | None = None  # the match whose rematch this is
    log: Annotated[tuple[ArchivedChange, ...], Field(strict=False, fail_fast=True)] = ()


class ArchivedEvent(Model):
    file: Annotated[Event, PlainValidator(read_event)]
    revision: Annotated[int, Field(ge=1, le=1_000_000_000)]
    created_at: Moment
    updated_at: Moment
    deleted_at: Moment | None = None


Record = ArchivedPlayer | ArchivedRuleSet | ArchivedMatch | ArchivedEvent
_RECORDS: dict[str, type[Record]] = {
    "player": ArchivedPlayer,
    "rule_set": ArchivedRuleSet,
    "match": ArchivedMatch,
    "event": ArchivedEvent,
}


def write_archive(target: IO[bytes], club: Json, records: Iterable[tuple[str, Json]]) -> None:
    """``records`` pairs each kind with fields as the models above name them."""
    encoder = json.JSONEncoder(
        separators=(",", ":"), default=lambda moment: moment.isoformat().replace("+00:00", "Z")
    )
    with gzip.GzipFile("", "wb", 6, target, mtime=0) as packed:
        packed.write(f"{encoder.encode({KIND: FORMAT, **club})}\n".encode())
        count = 0
        for kind, record in records:
            packed.write(f"{encoder.encode({kind: record})}\n".encode())
            count += 1
        packed.write(f"{encoder.encode({'end': count})}\n".encode())


def is_archive(content: bytes) -> bool:
    """Packed or not: some browsers unpack what they download."""
    opening = content[:1000].removeprefix(codecs.BOM_UTF8)
    return opening.startswith(_GZIP) or _FIRST_LINE.match(opening) is not None


class Archive:
    """An archive whose first line has been read. The rest is checked as ``records`` runs."""

    def __init__(self, content: bytes) -> None:
        limits.require_size(len(content), limits.ARCHIVE_BYTES, "an archive")
        self._content = content
        first_line = next(self._lines(), b"")
        self._is_counted = False
        try:
            count_values(first_line, limits.OBJECT_KEYS * 10, "its first line")
            opening = read_json_file(first_line)
        except ScoringError:
            opening = None
        if not isinstance(opening, dict) or KIND not in opening:
            raise MalformedError("this is not a club archive from Scorekeeper.")
        if type(opening[KIND]) is int and opening[KIND] != FORMAT:
            raise MalformedError(
                f"this archive is in format {shown(opening[KIND])}, and this version of "
                f"Scorekeeper reads format {FORMAT}. Upgrade Scorekeeper first."
            )
        self.club = validate(ArchivedClub, opening, "the archive’s first line")

    def count_against(self, budget: Budget) -> None:
        """Refuse one that would cost too much, before any of it is parsed."""
        for number, line in enumerate(self._lines(), 1):
            try:
                values = count_values(line, limits.ARCHIVE_LINE_VALUES, "a line")
            except ScoringError as error:
                raise _line_error(number, error) from None
            budget.spend(
                {
                    Cost.UNPACKED: len(line),
                    Cost.VALUES: values,
                    Cost.ENTRIES: line.count(b"{"),
                    Cost.EDITS: sum(map(line.count, _SIGNS_OF_RULES)),
                    Cost.RECORDS: int(number > 2),  # all but the first line and the last
                }
            )
        self._is_counted = True

    def records(self) -> Iterator[Record]:
        if not self._is_counted:
            self.count_against(Budget())
        lines = enumerate(self._lines(), 1)
        next(lines)
        has_events = False
        for number, line in lines:
            try:
                data = read_json_file(line)
                record = None if isinstance(data, dict) and "end" in data else _record(data)
                if has_events and isinstance(record, ArchivedMatch):
                    raise MalformedError("matches must come before events.")
            except ScoringError as error:
                raise _line_error(number, error) from None
            has_events |= isinstance(record, ArchivedEvent)
            if record:
                yield record
            elif data["end"] == number - 2 and not next(lines, (0, b""))[1].strip():
                return
            else:
                break
        raise MalformedError(_DAMAGED)

    def _lines(self) -> Iterator[bytes]:
        source = BytesIO(self._content)
        stream = gzip.GzipFile(fileobj=source) if self._content.startswith(_GZIP) else source
        unpacked = 0
        try:
            while line := stream.readline(limits.ARCHIVE_LINE_BYTES + 1):
                unpacked += len(line)
                self.bytes_read, self.size = source.tell(), len(self._content)
                limits.require_size(len(line), limits.ARCHIVE_LINE_BYTES, "a line of an archive")
                limits.require_size(unpacked, limits.ARCHIVE_UNPACKED_BYTES, "an unpacked archive")
                yield line
        except (OSError, EOFError, zlib.error):
            raise MalformedError(_DAMAGED) from None


def _line_error(number: int, error: ScoringError) -> MalformedError:
    return MalformedError(f"line {number:,} of the archive: {error}")


def _record(data: object) -> Record:
    if not isinstance(data, dict) or len(data) != 1 or not data.keys() <= _RECORDS.keys():
        raise MalformedError('a line must hold one "player", "rule_set", "match" or "event".')
    [(kind, fields)] = data.items()
    record: Record = validate(_RECORDS[kind], fields, f"the {kind.replace('_', ' ')}")
    if isinstance(record, ArchivedMatch):
        return record.model_copy(update={"log": tuple(_checked_log(record))})
    return record


def _checked_log(archived: ArchivedMatch) -> Iterator[ArchivedChange]:
    """The log in the form that the app itself writes, which is what its readers rely on."""
    if len({change.id for change in archived.log}) < len(archived.log):
        raise MalformedError("two changes in the match’s log have the same id.")
    checked = None
    for change in archived.log:
        if (change.hand is None) == (change.field is None):
            raise MalformedError('a change in the log must name either a "hand" or a "field".')
        versions = {"before": change.before, "after": change.after}
        if change.field in Match.model_fields:
            spelt = {at: _spelt_out(archived.file, change.field, versions[at]) for at in versions}
            change = change.model_copy(update=spelt)
        for hand in versions.values() if change.hand else ():
            # Most changes start from where the last one ended, which halves the work.
            if hand is not None and hand != checked:
                validate(Hand, hand, "a hand in the log")
                checked = hand
        yield change


def _spelt_out(match: Match, field: str, value: Any) -> Any:
    if field == "rules":
        return parse_rules(value).to_json()
    # Only the seating holds for the whole match; the other rules may have changed since.
    seating = {"table": match.rules.table.model_dump(), "bags": {"limit": None}}
    return parse_match({"rules": seating, field: value}).to_json().get(field)
