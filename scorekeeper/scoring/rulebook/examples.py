"""Small hands that show what settings mean. Every score here comes from the real scoring."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from scorekeeper.scoring import limits
from scorekeeper.scoring.fold import score
from scorekeeper.scoring.match import total
from scorekeeper.scoring.model import Json
from scorekeeper.scoring.parse import parse_match
from scorekeeper.scoring.rulebook.play import joker_play
from scorekeeper.scoring.rules import End, Penalty, Rules, Special
from scorekeeper.scoring.sheet import Line, Sheet
from scorekeeper.scoring.words import money, number, plural

NAMES = ("Ann", "Bob", "Cat", "Dan", "Eve", "Fay")
_LONGEST = 30  # hands played to show a limit on hands or sets


@dataclass(frozen=True, slots=True)
class Example:
    story: str
    points: int | None = None  # what Ann's side scores
    lines: tuple[Line, ...] = ()
    sequel: str = ""


def group_examples(rules: Rules, group: str) -> list[Example]:
    """``rules`` need a table that can be seated; their other faults do not matter."""
    return list(_BY_GROUP[group](_Demo(rules))) if group in _BY_GROUP else []


def offer_examples(rules: Rules, offer: Special | Penalty) -> list[Example]:
    demo = _Demo(rules)
    return list(_special(demo, offer) if isinstance(offer, Special) else _penalty(demo, offer))


class _Demo:
    """Plays hands for Ann's side, under the rules less whatever would cloud the point."""

    def __init__(self, rules: Rules) -> None:
        self.rules, self.table = rules, rules.table
        self.names = NAMES[: rules.table.players]
        self.partnered = rules.table.side_size > 1
        self.us, self.them = (self._side_name(side) for side in (0, 1))
        # An ordinary bid, with room for three bags.
        share = self.table.tricks // self.table.sides
        self.bid = min(max(share, rules.bidding.minimum, 2), self.table.tricks - 3)

    def _side_name(self, side: int) -> str:
        return " & ".join(self.names[seat] for seat in self.table.seats(side))

    def verb(self, stem: str) -> str:
        return stem if self.partnered else f"{stem}s"

    def does(self, bid: object, took: int) -> str:
        return f"{self.us} {self.verb('bid')} {bid} and {self.verb('take')} {took}"

    def hand(self, bid: Any, took: Any, **more: Any) -> Json:
        """The other sides share the rest of the tricks, and bid what they take."""
        rest, others = self.table.tricks - total(took), self.table.sides - 1
        shares = [(rest + other) // others for other in range(others)]
        bids = [bid, *(max(1, share) for share in shares)]
        return {"bids": bids, "tricks": [took, *shares], **more}

    def play(self, hands: list[Json], start: Json | None = None, **groups: Any) -> Sheet:
        """With no hands, the match is called as it stands."""
        plain: Json = {"specials": [], "penalties": [], "end": End(target=None).model_dump()}
        plain["bidding"] = self.rules.bidding.model_dump() | {"first_hand": "bid"}
        # The others start a point apart, so that a tie among them does not put off an ending.
        starts = [start or {}] + [{"score": -other} for other in range(self.table.sides - 1)]
        rules = self.rules.to_json() | plain | groups
        match = {"rules": rules, "players": self.names, "start": starts, "hands": hands}
        return score(parse_match(match if hands else match | {"ended": "called"}))

    def tell(self, story: str, sheet: Sheet, sequel: str = "") -> Example:
        ours = sheet.hands[-1].sides[0]
        return Example(f"{story}.", ours.points, ours.lines, sequel or self.verdict(sheet))

    def verdict(self, sheet: Sheet) -> str:
        result = sheet.result
        if result is None or result.winner is None:
            return "The match ends once a tie is broken." if sheet.tiebreak else ""
        wins = f"{self._side_name(result.winner)} {self.verb('win')} the match."
        return wins if result.winner == 0 and result.reason != "hands" else f"{result.text} {wins}"

    def plain(self, bid: int, took: int) -> Example:
        return self.tell(self.does(bid, took), self.play([self.hand(bid, took)]))


def _table(demo: _Demo) -> Iterator[Example]:
    if jokers := " ".join(joker_play(demo.rules)):
        yield Example(jokers)
    story = f"{demo.does(demo.bid, demo.bid)} of the {demo.table.tricks} tricks"
    yield demo.tell(story, demo.play([demo.hand(demo.bid, demo.bid)]))


def _bidding(demo: _Demo) -> Iterator[Example]:
    bidding = demo.rules.bidding
    if bidding.first_hand == "bids_itself":
        least = min(bidding.first_hand_minimum or 0, demo.table.tricks)
        took = least - 1 if least else demo.bid
        sheet = demo.play([demo.hand(None, took, bids=None)], bidding=bidding.model_dump())
        yield demo.tell(f"On the first hand, {demo.us} {demo.verb('take')} {took}", sheet)
    low = min(bidding.minimum - 1, demo.table.tricks) if bidding.minimum > 1 else demo.bid
    sheet = demo.play([demo.hand(low, low)])
    warned = [f"The table is warned: “{each.text}”." for each in sheet.hands[0].sides[0].warnings]
    yield demo.tell(demo.does(low, low), sheet, " ".join(warned))
    if bidding.zero or demo.rules.zero_is_nil:
        yield _with_partner(demo, 0, "0", 0, 4)


def _contract(demo: _Demo) -> Iterator[Example]:
    yield demo.plain(demo.bid, demo.bid)
    yield demo.plain(demo.bid + 1, demo.bid - 1)


def _bags(demo: _Demo) -> Iterator[Example]:
    limit, bid = demo.rules.bags.limit, demo.bid
    yield demo.plain(bid, bid + 1)
    if limit is not None:
        sheet = demo.play([demo.hand(bid, bid + 3)], {"bags": limit - 1})
        lead = f"With {plural(limit - 1, 'bag')} already, " if limit > 1 else ""
        left = f"The count is now {plural(sheet.bags[0], 'bag')}."
        yield demo.tell(lead + demo.does(bid, bid + 3), sheet, left)


def _with_partner(demo: _Demo, bid: int | str, said: str, took: int, partner_took: int) -> Example:
    """Ann bids nothing, and whoever partners her bids 4."""
    bids, tricks = [(), (4,), (2, 2)], [(), (partner_took,), (2, partner_took - 2)]
    partners = [demo.names[seat] for seat in demo.table.seats(0)][1:]
    story = f"Ann bids {said} and takes {took or 'none'}"
    if partners:
        ending = "s" if len(partners) == 1 else ""
        story += f". {' & '.join(partners)} bid{ending} 4 and take{ending} {partner_took}"
    hand = demo.hand((bid, *bids[len(partners)]), (took, *tricks[len(partners)]))
    return demo.tell(story, demo.play([hand]))


def _nil(demo: _Demo) -> Iterator[Example]:
    nil, size = demo.rules.nil, demo.table.side_size
    if not demo.rules.has_nil:
        return
    bid, said = ("blind_nil", "blind nil") if nil.points is None else ("nil", "nil")
    yield _with_partner(demo, bid, said, 1, 3)
    if nil.blind_points is None:
        yield _with_partner(demo, bid, said, 0, 4)
    else:
        yield _with_partner(demo, "blind_nil", "blind nil", 0, 4)
    if demo.partnered and nil.partners != "forbidden":
        sheet = demo.play([demo.hand((bid,) * size, (1,) + (0,) * (size - 1))])
        yield demo.tell(f"{demo.us} each bid {said}, and only Ann takes a trick", sheet)


def _blind(demo: _Demo) -> Iterator[Example]:
    blind, most = demo.rules.blind, demo.table.tricks
    lead = f"{plural(blind.behind, 'point')} behind, " if blind.behind else ""
    if blind.numbers:
        bid = min(max(blind.minimum, demo.bid), most)
        for took in (min(bid + 1, most), bid - 1):
            sheet = demo.play([demo.hand(f"blind {bid}", took)], {"score": -blind.behind})
            yield demo.tell(lead + demo.does(f"a blind {bid}", took), sheet)
    elif demo.rules.nil.blind_points is not None:
        made = _with_partner(demo, "blind_nil", "blind nil", 0, 4)
        yield Example(lead + made.story, made.points, made.lines)


def _special(demo: _Demo, special: Special) -> Iterator[Example]:
    for made in (True, False):
        took = min(special.tricks + 1, demo.table.tricks) if made else special.tricks - 1
        if special.first and not made and special.tricks < demo.table.tricks:
            took = special.tricks  # enough tricks, but not the right ones
        announced = {"side": 0, "key": special.key, "made": made if special.first else None}
        bid = None if special.replaces_bid else min(demo.bid, special.tricks)
        hand = demo.hand(bid, took, specials=[announced])
        said = special.name if bid is None else f"{bid} with {special.name}"
        if special.automatic:
            hand, said = demo.hand(special.tricks, took), str(special.tricks)
        story = demo.does(said, took)
        if special.first and took >= special.tricks:
            story += f", {'including' if made else 'but not'} the first {special.tricks}"
        yield demo.tell(story, demo.play([hand], specials=[special.model_dump()]))


def _penalty(demo: _Demo, penalty: Penalty) -> Iterator[Example]:
    hand = demo.hand(demo.bid, demo.bid + 1, penalties=[{"side": 0, "key": penalty.key}])
    sheet = demo.play([hand], penalties=[penalty.model_dump()])
    theirs = sheet.hands[0].sides[1]
    sequel = f"{demo.them} {demo.verb('count')} {theirs.counted} tricks instead of {theirs.took}."
    story = f"{demo.does(demo.bid, demo.bid + 1)}, with this penalty"
    yield demo.tell(story, sheet, sequel if theirs.counted != theirs.took else "")


def _end(demo: _Demo) -> Iterator[Example]:
    end, bid = demo.rules.end, demo.bid
    made, missed = (bid + 1, bid + 1), (bid + 1, bid - 1)

    def show(
        lead: str, bid_took: tuple[int, int], name: str, at: int = 0, times: int = 1
    ) -> Example:
        only = End(target=None).model_dump() | {name: getattr(end, name)}
        sheet = demo.play([demo.hand(*bid_took)] * times, {"score": at}, end=only)
        return demo.tell(lead + demo.does(*bid_took), sheet, demo.verdict(sheet) or "Play goes on.")

    if end.target is not None:
        near = max(0, end.target - demo.rules.contract.per_trick)
        yield show(f"On {number(near)}, ", made, "target", at=near)
    if end.floor is not None:
        near = min(limits.NUMBER, end.floor + demo.rules.contract.per_trick)
        yield show(f"On {number(near)}, ", missed, "floor", at=near)
    if end.hands and end.hands <= _LONGEST:
        yield show(f"In hand {end.hands}, the last, ", made, "hands", times=end.hands)
    for name, times in (("sets", end.sets), ("sets_in_a_row", end.sets_in_a_row)):
        if times and times <= _LONGEST:
            lead = f"After {plural(times - 1, 'set')}, " if times > 1 else ""
            yield show(lead, missed, name, times=times)
    if end.all_tricks:
        yield show("", (bid, demo.table.tricks), "all_tricks")


def _stakes(demo: _Demo) -> Iterator[Example]:
    stakes, lead = demo.rules.stakes, 125
    result = demo.play([], {"score": lead}).result
    if stakes.cents and result:
        owed = money(sum(each.cents for each in result.payments if each.payer == 1), stakes.symbol)
        story = f"{demo.us} {demo.verb('win')} the match, {lead} points ahead of {demo.them}."
        yield Example(story, sequel=f"{demo.them} {demo.verb('pay')} {owed}.")


_BY_GROUP = {
    "table": _table,
    "bidding": _bidding,
    "contract": _contract,
    "bags": _bags,
    "nil": _nil,
    "blind": _blind,
    "end": _end,
    "stakes": _stakes,
}
