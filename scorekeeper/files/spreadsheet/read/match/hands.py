"""One row of a table as one hand of a match file."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from scorekeeper.files.spreadsheet.bids import BidCells, WrittenBid, split_partners
from scorekeeper.files.spreadsheet.charges import ChargeCells
from scorekeeper.files.spreadsheet.dates import before_it_became_a_date
from scorekeeper.files.spreadsheet.grid import Row, quoted, sentence, words
from scorekeeper.files.spreadsheet.headings import CHARGES, ENTRIES, Role
from scorekeeper.files.spreadsheet.numbers import is_blank, read_count, read_points
from scorekeeper.files.spreadsheet.read.layouts.plain import Fault
from scorekeeper.files.spreadsheet.read.match.columns import Columns
from scorekeeper.files.spreadsheet.read.match.seats import Column
from scorekeeper.files.spreadsheet.roster import Owner
from scorekeeper.scoring import MalformedError
from scorekeeper.scoring.match import Entry, blind_number, is_given, total
from scorekeeper.scoring.match import is_blank as is_blank_entry
from scorekeeper.scoring.model import Json

STRUCK_OUT, NOT_FINISHED, NOT_COUNTED = "Struck out", "Not finished", "After the end"
LAST_HAND = "last hand"  # alone, or after one of those
_STRUCK_WORDS = ("struck out", "struck", "void", "voided", "cancelled", "canceled", "crossed out")


@dataclass
class WrittenHand:
    row: Row
    label: int  # its number as the sheet has it
    facts: Json = field(default_factory=dict)
    faults: list[Fault] = field(default_factory=list)
    was_a_date: bool = False  # a cell such as 3/4, as a spreadsheet program changed it
    # Sides whose cell says how a special went, where the tricks are what decides.
    marked_made: dict[int, bool] = field(default_factory=dict)
    # Each side and its points, where a penalties column gives a figure and no named penalty.
    penalty_points: set[tuple[int, int]] = field(default_factory=set)

    @property
    def name(self) -> str:
        return f"Hand {self.label} ({self.row.name})"


class HandReader:
    def __init__(self, columns: Columns) -> None:
        self.columns, self.roster = columns, columns.roster
        self.rules = columns.roster.match.rules
        self.bids, self.charges = BidCells(self.rules), ChargeCells(self.roster)
        self.tricks_word = Role.TRICKS.word(self.rules)

    def read(self, hand: WrittenHand, remarks: list[str]) -> None:
        """Fill in the hand's facts, or its faults."""
        status = self.columns.text_in(hand.row, Role.STATUS)
        state = words(status).removesuffix(LAST_HAND).strip()
        struck = state in _STRUCK_WORDS
        is_known = struck or state in ("", words(NOT_FINISHED), words(NOT_COUNTED))
        if not is_known:
            remarks.append(f"{hand.name}: its status, {quoted(status)}, was not read.")
        try:
            self._read_entries(hand, settled=not struck and state != words(NOT_FINISHED))
        except MalformedError as error:
            hand.faults.append(self.columns.fault(error.cause, hand.row, *ENTRIES))
        if not state:
            _fill_in_zeros(hand.facts, self.rules.table.tricks)
        self._read_typed_score(hand)
        self._read_charges(hand)
        if struck and hand.faults:
            cause = sentence(hand.faults[0].cause)
            remarks.append(f"{hand.name} is struck out, and is kept without its entries: {cause}")
            hand.facts.clear()
            hand.faults.clear()
        if struck:
            hand.facts["void"] = True
        if is_known and words(status).endswith(LAST_HAND):
            hand.facts["last"] = True
        dealer = self.columns.text_in(hand.row, Role.DEALER)
        if dealer and (seat := self.roster.find_seat(dealer)) is not None:
            hand.facts["dealer"] = seat
        elif not is_blank(dealer):
            remarks.append(f"{hand.name}: the dealer, {quoted(dealer)}, is not a player here.")

    def _read_entries(self, hand: WrittenHand, *, settled: bool) -> None:
        bids: dict[Owner | None, Entry] = {}
        tricks: dict[Owner | None, Entry] = {}
        specials: dict[int, WrittenBid] = {}
        for column in self.columns.having(*ENTRIES):
            text, owner = hand.row.at(column.index), column.owner or Owner(0)
            partners = self.rules.table.side_size if owner.seat is None else 1
            with _under(column, hand):
                text = _before_it_became_a_date(text, partners, hand)
                if column.role is Role.TRICKS:
                    tricks[owner] = _read_tricks(text, partners, self.tricks_word)
                    continue
                written = self.bids.read(text, partners=partners)
                bids[owner] = written.bid
                if written.special:
                    specials[owner.side] = _agreed(specials.get(owner.side), written)
        if hand.faults:
            return
        sides = range(self.rules.table.sides)
        taken = [self._entry(tricks, side, self.tricks_word) for side in sides]
        for name, entries in (
            ("bids", [self._entry(bids, side, "bids") for side in sides]),
            ("tricks", taken),
        ):
            if not all(map(is_blank_entry, entries)):
                hand.facts[name] = entries
        hand.facts["specials"] = [
            self._announcement(hand, side, written, taken[side] if settled else None)
            for side, written in sorted(specials.items())
        ]

    def _entry(self, given: dict[Owner | None, Entry], side: int, what: str) -> Any:
        """A side's bids or tricks, from its own column, its players' columns, or both."""
        whole = given.get(Owner(side))
        each = tuple(given.get(Owner(side, seat)) for seat in self.rules.table.seats(side))
        filled: Any = tuple(cell for cell in each if cell is not None)
        if not filled:
            return whole
        if len(filled) == 1 and blind_number(filled[0]) is not None and whole in (None, filled[0]):
            return filled[0]
        if whole is None or (len(filled) == len(each) and whole in (total(filled), filled)):
            return each
        raise MalformedError(
            f"the {what} of {self.roster.sides[side]} do not agree with its players’ own. Fill "
            "in the side’s column or each player’s, or make them add up."
        )

    def _announcement(self, hand: WrittenHand, side: int, bid: WrittenBid, tricks: Entry) -> Json:
        special, made = self.rules.special(str(bid.special)), bid.made
        if special and not special.first and made is not None:
            hand.marked_made[side], made = made, None
        elif special and special.first and made is None and is_given(tricks):
            if special.tricks <= total(tricks) < self.rules.table.tricks:
                raise MalformedError(
                    f"the {self.tricks_word} cannot tell whether {special.name} was made. Write "
                    f"“{special.name} (made)” or “{special.name} (failed)”."
                )
            made = total(tricks) >= special.tricks
        return {"side": side, "key": bid.special, "made": made}

    def _read_typed_score(self, hand: WrittenHand) -> None:
        """Only its own columns make a hand typed. Points beside empty bids never do."""
        typed, known = [], len(hand.faults)
        for column in self.columns.having(Role.TYPED):
            if column.owner and not is_blank(text := hand.row.at(column.index)):
                with _under(column, hand):
                    if (points := read_points(text)) is None:
                        raise MalformedError(f"{quoted(text)} is not a whole number.")
                    typed.append((column.owner.side, points))
        if not typed or len(hand.faults) > known:
            return
        if sorted(side for side, _ in typed) != list(range(self.rules.table.sides)):
            cause = "a score needs one number for each side, even if it is 0."
            hand.faults.append(self.columns.fault(cause, hand.row, Role.TYPED))
            return
        hand.facts["points"] = [points for _, points in sorted(typed)]

    def _read_charges(self, hand: WrittenHand) -> None:
        for column in self.columns.having(*CHARGES):
            with _under(column, hand):
                role = column.role or Role.PENALTIES
                for each in self.charges.read(hand.row.at(column.index), role, column.owner):
                    group = "penalties" if "key" in each else "adjustments"
                    hand.facts.setdefault(group, []).append(each)
                    if role is Role.PENALTIES and "points" in each:
                        hand.penalty_points.add((each["side"], each["points"]))


