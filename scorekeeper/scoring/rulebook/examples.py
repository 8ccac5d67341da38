"""Small hands that show what settings mean. Every score here comes from the real scoring."""

from collections.abc import Iterator

from scorekeeper.scoring import limits
from scorekeeper.scoring.rulebook.demo import Demo, Example
from scorekeeper.scoring.rulebook.problems import needed_on_first_hand
from scorekeeper.scoring.rulebook.sentences.play import joker_play
from scorekeeper.scoring.rules import End, Penalty, Rules, Special
from scorekeeper.scoring.words import money, number, plural

__all__ = ["Example", "group_examples", "offer_examples"]

_LONGEST = 30  # hands played to show a limit on hands, sets or penalties


def group_examples(rules: Rules, group: str) -> list[Example]:
    """``rules`` need a table that can be seated; their other faults do not matter."""
    return list(_BY_GROUP[group](Demo(rules))) if group in _BY_GROUP else []


def offer_examples(rules: Rules, offer: Special | Penalty) -> list[Example]:
    demo = Demo(rules)
    return list(_special(demo, offer) if isinstance(offer, Special) else _penalty(demo, offer))


def _table(demo: Demo) -> Iterator[Example]:
    if jokers := " ".join(joker_play(demo.rules)):
        yield Example(jokers)
    story = f"{demo.does(demo.bid, demo.bid)} of the {demo.table.tricks} {demo.trick}s"
    yield demo.tell(story, demo.play([demo.hand(demo.bid, demo.bid)]))


def _bidding(demo: Demo) -> Iterator[Example]:
    """Here alone a bid may break the rules, to show the warning."""
    bidding, most = demo.rules.bidding, demo.table.tricks
    yield from _first_hand(demo)
    barred = [bidding.minimum - 1, bidding.maximum and bidding.maximum + 1, bidding.barred]
    automatic = {special.tricks for special in demo.rules.specials if special.automatic}
    shown = [bid for bid in barred if bid and 0 < bid <= most and bid not in automatic]
    for bid in dict.fromkeys(shown or [demo.bid]):
        yield demo.plain(bid, bid)
    if demo.is_suicide:
        hand = demo.hand(demo.bid, demo.bid)
        hand["bids"][0] = demo.bid
        story = f"With no nil, {demo.does(demo.bid, demo.bid, is_number=False)}"
        yield demo.tell(story, demo.play([hand]))
    yield from _table_totals(demo)
    if bidding.zero or demo.rules.zero_is_nil:
        yield _with_partner(demo, 0, "0", 0)


def _first_hand(demo: Demo) -> Iterator[Example]:
    bidding, least = demo.rules.bidding, min(needed_on_first_hand(demo.rules), demo.table.tricks)
    took = least - 1 if least else demo.bid
    if bidding.first_hand == "bids_itself":
        hand, story = demo.hand(None, took, bids=None), f"{demo.us} {demo.verb('take')} {took}"
    elif least:
        hand, story = demo.hand(demo.near(least), took), demo.does(demo.near(least), took)
    else:
        return
    sheet = demo.play([hand], bidding=bidding.model_dump())
    yield demo.tell(f"On the first hand, {story}", sheet)


