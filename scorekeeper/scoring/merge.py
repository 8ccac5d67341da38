"""Three-way merge of one hand, cell by cell. Twin: static/js/scoring/merge.js.

``base`` is what the sender saw, ``theirs`` is what is stored, ``mine`` is what the sender wants.
"""

from collections.abc import Callable
from typing import Any, TypeVar

from scorekeeper.scoring.match import Announcement, Entry, Hand, is_blank, is_given, total
from scorekeeper.scoring.rules import Table

T = TypeVar("T")


class ClashError(Exception):
    """Both versions changed one cell, differently. ``what`` names the cell."""

    def __init__(self, what: str, code: str = "changed_meanwhile") -> None:
        super().__init__(what)
        self.what = what
        self.code = code


def pick(base: T, theirs: T, mine: T, what: str) -> T:
    if mine in (base, theirs):
        return theirs
    if theirs == base:
        return mine
    raise ClashError(what)


def merge_hand(table: Table, base: Hand, theirs: Hand, mine: Hand) -> Hand:
    if same_hand(table, base, theirs):
        return mine
    if mine.void and not base.void and not theirs.void:
        unstruck = mine.model_copy(update={"void": False, "last": theirs.last})
        if not same_hand(table, unstruck, theirs):
            raise ClashError("the hand before it was struck out", "struck_over_edit")
    versions, sides = (base, theirs, mine), range(table.sides)

    def each_side(read: Callable[[Hand, int], Any], side: int) -> list[Any]:
        return [read(version, side) for version in versions]

    bids = tuple(_merge_entry(each_side(Hand.bids_of, side), "a bid") for side in sides)
    specials = [_merge_special(*each_side(Hand.special_of, side)) for side in sides]
    tricks = _merge_tricks(*(tuple(hand.tricks_of(side) for side in sides) for hand in versions))
    merged = Hand.model_construct(
        dealer=pick(base.dealer, theirs.dealer, mine.dealer, "the dealer"),
        bids=None if all(map(is_blank, bids)) else bids,
        tricks=None if all(map(is_blank, tricks)) else tricks,
        points=pick(base.points, theirs.points, mine.points, "the typed score"),
        specials=tuple(special for special in specials if special),
        penalties=_merge_tally(base.penalties, theirs.penalties, mine.penalties),
        adjustments=_merge_tally(base.adjustments, theirs.adjustments, mine.adjustments),
        void=pick(base.void, theirs.void, mine.void, "the hand"),
        last=pick(base.last, theirs.last, mine.last, "the hand"),
    )
    if merged.points is not None and merged.is_played:
        raise ClashError("how the hand is scored", "typed_over_bids")
    # An entry that went into a hand struck out meanwhile would count for nothing, unnoticed.
    # A mark as the last hand is not lost, since it passes to the next.
    if theirs.void and not base.void and not mine.void:
        entered = merged.model_copy(update={"last": theirs.last})
        if not same_hand(table, entered, theirs):
            raise ClashError("the hand by striking it out", "struck_meanwhile")
    return merged


def same_hand(table: Table, one: Hand, other: Hand) -> bool:
    """Equal in every cell, however the blanks are spelt."""

    def facts(hand: Hand) -> object:
        per_side = [
            (_plain(hand.bids_of(side)), _plain(hand.tricks_of(side)), hand.special_of(side))
            for side in range(table.sides)
        ]
        marks = hand.dealer, hand.void, hand.last
        return per_side, hand.points, marks, hand.penalties, hand.adjustments

    return facts(one) == facts(other)


def _plain(entry: Entry) -> Entry:
    return None if is_blank(entry) else entry


def _agreement(theirs: Entry, mine: Entry, what: str) -> Entry:
    """A list that sums to the other version's total agrees with it, and says more."""
    for parts, whole in ((theirs, mine), (mine, theirs)):
        is_split = isinstance(parts, tuple) and all(isinstance(part, int) for part in parts)
        if parts == whole or (is_split and total(parts) == whole):
            return parts
    raise ClashError(what)


def _merge_entry(versions: list[Entry], what: str) -> Entry:
    base, theirs, mine = entries = [_plain(entry) for entry in versions]
    if mine == base or theirs == base:
        return pick(base, theirs, mine, what)
    sizes = {
        len(entry) if isinstance(entry, tuple) else 0 for entry in entries if entry is not None
    }
    if len(sizes) > 1 or sizes == {0}:
        return _agreement(theirs, mine, what)
    blank = (None,) * sizes.pop()
    lists = [entry if isinstance(entry, tuple) else blank for entry in entries]
    return tuple(pick(was, one, other, what) for was, one, other in zip(*lists, strict=True))


def _merge_tricks(*versions: tuple[Entry, ...]) -> tuple[Entry, ...]:
    base, theirs, mine = (tuple(map(_plain, version)) for version in versions)
    what = "the tricks"
    if mine == base or theirs == base:
        return pick(base, theirs, mine, what)
    # Counts that must add up cannot be mixed from two versions.
    if all(map(is_given, base)) or all(map(is_given, theirs + mine)):
        return tuple(_agreement(*pair, what) for pair in zip(theirs, mine, strict=True))
    return tuple(_merge_entry(list(side), what) for side in zip(base, theirs, mine, strict=True))


def _merge_special(
    base: Announcement | None, theirs: Announcement | None, mine: Announcement | None
) -> Announcement | None:
    if theirs and mine and theirs.key == mine.key:
        answered = base.made if base and base.key == mine.key else None
        made = pick(answered, theirs.made, mine.made, "a special bid")
        return mine.model_copy(update={"made": made})
    return pick(base, theirs, mine, "a special bid")


def _merge_tally(base: tuple[T, ...], theirs: tuple[T, ...], mine: tuple[T, ...]) -> tuple[T, ...]:
    """Apply the sender's additions and removals, except those that were already made."""
    merged = list(theirs)
    for item in dict.fromkeys(base + mine):
        by_me, by_them = mine.count(item) - base.count(item), theirs.count(item) - base.count(item)
        merged += [item] * max(0, by_me - max(0, by_them))
        for _ in range(max(0, -by_me - max(0, -by_them))):
            merged.remove(item)
    return tuple(merged)
