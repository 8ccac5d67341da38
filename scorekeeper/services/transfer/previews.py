"""What goes into an import's preview, and what it shows."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from difflib import get_close_matches
from functools import cached_property
from pathlib import Path

from scorekeeper.files.found import ColumnReading
from scorekeeper.files.guidance import Guidance, Question, Slip
from scorekeeper.files.reading import is_spreadsheet
from scorekeeper.scoring import Match, Rules, Sheet, score
from scorekeeper.scoring.names import is_placeholder, is_unnamed, name_key
from scorekeeper.services.transfer.archives import Restoration
from scorekeeper.services.transfer.readings import MatchReading
from scorekeeper.services.transfer.repeats import Repeat


@dataclass(frozen=True, slots=True)
class Answers:
    """What the person says about one match. Whatever is left empty stays as the file has it."""

    day: date | None = None
    players: Sequence[str] = ()
    fate: str = ""  # of a match that has no result: called, abandoned or playing
    again: bool = False  # add it although the club has it
    lends_names: bool = False  # to the later matches in its file that have none
    is_lent: bool = False  # its players are an earlier match's
    future_day: date | None = None  # one that is meant, although it is still to come
    on_sheet: Sequence[str] = ()  # the file's own names, in the seats that ``players`` fill
    shown: Sequence[str] = ()  # and what those fields held


@dataclass(frozen=True, slots=True)
class Upload:
    name: str
    content: bytes
    rules: Rules  # for a spreadsheet that carries none
    answers: Mapping[str, Answers] = field(default_factory=dict)  # by its matches' keys or order
    kept_at: Path | None = None  # where to keep its reading, for the next preview
    guidance: Guidance = field(default_factory=Guidance)
    left_out: Collection[str] = ()  # its matches' keys


@dataclass(frozen=True, slots=True)
class SeatPreview:
    name: str  # empty for an unnamed seat
    known_as: str | None  # the club's player
    similar: str | None  # for a new name, a player whom it may be meant for


@dataclass(frozen=True)
class MatchPreview:
    """What takes work is worked out when asked for, since a page shows only a few matches."""

    key: str  # outlasts corrections that change how many matches its file has
    reading: MatchReading
    answers: Answers
    outline: Match  # as it would be saved, but with no hands
    names: Sequence[str]  # as they were typed
    club_players: Mapping[str, str]  # by their keys
    night: date | None
    own_night: date | None  # as the file has it
    is_in_future: bool
    is_left_out: bool
    repeat: Repeat | None
    bad_answer: str | None

    @cached_property
    def match(self) -> Match:
        """As it would be saved."""
        return self.outline.model_copy(update={"hands": self.reading.hands})

    @cached_property
    def sheet(self) -> Sheet:
        return score(self.match)

    @property
    def fate(self) -> str | None:
        """None when the file itself has a result."""
        return self.reading.fate and (self.answers.fate or self.reading.fate)

    @property
    def seats(self) -> list[SeatPreview]:
        return [_seat(name, self.club_players) for name in self.names]

    @property
    def is_nameless(self) -> bool:
        """As the file has it."""
        return all(map(is_placeholder, self.reading.outline.match.players))

    @property
    def slips(self) -> Sequence[Slip]:
        """Those that are in the way of saving."""
        return () if self.is_left_out else self.reading.outline.slips

    @property
    def is_repeat(self) -> bool:
        return self.repeat is not None and self.repeat.kind != "version"

    @property
    def is_added(self) -> bool:
        return not (self.is_left_out or self.slips) and (self.answers.again or not self.is_repeat)

    @property
    def is_day_in_doubt(self) -> bool:
        return self.is_added and self.is_in_future and self.answers.future_day != self.night

    @property
    def has_problem(self) -> bool:
        """With what was answered, as against a slip in the file."""
        return not (self.is_left_out or self.slips) and bool(
            self.bad_answer or self.is_day_in_doubt
        )


@dataclass(frozen=True, slots=True)
class FilePreview:
    upload: Upload  # with any answer that its typed names amounted to
    error: str | None = None
    restoration: Restoration | None = None
    matches: Sequence[MatchPreview] = ()
    did_not_fit: bool = False  # the error is that the import is too large
    columns: Sequence[ColumnReading] = ()  # with an error: those of its likeliest header
    questions: Sequence[Question] = ()
    rules_key: str | None = None  # of other rules, that its figures agreed with

    @property
    def is_sound(self) -> bool:
        return not self.error and not any(each.has_problem or each.slips for each in self.matches)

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

    @property
    def repeats(self) -> dict[str, str]:
        """The kind of each, by its match's key."""
        return {each.key: each.repeat.kind for each in self.matches if each.repeat}

    @property
    def new_players(self) -> list[str]:
        names = {
            name_key(name): name
            for each in self.matches
            for name in each.outline.players
            if each.is_added and not is_unnamed(name) and name_key(name) not in each.club_players
        }
        return list(names.values())


def _seat(name: str, players: Mapping[str, str]) -> SeatPreview:
    if is_unnamed(name):
        return SeatPreview("", None, None)
    seat = SeatPreview(name, players.get(name_key(name)), None)
    close = [] if seat.known_as else get_close_matches(name_key(name), players, 1, 0.75)
    return replace(seat, similar=players[close[0]]) if close else seat
