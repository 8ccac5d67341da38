"""Previewing an import: how each file was read, and what saving it would add to the club."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, datetime, tzinfo
from difflib import get_close_matches
from functools import cached_property
from pathlib import Path

from sqlalchemy import or_, select

from scorekeeper.files.found import Found
from scorekeeper.files.reading import is_spreadsheet
from scorekeeper.files.spreadsheet.dates import evening_of
from scorekeeper.insight.stats.nights import night_of
from scorekeeper.scoring import Match, Rules, ScoringError, Sheet, parse_match, score
from scorekeeper.scoring.names import is_placeholder, name_key, tell_apart
from scorekeeper.scoring.parse import write_moment
from scorekeeper.services.matches import spell_names
from scorekeeper.services.progress import report
from scorekeeper.services.transfer.archives import Restoration, repeated_name
from scorekeeper.services.transfer.readings import FileReader, MatchReading, Play
from scorekeeper.store.database import db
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
    kept_at: Path | None = None  # where to keep its reading, for the next preview


@dataclass(frozen=True, slots=True)
class SeatPreview:
    name: str  # empty for an unnamed seat
    known_as: str | None  # the club's player
    similar: str | None  # for a new name, a player whom it may be meant for


@dataclass(frozen=True)
class MatchPreview:
    """What takes work is worked out when asked for, since a page shows only a few matches."""

    reading: MatchReading
    outline: Match  # as it would be saved, but with no hands
    names: Sequence[str]  # as they were typed
    club_players: Mapping[str, str]  # by their keys
    night: date | None
    fate: str | None  # None when the file itself has a result
    is_repeat: bool
    again: bool
    lends_names: bool
    problem: str | None

    @cached_property
    def found(self) -> Found:
        return replace(self.reading.outline, match=self._with_hands(self.reading.outline.match))

    @cached_property
    def match(self) -> Match:
        """As it would be saved."""
        return self._with_hands(self.outline)

    @cached_property
    def sheet(self) -> Sheet:
        return score(self.match)

    @property
    def seats(self) -> list[SeatPreview]:
        return [_seat(name, self.club_players) for name in self.names]

    @property
    def is_nameless(self) -> bool:
        """As the file has it."""
        return all(map(is_placeholder, self.reading.outline.match.players))

    @property
    def is_added(self) -> bool:
        return self.again or not self.is_repeat

    def _with_hands(self, outline: Match) -> Match:
        return outline.model_copy(update={"hands": self.reading.hands})


@dataclass(frozen=True, slots=True)
class FilePreview:
    upload: Upload
    error: str | None = None
    restoration: Restoration | None = None
    matches: Sequence[MatchPreview] = ()
    did_not_fit: bool = False  # the error is that the import is too large

    @property
    def is_sound(self) -> bool:
        return not self.error and not any(each.problem for each in self.matches)

    @property
    def may_need_rules(self) -> bool:
        if self.error:
            return not self.did_not_fit and is_spreadsheet(self.upload.content)
        return not all(each.reading.outline.own_rules for each in self.matches)

    @property
    def is_hopeless(self) -> bool:
        """No answer in the preview could put it right."""
        return bool(self.error) and not self.may_need_rules

    @property
    def added(self) -> int:
        """How many matches it would add."""
        archived = self.restoration.matches if self.restoration else 0
        return archived + sum(each.is_added for each in self.matches)


def preview_import(
    club_id: int | None, uploads: Sequence[Upload], zone: tzinfo
) -> list[FilePreview]:
    """``zone`` is that of days and times that name none."""
    previewer = _Previewer(club_id, zone)
    previews = []
    for done, upload in enumerate(uploads):
        report("Reading files", done, len(uploads))
        previews.append(previewer.file(upload))
    return previews


def look_for(club_id: int | None, found: Found, match: Match, sheet: Sheet) -> tuple[bool, bool]:
    """Whether the club has this match, and whether any of its matches has this id."""
    return _find(club_id, found, match, Play.of(sheet))


class _Previewer:
    def __init__(self, club_id: int | None, zone: tzinfo) -> None:
        self.club_id, self.zone = club_id, zone
        players = select(Player.name_key, Player.name).filter_by(club_id=club_id)
        self.players = {row.name_key: row.name for row in db.session.execute(players)}
        self.seen: set[str] = set()
        self.reader = FileReader(club_id)

    def file(self, upload: Upload) -> FilePreview:
        read = self.reader.read(upload.name, upload.content, upload.rules, upload.kept_at)
        matches, lent = [], dict[object, Sequence[str]]()
        for at, each in enumerate(read.matches):
            answers, sides = upload.answers.get(at, Answers()), tuple(each.outline.match.side_names)
            if sides in lent and not any(answers.players):
                answers = replace(answers, players=lent[sides])
            if answers.lends_names:
                lent[sides] = answers.players
            matches.append(self._match(each, answers))
        return FilePreview(upload, read.error, read.restoration, matches, read.did_not_fit)

    def _match(self, reading: MatchReading, answers: Answers) -> MatchPreview:
        found, fingerprint, fate = reading.outline, reading.fingerprint, None
        facts = found.match.to_json() | {"id": found.match.id or fingerprint}
        is_misdated = answers.day is not None and not 1900 <= answers.day.year <= 2999
        moment = self._moment(found, None if is_misdated else answers.day)
        facts["played_at"] = moment and write_moment(moment)
        if not reading.has_result:
            fate = answers.fate or ("called" if reading.play.scored else "abandoned")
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
        is_repeat = fingerprint in self.seen or _find(self.club_id, found, match, reading.play)[0]
        self.seen.add(fingerprint)
        night = night_of(moment, self.zone) if moment else None
        return MatchPreview(
            reading,
            match,
            names,
            self.players,
            night,
            fate,
            is_repeat,
            answers.again,
            answers.lends_names,
            problem,
        )

    def _moment(self, found: Found, day: date | None) -> datetime | None:
        written = found.match.played_at
        moment = datetime.fromisoformat(written) if written else None
        if moment and found.is_local_time:
            moment = moment.replace(tzinfo=self.zone)
        if day and not (moment and day == night_of(moment, self.zone)):
            return evening_of(day).replace(tzinfo=self.zone)
        return moment


def _seat(name: str, players: Mapping[str, str]) -> SeatPreview:
    if not name or is_placeholder(name):
        return SeatPreview("", None, None)
    seat = SeatPreview(name, players.get(name_key(name)), None)
    close = [] if seat.known_as else get_close_matches(name_key(name), players, 1, 0.75)
    return replace(seat, similar=players[close[0]]) if close else seat


def _find(club_id: int | None, found: Found, match: Match, play: Play) -> tuple[bool, bool]:
    candidates = [MatchRecord.public_id == match.id]
    if match.played_at:
        candidates.append(MatchRecord.played_at == datetime.fromisoformat(match.played_at))
    rows = db.session.execute(
        select(MatchRecord.public_id, MatchRecord.deleted_at, MatchRecord.summary).where(
            MatchRecord.club_id == club_id, or_(*candidates)
        )
    ).all()
    same = (list(map(name_key, match.players)), list(play.totals), play.scored)
    is_repeat = any(
        (public_id == match.id and found.match.id is None)
        or same == (list(map(name_key, summary["players"])), summary["totals"], summary["hands"])
        for public_id, deleted_at, summary in rows
        if deleted_at is None
    )
    return is_repeat, any(public_id == match.id for public_id, _, _ in rows)
