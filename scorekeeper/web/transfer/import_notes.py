"""What has been said about each file of an import, and how a preview's fields add to that.

Beside each field goes a hidden one that says what it was about and what it held. So only a real
change is noted, and it still fits when the sheet has been read another way since.
"""

import json
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date
from typing import Annotated, NamedTuple, TypeVar

from flask import request
from pydantic import Field, TypeAdapter, ValidationError

from scorekeeper.files import limits
from scorekeeper.files.guidance import NOT_READ
from scorekeeper.scoring import Rules
from scorekeeper.scoring.model import clean_line
from scorekeeper.scoring.words import reword
from scorekeeper.services.transfer.previews import Answers
from scorekeeper.services.transfer.readings import digest

FATES = {
    "called": "The highest total won",
    "abandoned": "It was abandoned",
    "playing": "It is still being played",
}
# What a column can be said to hold, by the word for it in a heading. The first kind is someone's.
_OWNED_ROLES = {
    "bid": "Bids",
    "tricks": "Tricks taken",
    "points": "Points for the hand",
    "total": "Running total",
    "bags": "Bags",
}
_OTHER_ROLES = {
    "hand": "The hand’s number",
    "game": "The match’s number",
    "date": "The date",
    "player": "Whose row it is",
    "dealer": "Who dealt",
    "team": "A side’s name",
    "score": "A side’s final score",
    "winner": "Who won",
    "place": "Where it was played",
    "notes": "Notes",
    NOT_READ: "Nothing to read",
}
_ONLY_IN_RESULTS = {"score", "winner", "place"}
_ONLY_IN_HANDS = {*_OWNED_ROLES, "hand", "player", "dealer"}
_LONGEST = 200
_MOST_SEATS = 6
_MOST_NOTED = 2_000  # of each kind, for one file

T = TypeVar("T")
_Text = Annotated[str, Field(max_length=_LONGEST)]
_Names = Annotated[list[_Text], Field(max_length=_MOST_SEATS)]


class AboutMatch(NamedTuple):
    key: _Text
    on_sheet: _Names
    shown: _Names
    day: date | None  # the file's own, as is the fate
    fate: _Text | None
    is_lent: bool = False  # the names that were shown


class AboutCell(NamedTuple):
    file: int
    match: _Text  # its key
    place: _Text
    label: _Text
    text: _Text


class AboutQuestion(NamedTuple):
    file: int
    key: _Text
    chosen: _Text


@dataclass(frozen=True, slots=True)
class Correction:
    match: str  # its key
    label: str
    was: str
    text: str


@dataclass
class Notes:
    name: str
    rules_key: str = ""  # chosen, or else the usual ones
    are_rules_chosen: bool = False
    shown_rules: str = ""  # the sheet's figures may have agreed with others than the usual ones
    answers: dict[str, Answers] = field(default_factory=dict)
    corrections: dict[str, Correction] = field(default_factory=dict)  # by place
    replies: dict[str, str] = field(default_factory=dict)  # to the reader's questions
    left_out: set[str] = field(default_factory=set)
    is_pasted: bool = False
    shown_repeats: dict[str, str] | None = None  # as its last preview had them

    @property
    def cells(self) -> dict[str, str]:
        return {place: each.text for place, each in self.corrections.items()}

    @property
    def stamp(self) -> str:
        """Changes with whatever could change the totals, but for the rules."""
        return digest(json.dumps([self.cells, self.replies], sort_keys=True))


_MATCH, _CELL = TypeAdapter(AboutMatch), TypeAdapter(AboutCell)
_QUESTION = TypeAdapter(AboutQuestion)


def column_roles(rules: Rules, is_result: bool | None) -> list[tuple[str, str, bool]]:
    """Each role's value, its words, and whether such a column is someone's.

    ``is_result`` is None for a sheet that was not understood, which may be of either kind.
    """
    useless = {True: _ONLY_IN_HANDS, False: _ONLY_IN_RESULTS, None: set()}[is_result]
    return [
        (role, reword(words, rules), role in _OWNED_ROLES)
        for role, words in (_OWNED_ROLES | _OTHER_ROLES).items()
        if role not in useless
    ]


