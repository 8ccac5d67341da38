"""A bid cell, in and out: "4", "Nil", "B3", "Little Mo (failed)" or "5 + Boston"."""

import re
from contextlib import suppress
from dataclasses import dataclass

from scorekeeper.files.spreadsheet.grid import quoted, words
from scorekeeper.files.spreadsheet.name_lookup import NameLookup, in_quotes
from scorekeeper.files.spreadsheet.numbers import is_blank, read_count
from scorekeeper.scoring import MalformedError, Rules
from scorekeeper.scoring.match import Cell, Entry
from scorekeeper.scoring.words import bid_word, named_rules

_LONGEST = 200
_NIL = "(?:n|nl|nil|nill|nello|nullo)"
_BLIND_NIL = re.compile(f"(?:b|bl|blind) ?(?:{_NIL}|0)")
_BLIND_NUMBER = re.compile("(?:b|bl|blind) ?([0-9]{1,2})|([0-9]{1,2}) ?(?:b|blind)")
_DOUBLE_NIL = re.compile(f"(?:d|dbl|double) ?{_NIL}|dbl|double")
_ANY_NIL = f"(?:(?:b|bl|blind) ?)?{_NIL}"
_BESIDE_A_NIL = re.compile(f"([0-9]{{1,2}}) ?({_ANY_NIL})|({_ANY_NIL}) ?([0-9]{{1,2}})")
_OUTCOME = re.compile(
    r"(.+?)[ ,:(\-–]*(?:(?P<made>\b(?:made|won|yes)|[✓✔])|\b(?:failed|fail|missed|lost|set|no|"
    r"not made)|[✗✘])[).]?",
    re.IGNORECASE,
)


@dataclass(frozen=True, slots=True)
class WrittenBid:
    bid: Entry = None
    special: str | None = None
    made: bool | None = None


def split_partners(text: str) -> list[str]:
    """ "Nil/4" and "3 + 4" give each partner's part of a side's cell."""
    return [part.strip() for part in re.split("[+/&]", text)]


class BidCells:
    def __init__(self, rules: Rules) -> None:
        self.rules, self.specials = rules, NameLookup(rules.specials)

    def read(self, text: str, *, partners: int = 1) -> WrittenBid:
        if is_blank(text):
            return WrittenBid()
        found = self._read(text, partners) if len(text) <= _LONGEST else None
        if found:
            return found
        if _DOUBLE_NIL.fullmatch(words(text)):
            both = "“Nil/Nil”" if partners > 1 else "“Nil” for each partner"
            raise MalformedError(
                f"{quoted(text)} can mean a blind nil, or a nil by both partners. Which is meant? "
                f"Write “Blind nil”, or {both}."
            )
        nil, blind = self.rules.nil, self.rules.blind
        on_offer = {
            "Nil": nil.points is not None,
            "Blind nil": nil.blind_points is not None,
            f"Blind {blind.minimum or 1}": blind.numbers,
        }
        names = [name for name in on_offer if on_offer[name]] + self.specials.names
        others = f" or one of {', '.join(map(quoted, names))}" if names else ""
        raise MalformedError(
            f"{quoted(text)} is not a bid under {named_rules(self.rules.name)}. Write a whole "
            f"number{others}."
        )

    def write(self, written: WrittenBid) -> str | int | None:
        bid = written.bid
        plain = bid_word(bid) if isinstance(bid, str) else bid if isinstance(bid, int) else None
        if written.special is None:
            return plain
        before = "" if plain is None else f"{plain} + "
        after = {None: "", True: " (made)", False: " (failed)"}[written.made]
        if special := self.rules.special(written.special):
            by_name = before + special.name + after
            with suppress(MalformedError):
                if self.read(by_name, partners=self.rules.table.side_size) == written:
                    return by_name
        return before + in_quotes(written.special) + after

    def _read(self, text: str, partners: int) -> WrittenBid | None:
        if (bid := self._plain(text)) is not None:
            return WrittenBid(bid)
        each = tuple(map(self._plain, split_partners(text)))
        if len(each) == partners > 1 and None not in each:
            return WrittenBid(each)
        first, _, rest = text.partition("+")
        bid = self._plain(first.strip())
        side_bet = self._special(rest.strip(), bid) if rest.strip() and bid is not None else None
        if special := side_bet or self._special(text, None):
            return special
        # "5n" is a bid of 5 beside a partner's nil.
        both = _BESIDE_A_NIL.fullmatch(words(text)) if text[0].isalnum() and partners == 2 else None
        return (
            WrittenBid(tuple(self._plain(each) for each in both.groups() if each)) if both else None
        )

    def _plain(self, text: str) -> Cell:
        if (count := read_count(text)) is not None:
            return count
        said = words(text) if text[:1].isalnum() else ""
        if re.fullmatch(_NIL, said):
            return "nil"
        if _BLIND_NIL.fullmatch(said):
            return "blind_nil"
        if blind := _BLIND_NUMBER.fullmatch(said):
            return f"blind {int(blind[1] or blind[2])}"
        if said == "board" and self.rules.bidding.minimum:
            return self.rules.bidding.minimum
        return None

    def _special(self, text: str, bid: Cell) -> WrittenBid | None:
        outcome = _OUTCOME.fullmatch(text)
        if outcome and (key := self.specials.find(outcome[1])):
            return WrittenBid(bid, key, bool(outcome["made"]))
        key = self.specials.find(text)
        return WrittenBid(bid, key) if key else None
