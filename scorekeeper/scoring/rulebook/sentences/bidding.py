"""Who bids, and what they may bid."""

from collections.abc import Iterator

from scorekeeper.scoring.rulebook.problems import has_bags, needed_on_first_hand
from scorekeeper.scoring.rulebook.sentences.phrases import either, points
from scorekeeper.scoring.rules import Rules
from scorekeeper.scoring.words import number


def how_to_bid(rules: Rules) -> Iterator[str]:
    bidding, partnered = rules.bidding, rules.table.side_size > 1
    who = "side" if partnered and bidding.by == "side" else "player"
    if bidding.forced in ("whiz", "mirrors"):
        yield f"Each {who} bids in turn, beginning one seat left of the dealer. You cannot pass."
        choice = ", or else nil" if bidding.forced == "whiz" else ", with no choice"
        yield f"Your bid is the number of spades in your hand{choice}."
    else:
        yield (
            f"Each {who} in turn says how many of the {rules.table.tricks} tricks they expect to "
            "take, beginning one seat left of the dealer. A bid has no suit, and you cannot pass."
        )
    if bidding.forced == "suicide":
        yield f"A side must have one player bid nil{_unless_not_plain(rules)}."
    elif partnered and bidding.by == "player":
        yield "Partners’ bids are added together."
    if bidding.zero:
        yield f"A plain bid of 0 is allowed{', and is not a nil' if rules.has_nil else ''}."
    elif rules.zero_is_nil:
        yield "A bid of 0 is a nil."
    elif not bidding.minimum or (partnered and who == "player"):  # else the minimum says so
        yield "Nobody may bid 0."


def _unless_not_plain(rules: Rules) -> str:
    ways = ["bids a blind number"] if rules.blind.numbers else []
    if any(special.replaces_bid and not special.automatic for special in rules.specials):
        ways.append("calls a special bid")
    return f", unless it {either(ways)}" if ways else ""


def bid_limits(rules: Rules) -> Iterator[str]:
    bidding = rules.bidding
    if bidding.minimum:
        everyone = {1: ", or nil", 2: ", unless both partners bid nil"}
        exempt = everyone.get(rules.table.side_size, ", unless all its players bid nil")
        can_all = rules.has_nil and (
            rules.table.side_size == 1 or rules.nil.partners != "forbidden"
        )
        rule = f"A side must bid at least {bidding.minimum}"
        if rules.words.minimum == "board":
            rule = f"Board is {bidding.minimum}: a side must bid that or more"
        yield f"{rule}{exempt if can_all else ''}."
    barred = [f"more than {number(bidding.maximum)}"] if bidding.maximum else []
    if bidding.barred:
        barred.append(f"exactly {number(bidding.barred)}")
    if barred:
        yield f"A side may not bid {either(barred)}{_unless_not_plain(rules)}."
    if bidding.table_minimum:
        least = number(bidding.table_minimum)
        yield f"All the bids together must reach {least}, or the hand may be thrown in."
    totals = [] if bidding.table_maximum is None else [f"more than {number(bidding.table_maximum)}"]
    if not bidding.table_even:
        totals.append(f"exactly {rules.table.tricks}")
    if totals:
        yield f"All the bids together may not come to {either(totals)}."


def first_hand(rules: Rules) -> Iterator[str]:
    bidding, contract = rules.bidding, rules.contract
    if bidding.first_hand != "bids_itself":
        return
    each, no_bags = points(contract.per_trick), ", with no bags" if has_bags(rules) else ""
    yield f"The first hand bids itself: nobody bids, and each trick taken earns {each}{no_bags}."
    if bidding.first_hand_short == "set" and (least := needed_on_first_hand(rules)):
        cost = {
            "bid": f"loses {points(contract.per_trick * least)}",
            "shortfall": f"loses {each} for each trick short",
            "flat": f"loses {points(contract.flat)}",
            "none": "scores nothing",
        }[contract.set]
        yield f"A side that takes fewer than {least} on that hand is set instead, and {cost}."