def add_form(notes: dict[int, Notes]) -> None:
    form = request.form
    for at in form.getlist("match")[: limits.MATCHES]:
        with suppress(ValueError):
            file, order = map(int, at.split("-"))
            if file in notes and order < limits.MATCHES:
                _add_answers(notes[file].answers, at, order)
    for name in form:
        kind = name.partition("-")[0]
        if kind == "answer" and (asked := _about(name, _QUESTION)) and asked.file in notes:
            if asked.chosen not in form.getlist(name) and form[name]:
                _note(notes[asked.file].replies, asked.key, form[name][:_LONGEST])
        elif kind in ("cell", "role") and (cell := _about(name, _CELL)) and cell.file in notes:
            text = _typed(form[name]) if kind == "cell" else _heading(name)
            if text is not None and text != clean_line(cell.text):
                _correct(notes[cell.file].corrections, cell, text)
    for noted, place in _meant(notes, [form.get("undo", "")]):
        noted.corrections = {at: c for at, c in noted.corrections.items() if digest(at) != place}
    for noted, key in _meant(notes, form.get("omit", "").split(",")[: limits.MATCHES]):
        if len(noted.left_out) < _MOST_NOTED:
            noted.left_out.add(key)
    for noted, key in _meant(notes, [form.get("take_back", "")]):
        noted.left_out.discard(key)


def _add_answers(answers: dict[str, Answers], at: str, order: int) -> None:
    form = request.form
    about = _about(at, _MATCH) or AboutMatch(str(order), [], [], None, None)
    day, fate = form.get(f"day-{at}", type=date.fromisoformat), form.get(f"fate-{at}", "")
    names = form.getlist(f"players-{at}")
    if about.is_lent and names == about.shown:  # so it goes on following the match that lent them
        names = []
    answers.pop(str(order), None)
    said = Answers(
        day=None if day == about.day else day,
        players=list(map(_typed, names)) if len(names) <= _MOST_SEATS else [],
        fate=fate if fate in FATES and fate != about.fate else "",
        again=f"again-{at}" in form,
        lends_names=f"lend-{at}" in form,
        future_day=form.get(f"future-{at}", type=date.fromisoformat),
        on_sheet=about.on_sheet,
        shown=about.shown,
    )
    _note(answers, about.key, said)


def _heading(name: str) -> str | None:
    role = request.form[name]
    if role in _OWNED_ROLES:
        return f"{_typed(request.form.get(f'whose-{name}', ''))} {role}".strip()
    return role if role in _OTHER_ROLES else None


def _correct(corrections: dict[str, Correction], cell: AboutCell, text: str) -> None:
    earlier = corrections.pop(cell.place, None)
    was = earlier.was if earlier else clean_line(cell.text)
    if text != was:
        _note(corrections, cell.place, Correction(cell.match, cell.label, was, text))


def _note(noted: dict[str, T], key: str, value: T) -> None:
    if key in noted or len(noted) < _MOST_NOTED:
        noted[key] = value


def _typed(text: str) -> str:
    return clean_line(text[:_LONGEST])


def _about(name: str, kind: TypeAdapter[T]) -> T | None:
    try:
        return kind.validate_json(request.form.get(f"about-{name}", ""))
    except ValidationError:
        return None


def _meant(notes: dict[int, Notes], values: list[str]) -> list[tuple[Notes, str]]:
    """A button's value is a file's number, a hyphen, and the key of something in that file."""
    by_number = {str(number): noted for number, noted in notes.items()}
    parts = (value[:_LONGEST].partition("-") for value in values)
    return [(by_number[file], key) for file, _, key in parts if file in by_number]
