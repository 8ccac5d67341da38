"""House rules in one line."""

from scorekeeper.scoring.rulebook.deal import seating
from scorekeeper.scoring.rules import Rules
from scorekeeper.scoring.words import money, number, plural


def ending_phrase(rules: Rules) -> str:
    target, hands = rules.end.target, rules.end.hands
    limits = [target and f"To {number(target)}", hands and plural(hands, "hand")]
    return " or ".join(limit for limit in limits if limit) or "No target"


def play_phrases(rules: Rules) -> list[str]:
    """What sets these rules apart, leaving out the target and blind nil."""
    bags, stakes = rules.bags, rules.stakes
    phrases = [
        "no nil" if rules.nil.points is None else f"nil {number(rules.nil.points)}",
        f"{plural(bags.limit, 'bag')} cost {number(bags.penalty)}"
        if bags.limit
        else "no bag limit",
    ]
    if rules.bidding.by == "side" and rules.table.side_size > 1:
        phrases.append("one bid a side")
    if rules.bidding.minimum:
        phrases.append(f"bid at least {rules.bidding.minimum}")
    if rules.bidding.first_hand == "bids_itself":
        phrases.append("first hand bids itself")
    if rules.contract.set == "none":
        phrases.append("a set costs nothing")
    if rules.nil.points is not None and rules.nil.tricks == "help" and rules.table.side_size > 1:
        phrases.append("a failed nil helps")
    if rules.end.sets:
        phrases.append(f"out on {plural(rules.end.sets, 'set')}")
    if rules.blind.numbers:
        phrases.append("blind numbers")
    if rules.specials:
        phrases.append(", ".join(special.name for special in rules.specials))
    if stakes.cents:
        amount = money(stakes.cents, stakes.symbol)
        phrases.append(f"{amount} per {plural(stakes.per_points, 'point')}")
    return phrases


def summarise(rules: Rules) -> str:
    blind_nil = [] if rules.nil.blind_points is None else ["blind nil"]
    table = [] if (rules.table.players, rules.table.sides) == (4, 2) else [seating(rules.table)]
    return " · ".join([ending_phrase(rules), *table, *play_phrases(rules), *blind_nil])
