"""The facts of a match: its rules, seats and hands. Scores are derived from these."""

import re
from itertools import takewhile
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, PlainSerializer, PlainValidator

from scorekeeper.scoring import limits
from scorekeeper.scoring.model import Json, Line, Model, Paragraphs, shown
from scorekeeper.scoring.names import is_placeholder
from scorekeeper.scoring.rules import Key, Points, Rules, SignedPoints
from scorekeeper.scoring.rules.declaring import Tricks

FORMAT = 1
NILS = ("nil", "blind_nil")

Bid = int | str
Cell = Bid | None
# One side's bids or tricks: a value for the whole side, or one for each partner.
Entry = Cell | tuple[Cell, ...]

_BLIND_NUMBER = re.compile(r"blind (0|[1-9][0-9]{0,2})")


def blind_number(bid: Entry) -> int | None:
    found = _BLIND_NUMBER.fullmatch(bid) if isinstance(bid, str) else None
    return int(found[1]) if found else None


def cells(entry: Entry) -> tuple[Cell, ...]:
    return entry if isinstance(entry, tuple) else (entry,)


def is_given(entry: Entry) -> bool:
    return None not in cells(entry)


def is_blank(entry: Entry) -> bool:
    return all(cell is None for cell in cells(entry))


def total(entry: Entry) -> int:
    """The sum of an entry's plain numbers."""
    return sum(cell for cell in cells(entry) if isinstance(cell, int))


def _is_number(value: object) -> bool:
    return type(value) is int and abs(value) <= limits.NUMBER


def _bid(value: Any) -> Any:
    if value is None or _is_number(value) or value in NILS or blind_number(value) is not None:
        return value
    raise ValueError(
        f'{shown(value)} is not a bid. A bid is a whole number, "nil", "blind_nil" or "blind 6".'
    )


def _count(value: Any) -> Any:
    if value is None or _is_number(value):
        return value
    raise ValueError(f"{shown(value)} is not a whole number of tricks.")


def _entry_of(check: Any, schema: Any) -> PlainValidator:
    def read(value: Any) -> Any:
        if not isinstance(value, list | tuple):
            return check(value)
        if len(value) > 6:
            raise ValueError("a side cannot have that many players.")
        return tuple(check(cell) for cell in value)

    return PlainValidator(read, json_schema_input_type=schema | list[schema])


_AS_IS = PlainSerializer(lambda entry: entry)
_BidEntry = Annotated[Entry, _entry_of(_bid, int | str | None), _AS_IS]
_TricksEntry = Annotated[Entry, _entry_of(_count, int | None), _AS_IS]
_Index = Annotated[int, Field(ge=0, le=limits.NUMBER)]
_LATEST = 2**35  # in seconds since 1970, past the year 3000
_NULL_IS_EMPTY = BeforeValidator(lambda value: () if value is None else value)
_PER_SEAT = Field(strict=False, max_length=6)
_PER_HAND = Field(strict=False, max_length=limits.ENTRIES_PER_HAND)


class Announcement(Model):
    """A special bid that a side announced."""

    side: _Index
    key: Key
    made: bool | None = None


class Charge(Model):
    """A penalty that a side was given."""

    side: _Index
    key: Key
    seat: _Index | None = None


class Adjustment(Model):
    side: _Index
    points: SignedPoints
    note: Annotated[Line, Field(max_length=limits.NOTE)] = ""
    seat: _Index | None = None


class Hand(Model):
    dealer: _Index | None = None
    bids: Annotated[tuple[_BidEntry, ...], _PER_SEAT] | None = None
    tricks: Annotated[tuple[_TricksEntry, ...], _PER_SEAT] | None = None
    # A typed hand: each side's score, in place of bids, tricks and specials.
    points: Annotated[tuple[SignedPoints, ...], _PER_SEAT] | None = None
    specials: Annotated[tuple[Announcement, ...], _PER_SEAT, _NULL_IS_EMPTY] = ()
    penalties: Annotated[tuple[Charge, ...], _PER_HAND, _NULL_IS_EMPTY] = ()
    adjustments: Annotated[tuple[Adjustment, ...], _PER_HAND, _NULL_IS_EMPTY] = ()
    void: bool = False
    last: bool = False  # the end is due once it is finished

    def bids_of(self, side: int) -> Entry:
        return self.bids[side] if self.bids and side < len(self.bids) else None

    def tricks_of(self, side: int) -> Entry:
        return self.tricks[side] if self.tricks and side < len(self.tricks) else None

    def special_of(self, side: int) -> Announcement | None:
        return next((special for special in self.specials if special.side == side), None)

    @property
    def is_played(self) -> bool:
        """Whether it has any bid, trick or special."""
        entries = (*(self.bids or ()), *(self.tricks or ()))
        return bool(self.specials) or not all(map(is_blank, entries))

    @property
    def is_begun(self) -> bool:
        return self.points is not None or self.is_played

    @property
    def is_empty(self) -> bool:
        marked = self.penalties or self.adjustments or self.void or self.last
        return not (marked or self.is_begun) and self.dealer is None

    def to_json(self) -> Json:
        return self.model_dump(mode="json", exclude_defaults=True)


