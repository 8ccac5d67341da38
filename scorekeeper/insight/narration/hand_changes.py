"""What a change did to a hand, in the table's words."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from scorekeeper.scoring import Hand, Match, Rules
from scorekeeper.scoring.match import Cell, Entry, cells, is_blank, total
from scorekeeper.scoring.words import bid_word, signed


@dataclass(frozen=True, slots=True)
class LogLine:
    text: str
    is_correction: bool = False  # it overwrote or took back something that had been entered


def compare(label: str, was: str | None, now: str | None) -> Iterator[LogLine]:
    if was == now:
        return
    if was is None:
        yield LogLine(f"{label}: {now}")
    elif now is None:
        yield LogLine(f"{label}: {was} taken back", True)
    else:
        yield LogLine(f"{label}: {was} to {now}", True)


class HandNarrator:
    """Give it a match's changes in order: an entry made after an undo says what it replaced."""

    def __init__(self, match: Match, past_rules: Iterable[Rules] = ()) -> None:
        self.match = match
        # An entry can mention a special bid or a penalty that the rules have since dropped.
        versions = [*past_rules, match.rules]
        self.specials = {each.key: each.name for rules in versions for each in rules.specials}
        self.penalties = {each.key: each for rules in versions for each in rules.penalties}
        self.taken_back: dict[tuple[int, str], str] = {}

    def describe(self, number: int, was: Hand, now: Hand) -> Iterator[LogLine]:
        for label, old, new in self._cells(was, now):
            undone = self.taken_back.pop((number, label), None) if new is not None else None
            if old is not None and new is None:
                self.taken_back[number, label] = old
            if old is None and undone not in (None, new):
                yield LogLine(f"{label}: {new} (was {undone})", True)
            else:
                yield from compare(label, old, new)
        yield from self._regrouped(was, now)
        before, after = Counter(self._charges(was)), Counter(self._charges(now))
        for charge in (before - after).elements():
            yield LogLine(f"{charge} taken back", True)
        for charge in (after - before).elements():
            # Once the tricks or points are in, this changes a score that the table has seen.
            is_seen = was.points is not None or not all(map(is_blank, was.tricks or ()))
            yield LogLine(charge, is_seen)
        if was.last != now.last:
            mark = "Marked as" if now.last else "No longer"
            yield LogLine(f"{mark} the last hand", was.last)
        if was.void != now.void:
            yield LogLine("Struck out" if now.void else "Put back on the sheet", True)

    def _cells(self, was: Hand, now: Hand) -> Iterator[tuple[str, str | None, str | None]]:
        players = self.match.players
        dealers = [None if hand.dealer is None else players[hand.dealer] for hand in (was, now)]
        yield "Dealer", dealers[0], dealers[1]
        for side, noun, old, new in self._entries(was, now):
            if _is_regrouped(old, new):
                continue
            if not (_is_split(old) or _is_split(new)):
                yield self._label(noun, side), _word(_lone(old)), _word(_lone(new))
                continue
            for partner, seat in enumerate(self.match.rules.table.seats(side)):
                parts = [each[partner] if isinstance(each, tuple) else None for each in (old, new)]
                yield f"{players[seat]}’s {noun}", _word(parts[0]), _word(parts[1])
        for side, name in enumerate(self.match.side_names):
            yield self._label("typed score", side), _typed(was, side), _typed(now, side)
            (old_name, old_made), (new_name, new_made) = (
                self._special(hand, side) for hand in (was, now)
            )
            yield self._label("special bid", side), old_name, new_name
            if new_name:
                earlier = old_made if old_name == new_name else None
                yield f"{new_name} for {name}", earlier, new_made

    def _label(self, noun: str, side: int) -> str:
        return f"{noun.capitalize()} for {self.match.side_name(side)}"

    def _entries(self, was: Hand, now: Hand) -> Iterator[tuple[int, str, Entry, Entry]]:
        tricks = f"{self.match.rules.words.trick}s"
        for noun, read in (("bid", Hand.bids_of), (tricks, Hand.tricks_of)):
            for side in range(self.match.rules.table.sides):
                yield side, noun, read(was, side), read(now, side)

    def _regrouped(self, was: Hand, now: Hand) -> Iterator[LogLine]:
        """A side's total that was split between its partners, or the other way about."""
        for side, noun, old, new in self._entries(was, now):
            if _is_regrouped(old, new):
                is_plain = not any(isinstance(cell, str) for cell in cells(old) + cells(new))
                agrees = is_plain and total(old) == total(new)
                change = f"{self._whole(side, old)} to {self._whole(side, new)}"
                yield LogLine(f"{self._label(noun, side)}: {change}", not agrees)

    def _whole(self, side: int, entry: Entry) -> str:
        if not isinstance(entry, tuple):
            return bid_word(entry)
        parts = zip(self.match.rules.table.seats(side), entry, strict=True)
        players = self.match.players
        return " and ".join(f"{players[s]} {bid_word(c)}" for s, c in parts if c is not None)

    def _special(self, hand: Hand, side: int) -> tuple[str | None, str | None]:
        if (special := hand.special_of(side)) is None:
            return None, None
        outcome = {True: "made", False: "failed", None: None}[special.made]
        return self.specials.get(special.key, special.key), outcome

    def _charges(self, hand: Hand) -> Iterator[str]:
        def whose(side: int, seat: int | None) -> str:
            return self.match.side_name(side) if seat is None else self.match.players[seat]

        for charge in hand.penalties:
            offer = self.penalties.get(charge.key)
            kind = "Bonus" if offer and offer.bonus else "Penalty"
            name = offer.name if offer else charge.key
            yield f"{kind} for {whose(charge.side, charge.seat)}: {name}"
        for each in hand.adjustments:
            note = f" ({each.note})" if each.note else ""
            yield f"Adjustment for {whose(each.side, each.seat)}: {signed(each.points)}{note}"


def _typed(hand: Hand, side: int) -> str | None:
    return None if hand.points is None else signed(hand.points[side])


def _is_split(entry: Entry) -> bool:
    return isinstance(entry, tuple) and not is_blank(entry)


def _is_regrouped(old: Entry, new: Entry) -> bool:
    return not is_blank(old) and not is_blank(new) and _is_split(old) != _is_split(new)


def _lone(entry: Entry) -> Cell:
    return None if isinstance(entry, tuple) else entry


def _word(cell: Cell) -> str | None:
    return None if cell is None else bid_word(cell)
