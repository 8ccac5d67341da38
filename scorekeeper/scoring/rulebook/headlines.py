"""Each group of settings in one line, for the editor's folded groups.

A setting needs no wording here. Without any, it is shown by its label once it has been changed.
"""

from collections.abc import Callable, Iterator

from scorekeeper.scoring.rulebook.deal import seating
from scorekeeper.scoring.rulebook.problems import has_ending
from scorekeeper.scoring.rulebook.settings import GROUPS, Group
from scorekeeper.scoring.rules import Rules
from scorekeeper.scoring.words import money, number, plural


def headline(rules: Rules, group: str) -> str:
    if GROUPS[group].is_list:
        return "; ".join(offer.name for offer in getattr(rules, group)) or "None"
    phrases, worded = _PHRASES.get(group, (lambda _: iter(()), ""))
    line = "; ".join([*phrases(rules), *_by_label(rules, GROUPS[group], worded.split())])
    return line if group == "stakes" else line[:1].upper() + line[1:] or "As in Standard"


def _by_label(rules: Rules, group: Group, worded: list[str]) -> Iterator[str]:
    holder = getattr(rules, group.name)
    for setting in group.settings:
        value = getattr(holder, setting.name)
        if setting.name in worded or value == setting.default or not setting.applies(rules, holder):
            continue
        label, said = _mid_sentence(setting.label), setting.say(value, rules.stakes.symbol)
        yield label if value is True else f"{label}: {_mid_sentence(said)}"


def _choice(rules: Rules, group: str, name: str) -> str:
    value = getattr(getattr(rules, group), name)
    return _mid_sentence(GROUPS[group].setting(name).say(value))


def _mid_sentence(text: str) -> str:
    return text[:1].lower() + text[1:]


def _table(rules: Rules) -> Iterator[str]:
    yield seating(rules.table)
    yield plural(rules.table.tricks, "trick")
    fuller = {"top": "jokers are top trumps", "forcing": "forcing jokers"}
    yield fuller.get(rules.table.jokers) or _choice(rules, "table", "jokers")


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
    yield f"a set costs {_choice(rules, 'contract', 'set')}"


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
    fate = "are bags" if nil.tricks == "help" and not partnered else _choice(rules, "nil", "tricks")
    yield f"a failed nil’s tricks {fate}"
    if partnered and nil.partners != "separate":
        fuller = {"forbidden": "one nil a side", "together": "partners’ nils stand together"}
        yield fuller.get(nil.partners) or f"partners’ nils: {_choice(rules, 'nil', 'partners')}"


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


# Each group's wording, and the settings that it speaks for or leaves out on purpose.
_PHRASES: dict[str, tuple[Callable[[Rules], Iterator[str]], str]] = {
    "table": (_table, "players sides tricks jokers"),
    "bidding": (_bidding, "by minimum zero first_hand first_hand_minimum"),
    "contract": (_contract, "per_trick set"),
    "bags": (_bags, "points limit penalty carry"),
    "nil": (_nil, "points blind_points tricks partners"),
    "blind": (_blind, "behind numbers minimum bonus made_per_trick set_per_trick overtricks"),
    "end": (_end, "target floor hands sets sets_in_a_row all_tricks"),
    "stakes": (_stakes, "cents per_points symbol"),
}