class Start(Model):
    score: SignedPoints = 0
    bags: Points = 0


class Clock(Model):
    """The table screen's clock. Scoring ignores it."""

    spent: Annotated[int, Field(ge=0, le=_LATEST)] = 0  # seconds, before ``since``
    since: Annotated[int, Field(ge=0, le=_LATEST)] | None = None  # None while it is paused
    # Once time has run out: the hand that the clock marked as the last, or 0 if it had no need to.
    marked: Annotated[int, Field(ge=0, le=_LATEST)] | None = None


Forfeit = Literal["forfeit 0", "forfeit 1", "forfeit 2", "forfeit 3", "forfeit 4", "forfeit 5"]
Award = Literal["won 0", "won 1", "won 2", "won 3", "won 4", "won 5"]
Id = Annotated[str, Field(min_length=1, max_length=64, pattern=r"^[A-Za-z0-9_-]*$")]
_Name = Annotated[
    Line, Field(max_length=limits.NAME), BeforeValidator(lambda name: "" if name is None else name)
]


class Match(Model):
    """A match file. Build one with ``parse_match``, which fills defaults and checks the hands."""

    format: int = FORMAT
    id: Id | None = None
    rules: Rules = Rules()
    players: Annotated[tuple[_Name, ...], _PER_SEAT] = ()
    teams: Annotated[tuple[_Name, ...], _PER_SEAT] = ()
    start: Annotated[tuple[Start, ...], _PER_SEAT] = ()
    hands: Annotated[tuple[Hand, ...], Field(strict=False)] = ()
    ended: Literal["called", "abandoned", Forfeit, Award] | None = None
    clock: Clock | None = None
    played_at: Annotated[str, Field(max_length=40)] | None = None
    place: Annotated[Line, Field(max_length=limits.NOTE)] = ""
    notes: Annotated[Paragraphs, Field(max_length=limits.NOTES)] = ""
    rematch_of: Id | None = None
    # The first hand would bid itself, had this match not been carried on from paper.
    carried_on: bool = False
    # The ``first_hand_minimum`` that carrying on took out of the rules.
    waived_minimum: Tricks | None = None

    def side_name_parts(self, side: int) -> list[str]:
        """A side's name, in the parts that "&" joins."""
        if self.teams and self.teams[side]:
            return [self.teams[side]]
        seats = self.rules.table.seats(side)
        names = [self.players[seat] for seat in seats]
        if len(names) > 1 and all(map(is_placeholder, names)):
            return [f"Team {'ABC'[side]}"]
        return names

    def side_name(self, side: int) -> str:
        return " & ".join(self.side_name_parts(side))

    @property
    def side_names(self) -> list[str]:
        return [self.side_name(side) for side in range(self.rules.table.sides)]

    @property
    def given_up_by(self) -> int | None:
        """The side that forfeited the match."""
        return self._side_that("forfeit")

    @property
    def awarded_to(self) -> int | None:
        """The side that was named the winner, whatever the totals."""
        return self._side_that("won")

    def _side_that(self, deed: str) -> int | None:
        how, _, side = (self.ended or "").partition(" ")
        return int(side) if how == deed else None

    def is_last(self, index: int) -> bool:
        """Whether the hand at ``index`` is marked as the last, or follows struck ones that were."""
        struck = takewhile(
            lambda hand: hand.void, (self.hands[at] for at in reversed(range(index)))
        )
        return any(hand.last for hand in (*self.hands[index : index + 1], *struck))

    def to_json(self) -> Json:
        """The match file: rules in full, and optional keys only where they say something."""
        written = self.model_dump(mode="json", exclude={"hands"})
        said = {key: value for key, value in written.items() if value}
        return said | {"hands": [hand.to_json() for hand in self.hands]}
