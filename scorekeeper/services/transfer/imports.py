"""Previewing an import: how each file was read, and what saving it would add to the club."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date, datetime, tzinfo

from sqlalchemy import select

from scorekeeper.files.found import Found
from scorekeeper.files.spreadsheet.dates import evening_of
from scorekeeper.insight.stats.nights import night_of
from scorekeeper.scoring import ScoringError, parse_match
from scorekeeper.scoring.names import tell_apart
from scorekeeper.scoring.parse import write_moment
from scorekeeper.services.matches import spell_names
from scorekeeper.services.progress import report
from scorekeeper.services.transfer.archives import repeated_name
from scorekeeper.services.transfer.previews import Answers, FilePreview, MatchPreview, Upload
from scorekeeper.services.transfer.readings import FileReader, FileReading, MatchReading, digest
from scorekeeper.services.transfer.repeats import RepeatFinder
from scorekeeper.services.transfer.seats import TypedNames
from scorekeeper.store.database import db
from scorekeeper.store.models import Player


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


class _Previewer:
    def __init__(self, club_id: int | None, zone: tzinfo) -> None:
        self.zone, self.today = zone, datetime.now(zone).date()
        players = select(Player.name_key, Player.name).filter_by(club_id=club_id)
        self.players = {row.name_key: row.name for row in db.session.execute(players)}
        self.reader, self.repeats = FileReader(club_id), RepeatFinder(club_id, zone)

    def file(self, upload: Upload) -> FilePreview:
        upload = replace(upload, guidance=replace(upload.guidance, today=self.today))
        self.repeats.next_file()
        read = self._read(upload)
        answers = dict(upload.guidance.answers)
        for _, each, said in _answered(read, upload):
            answers |= _typed_names(each.outline, said).seating_answer(each.outline)
        if answers != upload.guidance.answers:
            upload = replace(upload, guidance=replace(upload.guidance, answers=answers))
            self.reader.take_back()
            read = self._read(upload)
        matches = [self._match(upload, *each) for each in _answered(read, upload)]
        return FilePreview(
            upload,
            read.error,
            read.restoration,
            matches,
            read.did_not_fit,
            read.columns,
            read.questions,
            read.rules_key,
        )

    def _read(self, upload: Upload) -> FileReading:
        file = upload.name, upload.content, upload.rules
        return self.reader.read(*file, upload.kept_at, upload.guidance)

    def _match(
        self, upload: Upload, key: str, reading: MatchReading, answers: Answers
    ) -> MatchPreview:
        found = reading.outline
        facts = found.match.to_json() | {"id": found.match.id or reading.fingerprint}
        is_misdated = answers.day is not None and not 1900 <= answers.day.year <= 2999
        bad_answer = "Give a date from 1900 to 2999." if is_misdated else None
        moment = self._moment(found, None if is_misdated else answers.day)
        facts["played_at"] = moment and write_moment(moment)
        if fate := reading.fate and (answers.fate or reading.fate):
            facts["ended"] = None if fate == "playing" else fate
        spelt = spell_names(found.match, tell_apart(found.match.players)).players
        names = _typed_names(found, answers).names_for(found, spelt)
        try:
            match = spell_names(parse_match(facts | {"players": names}))
        except ScoringError as error:
            match, bad_answer = found.match, str(error)
        if name := repeated_name(match):
            bad_answer = f"Two seats are named {name}. Add an initial to tell them apart."
        is_left_out, repeat = key in upload.left_out, None
        if not (is_left_out or found.slips):
            where = ", ".join(filter(None, (upload.name, found.where)))
            repeat = self.repeats.find(reading, match, where)
        night = self._night(moment)
        return MatchPreview(
            key=key,
            reading=reading,
            answers=answers,
            outline=match,
            names=names,
            club_players=self.players,
            night=night,
            own_night=self._night(self._moment(found, None)),
            is_in_future=night is not None and night > self.today,
            is_left_out=is_left_out,
            repeat=repeat,
            bad_answer=bad_answer,
        )

    def _night(self, moment: datetime | None) -> date | None:
        return night_of(moment, self.zone) if moment else None

    def _moment(self, found: Found, day: date | None) -> datetime | None:
        written = found.match.played_at
        moment = datetime.fromisoformat(written) if written else None
        if moment and found.is_local_time:
            moment = moment.replace(tzinfo=self.zone)
        if day and day != self._night(moment):
            return evening_of(day).replace(tzinfo=self.zone)
        return moment


def _answered(read: FileReading, upload: Upload) -> Iterator[tuple[str, MatchReading, Answers]]:
    """Each match with its key and its answers. An earlier release's form gives those by order."""
    lent = dict[object, Sequence[str]]()
    for order, each in enumerate(read.matches):
        key = f"p{digest(each.outline.place)}" if each.outline.place else str(order)
        answers = upload.answers.get(str(order)) or upload.answers.get(key) or Answers()
        sides = tuple(each.outline.match.side_names)
        if sides in lent and not any(answers.players):
            answers = replace(answers, players=lent[sides], on_sheet=(), shown=(), is_lent=True)
        if answers.lends_names:
            lent[sides] = answers.players
        yield key, each, answers


def _typed_names(found: Found, answers: Answers) -> TypedNames:
    return TypedNames(answers.players, answers.on_sheet or found.match.players, answers.shown)