@contextmanager
def _under(column: Column, hand: WrittenHand) -> Iterator[None]:
    """Notes a bad cell and goes on, so that all of them are found at once."""
    try:
        yield
    except MalformedError as error:
        cause = f"under {quoted(column.text)}, {error.cause}" if column.text else error.cause
        hand.faults.append(Fault(cause, hand.row, [(column.index, column.text)]))


def _before_it_became_a_date(text: str, partners: int, hand: WrittenHand) -> str:
    typed = before_it_became_a_date(text) if len(text) > len("3-Ma") else None
    if typed and partners != 2:
        raise MalformedError(
            f"{quoted(text)} is a date, which is what a spreadsheet program makes of "
            f"{quoted(typed)}. Write one number."
        )
    hand.was_a_date |= bool(typed)
    return typed or text


def _read_tricks(text: str, partners: int, word: str) -> Entry:
    if is_blank(text):
        return None
    if (count := read_count(text)) is not None:
        return count
    counts = tuple(map(read_count, split_partners(text)))
    if None in counts or len(counts) != partners:
        raise MalformedError(f"{quoted(text)} is not a whole number of {word}.")
    return counts


def _fill_in_zeros(facts: Json, dealt: int) -> None:
    """People leave a gap or a dash for no tricks, which is certain once the rest have them all."""
    taken = facts.get("tricks", [])
    if sum(map(total, taken)) == dealt:
        facts["tricks"] = [
            tuple(cell or 0 for cell in each) if isinstance(each, tuple) else each or 0
            for each in taken
        ]


def _agreed(first: WrittenBid | None, second: WrittenBid) -> WrittenBid:
    """Both partners may write down their side's special."""
    if first is None:
        return second
    if first.special != second.special or {first.made, second.made} == {True, False}:
        raise MalformedError("the special bid differs from the partner’s, and a side has only one.")
    return second if first.made is None else first
