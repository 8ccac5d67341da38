"""House rules in one line."""

from collections.abc import Iterator

from scorekeeper.scoring.rulebook.deal import seating
from scorekeeper.scoring.rulebook.problems import has_bags
from scorekeeper.scoring.rules import Rules
from scorekeeper.scoring.words import money, number, plural, reword


def ending_phrase(rules: Rules) -> str:
    end = rules.end
    limits = [
        end.target and f"To {number(end.target)}",
        end.lead and f"{'a' if end.target else 'To a'} lead of {number(end.lead)}",
        end.hands and plural(end.hands, "hand"),
        end.minutes and plural(end.minutes, "minute"),
    ]
    return " or ".join(limit for limit in limits if limit) or "No target"


def play_phrases(rules: Rules) -> list[str]:
    """What sets these rules apart, leaving out the target and blind nil."""
    phrases = [reword(phrase, rules) for phrase in _scoring(rules)]
    for penalty in rules.penalties:
        if times := penalty.forfeits:
            often = {1: "", 2: " twice"}.get(times, f" {number(times)} times")
            phrases.append(f"{penalty.name}{often} forfeits")
    bonuses = [penalty.name for penalty in rules.penalties if penalty.bonus]
    if names := [special.name for special in rules.specials] + bonuses:
        phrases.append(", ".join(names))
    if rules.stakes.cents:
        amount = money(rules.stakes.cents, rules.stakes.symbol)
        phrases.append(f"{amount} per {plural(rules.stakes.per_points, 'point')}")
    return phrases


def _scoring(rules: Rules) -> Iterator[str]:
    bags, bidding, contract, nil = rules.bags, rules.bidding, rules.contract, rules.nil
    partnered = rules.table.side_size > 1
    forced = {
        "suicide": "one partner bids nil",
        "whiz": "bid your spades or nil",
        "mirrors": "bid your spades",
    }
    if rules.table.jokers == "deuces":
        yield "joker, joker, deuce, deuce"
    if bidding.forced in forced:
        yield forced[bidding.forced]
    yield "no nil" if nil.points is None else f"nil {number(nil.points)}"
    if bags.limit:
        cost = "give the others" if bags.to_others else "cost"
        yield f"{plural(bags.limit, 'bag')} {cost} {number(bags.penalty)}"
    else:
        yield "no bag limit" if has_bags(rules) else "no bags"
    if bidding.by == "side" and partnered:
        yield "one bid a side"
    if bidding.minimum:
        least = "board is" if rules.words.minimum == "board" else "bid at least"
        yield f"{least} {bidding.minimum}"
    if bidding.maximum:
        yield f"bid at most {number(bidding.maximum)}"
    if bidding.first_hand == "bids_itself":
        yield "first hand bids itself"
    if contract.set in ("none", "flat"):
        yield f"a set costs {number(contract.flat) if contract.set == 'flat' else 'nothing'}"
    if contract.over:
        yield f"{number(contract.over)} over is a set"
    if contract.double:
        yield "double the bid is a set"
    if nil.points is not None and partnered:
        if nil.failed == "sets_side":
            yield "a failed nil sets the side"
        elif nil.tricks == "help":
            yield "a failed nil helps"
        if nil.needs_bid:
            yield "a nil needs the bid made"
        if nil.partners == "together" and nil.both_win is not None:
            yield f"nils together {number(nil.both_win)}"
    sets, in_a_row = rules.end.sets, rules.end.sets_in_a_row
    if sets:
        run = f" or {number(in_a_row)} in a row" if in_a_row else ""
        yield f"out on {plural(sets, 'set')}{run}"
    elif in_a_row:
        yield f"out on {plural(in_a_row, 'set')} in a row"
    if rules.blind.numbers:
        yield "blind numbers"


def summarise(rules: Rules) -> str:
    blind_nil = [] if rules.nil.blind_points is None else ["blind nil"]
    table = [] if (rules.table.players, rules.table.sides) == (4, 2) else [seating(rules.table)]
    return " · ".join([ending_phrase(rules), *table, *play_phrases(rules), *blind_nil])
