"""What the words at the top of a column mean."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache

from scorekeeper.files.spreadsheet.grid import words
from scorekeeper.files.spreadsheet.numbers import read_count
from scorekeeper.scoring import Rules
from scorekeeper.scoring.model import clean_line
from scorekeeper.scoring.words import reword


class Role(StrEnum):
    """Each value is the word that exports use, unless the rules have another."""

    BID = "bid"
    TRICKS = "tricks"
    TYPED = "typed score"
    PENALTIES = "penalties"
    ADJUSTMENTS = "adjustments"
    POINTS = "points"
    TOTAL = "total"
    BAGS = "bags"
    HAND = "hand"
    GAME = "game"
    DEALER = "dealer"
    DATE = "date"
    STATUS = "status"
    NOTES = "notes"

    def word(self, rules: Rules) -> str:
        if self is Role.PENALTIES and any(penalty.bonus for penalty in rules.penalties):
            return "penalties and bonuses"
        return reword(self.value, rules)


ENTRIES = (Role.BID, Role.TRICKS)
CHARGES = (Role.PENALTIES, Role.ADJUSTMENTS)
FIGURES = (Role.POINTS, Role.TOTAL, Role.BAGS)
OWNED = (*ENTRIES, Role.TYPED, *CHARGES, *FIGURES)  # by a player or a side
SCORES = (Role.TYPED, Role.POINTS, Role.TOTAL)  # the most exact first

_OF_A_SIDE = {
    Role.BID: "bid, bids, call, called, contract, tricks bid, books bid",
    Role.TRICKS: "tricks, trick, books, book, taken, took, made, got, won, actual, tricks taken, "
    "tricks won, tricks made, books taken, books won, books made, tricks got, books got",
    Role.TYPED: "typed score",
    Role.PENALTIES: "penalties, penalty, penalties and bonuses",
    Role.ADJUSTMENTS: "adjustments, adjustment, adjust",
    Role.POINTS: "points, pts, score, hand score, round score, hand points, round points",
    Role.TOTAL: "total, totals, running, running total, running score, total score, total points, "
    "cumulative, final score",
    Role.BAGS: "bags, bag, sandbags, overtricks, total bags",
}
_OF_THE_HAND = {
    Role.HAND: "hand, hands, round, rounds, rnd, rd, deal, no, nr, number, hand no, hand number, "
    "round no, round number",
    Role.GAME: "game, match, game no, game number, match no, match number, game id, match id",
    Role.DEALER: "dealer, dealt by",
    Role.DATE: "date, played, played on, played at",
    Role.STATUS: "status",
    Role.NOTES: "notes, note, comments, comment, remarks",
}
_SIDE_WORDS = {word: role for role, each in _OF_A_SIDE.items() for word in each.split(", ")}
_HAND_WORDS = {word: role for role, each in _OF_THE_HAND.items() for word in each.split(", ")}

_LONGEST = 250
_ANY_WORD = "|".join(sorted(_SIDE_WORDS, key=len, reverse=True)).replace(" ", "[ _-]?")
_GAP = r"(?: ?[_:\-–—/(\[] ?| |\.|(?-i:(?<=[a-z])(?=[A-Z0-9])|(?<=[0-9])(?=[A-Z])))"
_NAME_FIRST = re.compile(rf"(?P<name>.+?)(?:['’]s)?{_GAP}(?P<word>{_ANY_WORD})[.:)\]]?", re.I)
_NAME_LAST = re.compile(rf"(?P<word>{_ANY_WORD})(?: by| for)?{_GAP}(?P<name>.+?)[:)\]]?", re.I)
_SQUEEZED = {word.replace(" ", ""): role for word, role in _SIDE_WORDS.items()}
_PARTNERS_OWN = re.compile(r"(?P<name>.+?)[ _-](?:bid|call)[ _#-]*[123abc]", re.I)
# These can mean something else, and so count only where nothing else heads the tricks.
_LOOSE_TRICKS = re.compile(
    r"(?:(?P<name>.+?)(?:['’]s)?[ _:-]+)?"
    r"(?:results?|outcome|wins?|caught|pulled|make|hands won|get|gotten|take|scored)",
    re.I,
)
_NUMBERED = re.compile(r"(?:hand|round|rnd|rd|deal|h|r|no)? ?([0-9]{1,4})(?:st|nd|rd|th)?")
_FULL_WIDTH = {code + 0xFEE0: code for code in range(0x21, 0x7F)}


@dataclass(frozen=True, slots=True)
class Heading:
    role: Role | None
    name: str = ""


def read_heading(cell: str) -> Heading:
    """ "Ann bid", "Bid (Ann)", "Books" or "Round"."""
    return _read(cell) if 0 < len(cell) <= _LONGEST else Heading(None)


def read_loose_tricks(cell: str) -> Heading | None:
    found = _LOOSE_TRICKS.fullmatch(clean_line(cell[:_LONGEST]))
    return Heading(Role.TRICKS, found["name"] or "") if found else None


def hand_number(text: str) -> int | None:
    """ "3", "Hand 3" or "R3"."""
    if (count := read_count(text)) is not None:
        return count
    found = None if re.search("[0-9][.,/:-][0-9]", text) else _NUMBERED.fullmatch(words(text[:40]))
    return int(found[1]) if found else None


@lru_cache(maxsize=1024)  # each layout looks at the same cells
def _read(cell: str) -> Heading:
    text = clean_line(cell).translate(_FULL_WIDTH)
    whole = "no" if text == "#" else words(text)
    if role := _HAND_WORDS.get(whole) or _SIDE_WORDS.get(whole):
        return Heading(role)
    if not any(word in whole for word in _SIDE_WORDS):
        return Heading(None)
    found = _NAME_FIRST.fullmatch(text) or _NAME_LAST.fullmatch(text)
    role = _SQUEEZED.get(words(found["word"]).replace(" ", "")) if found else None
    if found and role:
        return Heading(role, found["name"])
    found = _PARTNERS_OWN.fullmatch(text)
    return Heading(Role.BID, found["name"]) if found else Heading(None)


def entry_headings(cells: Sequence[str]) -> list[Role]:
    """The roles of the cells that head bids or tricks."""
    roles = (read_heading(cell).role for cell in cells if not cell.isdigit())
    return [role for role in roles if role and role in ENTRIES]
