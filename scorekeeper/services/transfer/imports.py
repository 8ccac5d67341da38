"""Bringing files into a club: a preview of all of them, then all of them or none."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, datetime, tzinfo
from difflib import get_close_matches

from sqlalchemy import or_, select

from scorekeeper.files import limits
from scorekeeper.files.archive import Archive, is_archive
from scorekeeper.files.found import Found
from scorekeeper.files.reading import is_spreadsheet, read_matches
from scorekeeper.files.spreadsheet.dates import evening_of
from scorekeeper.insight.stats.nights import night_of
from scorekeeper.scoring import Match, Rules, ScoringError, Sheet, parse_match, score
from scorekeeper.scoring.names import is_placeholder, name_key, tell_apart
from scorekeeper.scoring.parse import write_moment
from scorekeeper.services.clubs import Visitor, create_club, lock_club
from scorekeeper.services.errors import RefusedError
from scorekeeper.services.matches import StoredMatch, add_record, spell_names, write_record
from scorekeeper.services.transfer.archives import (
    Restoration,
    repeated_name,
    restore_archive,
    survey_archive,
)
from scorekeeper.store.database import db, writing
from scorekeeper.store.models import MatchRecord, Player


@dataclass(frozen=True, slots=True)
class Answers:
    """What the person says about one match. Whatever is left empty stays as the file has it."""

    day: date | None = None
    players: Sequence[str] = ()
    fate: str = ""  # of a match that has no result: called, abandoned or playing
    again: bool = False  # add it although the club has it
    lends_names: bool = False  # to the later matches in its file that have none


@dataclass(frozen=True, slots=True)
class Upload:
    name: str
    content: bytes
    rules: Rules  # for a spreadsheet that carries none
    answers: Mapping[int, Answers] = field(default_factory=dict)  # by its matches' order


@dataclass(frozen=True, slots=True)
class SeatPreview:
    name: str  # empty for an unnamed seat
    known_as: str | None  # the club's player
    similar: str | None  # for a new name, a player whom it may be meant for


@dataclass(frozen=True, slots=True)
class MatchPreview:
    found: Found
    match: Match  # as it would be saved
    night: date | None
    sheet: Sheet
    seats: list[SeatPreview]
    fate: str | None  # None when the file itself has a result
    is_repeat: bool
    again: bool
    problem: str | None

    @property
    def is_nameless(self) -> bool:
        """As the file has it."""
        return all(map(is_placeholder, self.found.match.players))

    @property
    def is_added(self) -> bool:
        return self.again or not self.is_repeat


@dataclass(frozen=True, slots=True)
class FilePreview:
    upload: Upload
    error: str | None = None
    restoration: Restoration | None = None
    matches: Sequence[MatchPreview] = ()

    @property
    def is_sound(self) -> bool:
        return not self.error and not any(each.problem for each in self.matches)

    @property
    def may_need_rules(self) -> bool:
        if self.error:
            return is_spreadsheet(self.upload.content)
        return not all(each.found.own_rules for each in self.matches)

    @property
    def added(self) -> int:
        """How many matches it would add."""
        archived = self.restoration.matches if self.restoration else 0
        return archived + sum(each.is_added for each in self.matches)


@dataclass(frozen=True, slots=True)
class Imported:
    matches: list[StoredMatch]  # from match files and spreadsheets
    restorations: list[Restoration]


def preview_import(
    club_id: int | None, uploads: Sequence[Upload], zone: tzinfo
) -> list[FilePreview]:
    """``zone`` is that of days and times that name none."""
    previewer = _Previewer(club_id, zone)
    return [previewer.file(upload) for upload in uploads]


def save_import(visitor: Visitor, previews: Sequence[FilePreview]) -> tuple[Visitor, Imported]:
    """Save into the visitor's current club, making one if they have none."""
    if not all(preview.is_sound for preview in previews):
        raise RefusedError(
            "bad_files", "Some of these files cannot be imported, so nothing was saved."
        )
    with writing():
        if visitor.club is None:
            visitor = create_club(visitor)
        club_id = lock_club(visitor.clubs[0].id).id
        archives = [Archive(each.upload.content) for each in previews if each.restoration]
        imported = Imported([], [restore_archive(club_id, archive) for archive in archives])
        for each in (match for preview in previews for match in preview.matches):
            # Asked again under the lock, as Save may be pressed twice.
            is_repeat, is_id_taken = _look_for(club_id, each.found, each.match, each.sheet)
            if each.again or not (is_repeat or each.is_repeat):
                match = each.match.model_copy(update={"id": None}) if is_id_taken else each.match
                imported.matches.append(write_record(*add_record(club_id, match)))
        return visitor, imported


