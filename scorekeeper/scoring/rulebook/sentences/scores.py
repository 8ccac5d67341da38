"""What numbers, bags, nils and blind bids win and lose."""

from collections.abc import Iterator

from scorekeeper.scoring.rulebook.problems import has_bags
from scorekeeper.scoring.rulebook.sentences.phrases import either, others, points
from scorekeeper.scoring.rules import Rules
from scorekeeper.scoring.words import number, plural


def made_and_set(rules: Rules) -> Iterator[str]:
    each = points(rules.contract.per_trick)
    yield f"Make your bid and you earn {each} for each trick bid."
    cost = {
        "bid": f"you lose {each} for each trick bid",
        "shortfall": f"you lose {each} for each trick short",
        "flat": f"you lose {points(rules.contract.flat)}, whatever number you bid",
        "none": "the bid scores nothing",
    }
    yield f"Fall short and you are set: {cost[rules.contract.set]}."


def _whole_bid(rules: Rules) -> str:
    """What a set costs when the side was not short."""
    each = points(rules.contract.per_trick)
    return f", losing {each} for each trick bid" if rules.contract.set == "shortfall" else ""


def too_many(rules: Rules) -> Iterator[str]:
    contract = rules.contract
    limits = [f"{number(contract.over)} or more tricks over your bid"] if contract.over else []
    if contract.double:
        limits.append("at least twice your bid")
    if not limits:
        return
    yield f"Take {', or '.join(limits)}, and you are set too{_whole_bid(rules)}."
    spared = ["a blind number"] if rules.blind.numbers else []
    if any(special.replaces_bid for special in rules.specials):
        spared.append("a special bid")
    if spared:
        yield f"That does not go for {either(spared)}."
    if any(penalty.takes_tricks or penalty.concedes for penalty in rules.penalties):
        yield "Too many is judged on the tricks as won, before any penalty."


def overtricks(rules: Rules) -> Iterator[str]:
    bags, contract = rules.bags, rules.contract
    made = "a made bid" if contract.over or contract.double else "the bid"
    if not has_bags(rules):
        yield f"There are no bags: tricks over {made} earn nothing and cost nothing."
        return
    worth = f"{'earns' if bags.points > 0 else 'costs'} {points(abs(bags.points))}"
    yield f"Each trick over {made} is a bag, and {worth if bags.points else 'earns nothing'}."
    if bags.limit is None:
        yield "There is no penalty for collecting bags."
        return
    then = "any extra bags carry over" if bags.carry else "its count goes back to 0"
    cost = f"{f'{others(rules)} gains' if bags.to_others else 'it loses'} {points(bags.penalty)}"
    yield f"Each time a side collects {plural(bags.limit, 'bag')}, {cost}, and {then}."


def nils(rules: Rules) -> Iterator[str]:
    nil, partnered = rules.nil, rules.table.side_size > 1
    if not rules.has_nil:
        yield "There is no nil or blind nil."
        return
    if nil.points is None:
        yield "Nil, a bid to take no tricks, can only be bid blind."
    else:
        yield f"Nil is a bid to take no tricks. It wins or loses {points(nil.points)}."
    if nil.blind_points is None:
        yield "There is no blind nil."
    else:
        yield f"Blind nil, bid before you look, wins or loses {points(nil.blind_points)}."
    yield from _failed_nil(rules)
    if partnered and nil.needs_bid:
        yield "If the side’s bid fails, its nil fails too, even with no tricks."
    if partnered:
        yield from _partners_nils(rules)


def _failed_nil(rules: Rules) -> Iterator[str]:
    nil, partnered = rules.nil, rules.table.side_size > 1
    no_help = ", and do not help the partner" if partnered else ""
    fate = {
        "bags": f"are bags{no_help}",
        "unpaid_bags": f"are bags that score no points{no_help}",
        "help": "count toward the partner’s bid" if partnered else "count as tricks over the bid",
        "ignored": "count for nothing",
    }
    tricks = nil.tricks if has_bags(rules) or (partnered and nil.tricks == "help") else "ignored"
    yield f"Tricks taken on a nil {fate[tricks]}."
    if partnered and tricks in ("bags", "unpaid_bags"):
        yield "Those bags count even if the side is set."
    if partnered and nil.failed == "sets_side":
        yield f"A failed nil sets the side: the partner’s bid fails too{_whole_bid(rules)}."
    elif nil.failed != "alone":
        yield "A failed nil counts as a set, but costs no more points for that."
    elif rules.end.sets or rules.end.sets_in_a_row:
        yield "A failed nil does not count as a set."


def _partners_nils(rules: Rules) -> Iterator[str]:
    nil = rules.nil
    no_bags = ", with no bags" if has_bags(rules) else ""
    yield {
        "separate": "When partners bid nil together, each nil is scored on its own.",
        "together": f"When a whole side bids nil, one trick fails them all{no_bags}.",
        "forbidden": "Only one player on a side may bid nil.",
    }[nil.partners]
    if nil.partners == "together" and (nil.both_win, nil.both_lose) != (None, None):
        win, lose = (
            "the sum of their nils" if value is None else points(value) if value else "nothing"
            for value in (nil.both_win, nil.both_lose)
        )
        both = f"win or lose {win}" if win == lose else f"win {win}, or lose {lose}"
        yield f"Between them they {both}."


def blind_bids(rules: Rules) -> Iterator[str]:
    blind = rules.blind
    if not blind.numbers and rules.nil.blind_points is None:
        return
    rival = "the leader" if rules.table.sides > 2 else "the other side"
    behind = f"only when it starts the hand {points(blind.behind)} or more behind {rival}"
    yield f"A side may bid blind {behind if blind.behind else 'at any time'}."
    if not blind.numbers:
        return
    whole = ", as one bid for the whole side" if rules.table.side_size > 1 else ""
    yield f"It may bid {max(1, blind.minimum)} or more before looking at its cards{whole}."
    bonus = f", plus {number(blind.bonus)}" if blind.bonus else ""
    yield (
        f"Made, that earns {number(blind.made_per_trick)} a trick{bonus}. "
        f"Set, it costs {number(blind.set_per_trick)} a trick{bonus}."
    )
    if has_bags(rules):
        fate = "are bags" if blind.overtricks else "count for nothing"
        yield f"Tricks over a blind number {fate}."
