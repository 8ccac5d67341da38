"""What scoring gives: every hand itemised, the totals and the result."""

from dataclasses import dataclass
from typing import Literal

from pydantic import TypeAdapter

from scorekeeper.scoring.model import Json

LineKind = Literal[
    "bid",
    "special",
    "nil",
    "bags",
    "bag_penalty",
    "others_bags",
    "typed",
    "penalty",
    "bonus",
    "adjustment",
]
Reason = Literal[
    "forfeit",
    "special",
    "all_tricks",
    "first_hand",
    "sets",
    "floor",
    "target",
    "lead",
    "hands",
    "time",
    "called",
    "abandoned",
]


@dataclass(frozen=True, slots=True)
class Line:
    points: int
    text: str
    kind: LineKind


@dataclass(frozen=True, slots=True)
class BidWarning:
    kind: str
    text: str


@dataclass(frozen=True, slots=True)
class NilOutcome:
    seat: int
    blind: bool
    made: bool


@dataclass(frozen=True, slots=True)
class SpecialOutcome:
    key: str
    name: str
    made: bool


@dataclass(frozen=True, slots=True)
class SideScore:
    """One side's hand. On an open or a typed hand only the first four fields say anything."""

    points: int
    total: int
    bags: int  # the counter after the hand
    lines: tuple[Line, ...]
    set: bool = False
    warnings: tuple[BidWarning, ...] = ()
    summary: str = ""  # the hand in a few words, for a row of the sheet
    bid: int | None = None  # tricks needed; None when all bid nil or the hand bids itself
    blind: bool = False  # the bid was a blind number
    took: int = 0  # tricks really taken
    counted: int = 0  # tricks that count toward the bid
    new_bags: int = 0
    nils: tuple[NilOutcome, ...] = ()
    special: SpecialOutcome | None = None
    bid_failed: bool = False  # ``set`` without this is a failed nil that counts as a set


@dataclass(frozen=True, slots=True)
class HandScore:
    state: Literal["scored", "open", "void", "after_end"]
    dealer: int | None = None
    sides: tuple[SideScore, ...] = ()


@dataclass(frozen=True, slots=True)
class Payment:
    payer: int
    payee: int
    cents: int


@dataclass(frozen=True, slots=True)
class Result:
    winner: int | None
    reason: Reason
    hand: int | None
    payments: tuple[Payment, ...]
    text: str  # why, in a sentence


@dataclass(frozen=True, slots=True)
class Sheet:
    hands: tuple[HandScore, ...]
    totals: tuple[int, ...]
    bags: tuple[int, ...]
    result: Result | None
    out: tuple[int, ...]  # sides that can no longer win
    tiebreak: bool  # the end is due, and waits for a tie to break

    def to_json(self) -> Json:
        written: Json = _SHEET.dump_python(self, mode="json")
        for hand in written["hands"]:
            if not hand["sides"]:
                del hand["sides"], hand["dealer"]
        if self.result:
            written["result"]["payments"] = [
                {"from": payment.payer, "to": payment.payee, "cents": payment.cents}
                for payment in self.result.payments
            ]
        return written


_SHEET = TypeAdapter(Sheet)
