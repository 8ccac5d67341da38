"""A made-up table that plays the hands of worked examples through the real scoring."""

from dataclasses import dataclass
from typing import Any

from scorekeeper.scoring.fold import score
from scorekeeper.scoring.match import total
from scorekeeper.scoring.model import Json
from scorekeeper.scoring.parse import parse_match
from scorekeeper.scoring.rulebook.problems import has_bags
from scorekeeper.scoring.rules import End, Rules
from scorekeeper.scoring.sheet import Line, Sheet

NAMES = ("Ann", "Bob", "Cat", "Dan", "Eve", "Fay")


@dataclass(frozen=True, slots=True)
class Example:
    story: str
    points: int | None = None  # what Ann's side scores
    lines: tuple[Line, ...] = ()
    sequel: str = ""


class Demo:
    """Plays hands for Ann's side, under the rules less whatever would cloud the point."""

    def __init__(self, rules: Rules) -> None:
        self.rules, self.table = rules, rules.table
        self.names = NAMES[: rules.table.players]
        self.partnered = rules.table.side_size > 1
        self.us, self.them = (self._side_name(side) for side in (0, 1))
        self.trick = rules.words.trick
        self.is_suicide = (
            rules.bidding.forced == "suicide" and self.partnered and rules.nil.points is not None
        )
        # An ordinary bid, with room for three bags.
        share = self.table.tricks // self.table.sides
        self.bid = self.near(min(max(share, 2), self.table.tricks - 3))

    def near(self, wanted: int) -> int:
        """The closest bid that the rules allow, and that stands for no special."""
        bidding = self.rules.bidding
        most = min(self.table.tricks, bidding.maximum or self.table.tricks)
        least = max(bidding.minimum, self.table.side_size - 1, 1)  # a nil's partners bid 1 each
        allowed = [bid for bid in range(least, most + 1) if bid != bidding.barred]
        automatic = {special.tricks for special in self.rules.specials if special.automatic}
        return min(allowed, key=lambda bid: (bid in automatic, abs(bid - wanted)), default=wanted)

    def room(self, bid: int) -> int:
        """How far over a bid a side can go and still make it."""
        contract = self.rules.contract
        too_many = [contract.over, contract.double and bid]
        return min([self.table.tricks - bid, *(each - 1 for each in too_many if each)])

    def beside_ann(self, count: int) -> tuple[int, ...]:
        """A bid or tricks, shared among Ann's partners."""
        partners = self.table.side_size - 1
        return tuple((count + partner) // partners for partner in range(partners))

    def partners_do(self, bid: object, took: int) -> str:
        partners = [self.names[seat] for seat in self.table.seats(0)][1:]
        ending = "s" if len(partners) == 1 else ""
        return f"{' & '.join(partners)} bid{ending} {bid} and take{ending} {took or 'none'}"

    def _side_name(self, side: int) -> str:
        return " & ".join(self.names[seat] for seat in self.table.seats(side))

    def verb(self, stem: str) -> str:
        return stem if self.partnered else f"{stem}s"

    def does(self, bid: object, took: int, is_number: bool = True) -> str:
        if self.is_suicide and is_number:
            return f"Ann bids nil and takes none. {self.partners_do(bid, took)}"
        return f"{self.us} {self.verb('bid')} {bid} and {self.verb('take')} {took}"

    def hand(self, bid: Any, took: Any, **more: Any) -> Json:
        """The other sides share the rest of the tricks, and bid what they take."""
        rest, others = self.table.tricks - total(took), self.table.sides - 1
        shares = [(rest + other) // others for other in range(others)]
        if self.is_suicide and isinstance(bid, int) and bid >= self.table.side_size - 1:
            bid, took = ("nil", *self.beside_ann(bid)), (0, *self.beside_ann(took))
        bids = [bid, *(max(1, share) for share in shares)]
        # Bob deals, so a warning about bids that the story does not give is not Ann's.
        return {"dealer": 1, "bids": bids, "tricks": [took, *shares], **more}

    def play(self, hands: list[Json], start: Json | None = None, **groups: Any) -> Sheet:
        """With no hands, the match is called as it stands."""
        plain: Json = {"specials": [], "penalties": [], "end": End(target=None).model_dump()}
        opening = {"first_hand": "bid", "first_hand_minimum": None}
        plain["bidding"] = self.rules.bidding.model_dump() | opening
        # The others start a point apart, so that a tie among them does not put off an ending.
        starts = [start or {}] + [{"score": -other} for other in range(self.table.sides - 1)]
        rules = self.rules.to_json() | plain | groups
        match = {"rules": rules, "players": self.names, "start": starts, "hands": hands}
        return score(parse_match(match if hands else match | {"ended": "called"}))

    def tell(self, story: str, sheet: Sheet, sequel: str = "") -> Example:
        ours = sheet.hands[-1].sides[0]
        warned = [f"The table is warned: “{each.text}”." for each in ours.warnings]
        sequels = filter(None, [*warned, sequel, self.verdict(sheet)])
        lines = tuple(line for line in ours.lines if line.kind != "bags" or has_bags(self.rules))
        return Example(f"{story}.", ours.points, lines, " ".join(sequels))

    def verdict(self, sheet: Sheet) -> str:
        result = sheet.result
        if result is None or result.winner is None:
            return "The match ends once a tie is broken." if sheet.tiebreak else ""
        wins = f"{self._side_name(result.winner)} {self.verb('win')} the match."
        is_plain = result.winner == 0 and result.reason not in ("hands", "time", "lead")
        return wins if is_plain else f"{result.text} {wins}"

    def plain(self, bid: int, took: int) -> Example:
        took = max(0, took)
        return self.tell(self.does(bid, took), self.play([self.hand(bid, took)]))
