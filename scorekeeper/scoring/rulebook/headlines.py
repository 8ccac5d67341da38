"""Each group of settings in one line, for the editor's folded groups."""

from collections.abc import Iterator

from scorekeeper.scoring.rulebook.deal import seating
from scorekeeper.scoring.rulebook.problems import has_ending
from scorekeeper.scoring.rules import Rules
from scorekeeper.scoring.words import money, number, plural


def headline(rules: Rules, group: str) -> str:
    if group in ("specials", "penalties"):
        return "; ".join(offer.name for offer in getattr(rules, group)) or "None"
    line = "; ".join(_PHRASES[group](rules))
    return line if group == "stakes" else line[:1].upper() + line[1:]


def _table(rules: Rules) -> Iterator[str]:
    yield seating(rules.table)
    yield plural(rules.table.tricks, "trick")
    yield {
        "none": "no jokers",
        "top": "jokers are top trumps",
        "forcing": "forcing jokers",
        "deuce": "joker, joker, deuce",
    }[rules.table.jokers]


def _bidding(rules: Rules) -> Iterator[str]:
    bidding = rules.bidding
    yield f"each {bidding.by if rules.table.side_size > 1 else 'player'} bids"
    if bidding.minimum:
        yield f"at least {bidding.minimum} a side"
    if bidding.zero:
        yield "a plain 0 is allowed"
    if bidding.first_hand == "bids_itself":
        least = f" and needs {bidding.first_hand_minimum}" if bidding.first_hand_minimum else ""
        yield f"the first hand bids itself{least}"


def _contract(rules: Rules) -> Iterator[str]:
    yield f"{plural(rules.contract.per_trick, 'point')} a trick"
    cost = {"bid": "the whole bid", "shortfall": "the tricks short", "none": "nothing"}
    yield f"a set costs {cost[rules.contract.set]}"


def _bags(rules: Rules) -> Iterator[str]:
    bags = rules.bags
    yield f"{plural(bags.points, 'point')} each"
    yield f"every {number(bags.limit)} cost {number(bags.penalty)}" if bags.limit else "no limit"
    if bags.limit and not bags.carry:
        yield "then back to 0"


def _nil(rules: Rules) -> Iterator[str]:
    nil, partnered = rules.nil, rules.table.side_size > 1
    yield "no nil" if nil.points is None else f"nil is worth {number(nil.points)}"
    if nil.blind_points is not None:
        yield f"blind nil {number(nil.blind_points)}"
    elif nil.points is None:
        return
    fate = {
        "bags": "are bags",
        "unpaid_bags": "are bags with no points",
        "help": "help the partner" if partnered else "are bags",
        "ignored": "don’t count",
    }
    yield f"a failed nil’s tricks {fate[nil.tricks]}"
    if partnered and nil.partners != "separate":
        yield "one nil a side" if nil.partners == "forbidden" else "partners’ nils stand together"


def _blind(rules: Rules) -> Iterator[str]:
    blind = rules.blind
    kinds = [] if rules.nil.blind_points is None else ["blind nil"]
    if blind.numbers:
        kinds.append(f"a blind {max(1, blind.minimum)} or more")
    when = f"when {number(blind.behind)} behind" if blind.behind else "at any time"
    yield f"{' or '.join(kinds)}, {when}" if kinds else "none"


def _end(rules: Rules) -> Iterator[str]:
    end = rules.end
    if not has_ending(rules):
        yield "no ending: the table must call the match"
    if end.target is not None:
        yield f"first to {number(end.target)}"
    if end.hands is not None:
        yield f"ends after {plural(end.hands, 'hand')}"
    if end.floor is not None:
        yield f"out at {number(end.floor)}"
    if end.sets:
        yield f"out on {plural(end.sets, 'set')}"
    if end.sets_in_a_row:
        yield f"out on {plural(end.sets_in_a_row, 'set')} in a row"
    if end.all_tricks:
        yield "taking every trick wins"


def _stakes(rules: Rules) -> Iterator[str]:
    stakes = rules.stakes
    step = "point" if stakes.per_points == 1 else plural(stakes.per_points, "point")
    yield f"{money(stakes.cents, stakes.symbol)} for every {step}" if stakes.cents else "None"


_PHRASES = {
    "table": _table,
    "bidding": _bidding,
    "contract": _contract,
    "bags": _bags,
    "nil": _nil,
    "blind": _blind,
    "end": _end,
    "stakes": _stakes,
}