def _table_totals(demo: Demo) -> Iterator[Example]:
    """Ann deals, as the warning is the dealer's."""
    bidding, table, others = demo.rules.bidding, demo.table, demo.table.sides - 1
    totals = [bidding.table_minimum - 1] if bidding.table_minimum else []
    totals += [] if bidding.table_maximum is None else [bidding.table_maximum + 1]
    totals += [] if bidding.table_even else [table.tricks]
    for wanted in dict.fromkeys(totals):
        bid = demo.near(wanted // table.sides)
        theirs = [(wanted - bid + other) // others for other in range(others)]
        if all(0 < each <= table.tricks for each in theirs):
            hand = demo.hand(bid, bid, dealer=0)
            hand["bids"][1:] = theirs
            story = f"The table bids {wanted} in all. {demo.does(bid, bid)}"
            yield demo.tell(story, demo.play([hand]))


def _contract(demo: Demo) -> Iterator[Example]:
    contract, higher = demo.rules.contract, demo.near(demo.bid + 1)
    yield demo.plain(demo.bid, demo.bid)
    yield demo.plain(higher, higher - 2)
    too_many = []
    if contract.over:
        bid = demo.near(min(demo.bid, demo.table.tricks - contract.over))
        too_many.append((bid, bid + contract.over))
    if contract.double:
        # Low enough, if it can be, that the other limit is not what sets it.
        bid = demo.near(min(demo.table.tricks // 2, 4, (contract.over or 5) - 1))
        too_many.append((bid, 2 * bid))
    for bid, took in dict.fromkeys(too_many):
        if took <= demo.table.tricks:
            yield demo.plain(bid, took)


def _bags(demo: Demo) -> Iterator[Example]:
    bags, word, bid = demo.rules.bags, demo.rules.words.bag, demo.bid
    yield demo.plain(bid, min(bid + 1, demo.table.tricks))
    if bags.limit is not None and (over := min(3, demo.room(bid))):
        sheet = demo.play([demo.hand(bid, bid + over)], {"bags": bags.limit - 1})
        lead = f"With {plural(bags.limit - 1, word)} already, " if bags.limit > 1 else ""
        sequel = f"The count is now {plural(sheet.bags[0], word)}."
        for line in sheet.hands[0].sides[1].lines:
            if line.kind == "others_bags":
                sequel = f"{demo.them} {demo.verb('gain')} {number(line.points)}. {sequel}"
        yield demo.tell(lead + demo.does(bid, bid + over), sheet, sequel)


def _with_partner(demo: Demo, bid: int | str, said: str, took: int, short: int = 0) -> Example:
    """Ann bids nothing. Whoever partners her bids about 4, and falls ``short`` of it."""
    theirs = demo.near(4)
    partner_took = min(theirs - short, demo.table.tricks - took)
    story = f"Ann bids {said} and takes {took or 'none'}"
    if demo.partnered:
        story += f". {demo.partners_do(theirs, partner_took)}"
    hand = demo.hand((bid, *demo.beside_ann(theirs)), (took, *demo.beside_ann(partner_took)))
    sheet = demo.play([hand], {"score": -demo.rules.blind.behind})
    ours = sheet.hands[0].sides[0]
    return demo.tell(story, sheet, "That counts as a set." if ours.set > ours.bid_failed else "")


def _nil(demo: Demo) -> Iterator[Example]:
    nil, size = demo.rules.nil, demo.table.side_size
    if not demo.rules.has_nil:
        return
    bid, said = ("blind_nil", "blind nil") if nil.points is None else ("nil", "nil")
    # Where the nil itself is a set, the partner makes the bid, to show that.
    yield _with_partner(demo, bid, said, 1, short=nil.failed == "alone")
    if nil.blind_points is None:
        yield _with_partner(demo, bid, said, 0)
    else:
        yield _with_partner(demo, "blind_nil", "blind nil", 0)
    if demo.partnered and nil.needs_bid:
        yield _with_partner(demo, bid, said, 0, short=1)
    if not demo.partnered or nil.partners == "forbidden":
        return
    outcomes = {1: f"only Ann takes a {demo.trick}"}
    if nil.partners == "together" and nil.both_win is not None:
        outcomes[0] = f"take no {demo.trick}s"
    for took, outcome in outcomes.items():
        hand = demo.hand((bid,) * size, (took,) + (0,) * (size - 1))
        sheet = demo.play([hand], {"score": -demo.rules.blind.behind})
        yield demo.tell(f"{demo.us} each bid {said}, and {outcome}", sheet)


def _blind(demo: Demo) -> Iterator[Example]:
    blind, most = demo.rules.blind, demo.table.tricks
    lead = f"{plural(blind.behind, 'point')} behind, " if blind.behind else ""
    if blind.numbers:
        bid = min(max(blind.minimum, demo.bid), most)
        for took in (min(bid + 1, most), bid - 1):
            sheet = demo.play([demo.hand(f"blind {bid}", took)], {"score": -blind.behind})
            yield demo.tell(lead + demo.does(f"a blind {bid}", took, is_number=False), sheet)
    elif demo.rules.nil.blind_points is not None:
        made = _with_partner(demo, "blind_nil", "blind nil", 0)
        yield Example(lead + made.story, made.points, made.lines)


def _special(demo: Demo, special: Special) -> Iterator[Example]:
    needed, most = special.tricks, demo.table.tricks
    bid = None if special.replaces_bid else demo.near(min(demo.bid, needed))
    above = min(needed + 1, most)
    if bid is not None and bid + demo.room(bid) < above:  # it would be set for too many
        bid, above = demo.near(needed), needed
    tries = [(True, above), (False, needed - 1)]
    if special.first and needed < most:
        tries[1] = False, needed  # enough tricks, but not the right ones
    elif special.exact and needed < most:
        tries = [(True, needed), (False, needed + 1)]
    for made, took in tries:
        announced = {"side": 0, "key": special.key, "made": made if special.first else None}
        hand = demo.hand(bid, took, specials=[announced])
        said = special.name if bid is None else f"{bid} with {special.name}"
        story = demo.does(said, took, is_number=bid is not None)
        if special.automatic:
            hand, story = demo.hand(needed, took), demo.does(needed, took)
        if special.first and took >= needed:
            story += f", {'including' if made else 'but not'} the first {needed}"
        sheet = demo.play([hand], specials=[special.model_dump()])
        goes_on = special.decides and not (sheet.result or sheet.tiebreak)
        yield demo.tell(story, sheet, "Play goes on." if goes_on else "")


def _penalty(demo: Demo, penalty: Penalty) -> Iterator[Example]:
    bid, took = demo.bid, demo.bid + min(1, demo.room(demo.bid))
    hand = demo.hand(bid, took, penalties=[{"side": 0, "key": penalty.key}])
    who = demo.them
    if penalty.concedes:
        hand["bids"][1] = demo.near(hand["tricks"][1] + 1)
        who += f", who bid {hand['bids'][1]},"
    sheet = demo.play([hand], penalties=[penalty.model_dump()])
    theirs = sheet.hands[0].sides[1]
    counted = plural(theirs.counted, demo.trick)
    sequel = f"{who} {demo.verb('count')} {counted} instead of {theirs.took}."
    story = f"{demo.does(bid, took)}, with this {'bonus' if penalty.bonus else 'penalty'}"
    yield demo.tell(story, sheet, sequel if theirs.counted != theirs.took else "")
    if 1 < (times := penalty.forfeits or 0) <= _LONGEST:
        sheet = demo.play([hand] * times, penalties=[penalty.model_dump()])
        often = "twice" if times == 2 else f"{times} times"
        yield Example(f"It happens {often} in one match.", sequel=demo.verdict(sheet))


def _end(demo: Demo) -> Iterator[Example]:
    end, bid = demo.rules.end, demo.near(demo.bid + 1)
    made, missed = (bid, bid), (bid, max(0, bid - 2))

    def show(
        lead: str, bid_took: tuple[int, int], name: str, at: int = 0, times: int = 1
    ) -> Example:
        only = End(target=None).model_dump() | {name: getattr(end, name)}
        hand = demo.hand(*bid_took, last=name == "minutes")
        sheet = demo.play([hand] * times, {"score": at}, end=only)
        sequel = "" if demo.verdict(sheet) else "Play goes on."
        return demo.tell(lead + demo.does(*bid_took), sheet, sequel)

    if end.target is not None:
        near = max(0, end.target - demo.rules.contract.per_trick)
        yield show(f"On {number(near)}, ", made, "target", at=near)
    if end.lead:
        ours, *theirs = demo.play([demo.hand(*made)]).totals
        ahead = min(max(0, end.lead - ours + max(theirs)), end.lead - 1)
        yield show(f"{number(ahead)} ahead, " if ahead else "", made, "lead", at=ahead)
    if end.minutes:
        yield show("Time runs out during the hand. ", made, "minutes")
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
        yield show("", (demo.bid, demo.table.tricks), "all_tricks")


def _stakes(demo: Demo) -> Iterator[Example]:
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