class _Previewer:
    def __init__(self, club_id: int | None, zone: tzinfo) -> None:
        self.club_id, self.zone = club_id, zone
        players = select(Player.name_key, Player.name).filter_by(club_id=club_id)
        self.players = {row.name_key: row.name for row in db.session.execute(players)}
        self.seen: set[str] = set()
        self.count = 0

    def file(self, upload: Upload) -> FilePreview:
        try:
            if is_archive(upload.content):
                restoration = survey_archive(self.club_id, Archive(upload.content))
                return FilePreview(upload, restoration=restoration)
            if self.count >= limits.MATCHES:
                return FilePreview(upload, _TOO_MANY)
            found = read_matches(upload.content, upload.rules, upload.name)
        except ScoringError as error:
            return FilePreview(upload, str(error))
        self.count += len(found)
        if self.count > limits.MATCHES:
            return FilePreview(upload, _TOO_MANY)
        matches, lent = [], dict[object, Sequence[str]]()
        for at, each in enumerate(found):
            answers, sides = upload.answers.get(at, Answers()), tuple(each.match.side_names)
            if sides in lent and not any(answers.players):
                answers = replace(answers, players=lent[sides])
            if answers.lends_names:
                lent[sides] = answers.players
            matches.append(self._match(each, answers))
        return FilePreview(upload, matches=matches)

    def _match(self, found: Found, answers: Answers) -> MatchPreview:
        fingerprint, sheet, fate = _fingerprint(found.match), score(found.match), None
        facts = found.match.to_json() | {"id": found.match.id or fingerprint}
        is_misdated = answers.day is not None and not 1900 <= answers.day.year <= 2999
        moment = self._moment(found, None if is_misdated else answers.day)
        facts["played_at"] = moment and write_moment(moment)
        if sheet.result is None:
            was_played = any(hand.state == "scored" for hand in sheet.hands)
            fate = answers.fate or ("called" if was_played else "abandoned")
            facts["ended"] = None if fate == "playing" else fate
        names, problem = (
            list(found.match.players),
            "Give a date from 1900 to 2999." if is_misdated else None,
        )
        if len(answers.players) == len(names):
            names = list(answers.players)
        else:
            names = list(spell_names(found.match, tell_apart(names)).players)
        try:
            match = spell_names(parse_match(facts | {"players": names}))
        except ScoringError as error:
            match, problem = found.match, str(error)
        if name := repeated_name(match):
            problem = f"Two seats are named {name}. Add an initial to tell them apart."
        sheet = score(match)
        is_repeat = fingerprint in self.seen or _look_for(self.club_id, found, match, sheet)[0]
        self.seen.add(fingerprint)
        seats = [self._seat(name) for name in names]
        night = night_of(moment, self.zone) if moment else None
        return MatchPreview(
            found, match, night, sheet, seats, fate, is_repeat, answers.again, problem
        )

    def _moment(self, found: Found, day: date | None) -> datetime | None:
        written = found.match.played_at
        moment = datetime.fromisoformat(written) if written else None
        if moment and found.is_local_time:
            moment = moment.replace(tzinfo=self.zone)
        if day and not (moment and day == night_of(moment, self.zone)):
            return evening_of(day).replace(tzinfo=self.zone)
        return moment

    def _seat(self, name: str) -> SeatPreview:
        if not name or is_placeholder(name):
            return SeatPreview("", None, None)
        seat = SeatPreview(name, self.players.get(name_key(name)), None)
        close = [] if seat.known_as else get_close_matches(name_key(name), self.players, 1, 0.75)
        return replace(seat, similar=self.players[close[0]]) if close else seat


_TOO_MANY = f"One import can hold at most {limits.MATCHES} matches. Import this file afterwards."


def _fingerprint(match: Match) -> str:
    """The id for a match that has none, so that the same sheet is known when it comes again."""
    written = match.to_json()
    facts = [written.get(key) for key in ("id", "played_at", "players", "teams", "start", "hands")]
    return hashlib.sha256(json.dumps(facts).encode()).hexdigest()[:12]


def _look_for(club_id: int | None, found: Found, match: Match, sheet: Sheet) -> tuple[bool, bool]:
    """Whether the club has this match, and whether any of its matches has this id."""
    candidates = [MatchRecord.public_id == match.id]
    if match.played_at:
        candidates.append(MatchRecord.played_at == datetime.fromisoformat(match.played_at))
    rows = db.session.execute(
        select(MatchRecord.public_id, MatchRecord.deleted_at, MatchRecord.summary).where(
            MatchRecord.club_id == club_id, or_(*candidates)
        )
    ).all()
    scored = sum(hand.state == "scored" for hand in sheet.hands)
    play = (list(map(name_key, match.players)), list(sheet.totals), scored)
    is_repeat = any(
        (public_id == match.id and found.match.id is None)
        or play == (list(map(name_key, summary["players"])), summary["totals"], summary["hands"])
        for public_id, deleted_at, summary in rows
        if deleted_at is None
    )
    return is_repeat, any(public_id == match.id for public_id, _, _ in rows)
