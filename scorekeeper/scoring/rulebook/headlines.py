"""Each group of settings in one line, for the editor's folded groups.

A setting needs no wording here. Without any, it is shown by its label once it has been changed.
"""

from collections.abc import Callable, Iterator

from scorekeeper.scoring.rulebook.deal import seating
from scorekeeper.scoring.rulebook.problems import has_bags, has_ending, needed_on_first_hand
from scorekeeper.scoring.rulebook.settings import GROUPS, Group
from scorekeeper.scoring.rules import Rules
from scorekeeper.scoring.words import money, number, plural, reword


def headline(rules: Rules, group: str) -> str:
    if GROUPS[group].is_list:
        return "; ".join(offer.name for offer in getattr(rules, group)) or "None"
    phrases, worded = _PHRASES.get(group, (lambda _: iter(()), ""))
    line = "; ".join([*phrases(rules), *_by_label(rules, GROUPS[group], worded.split())])
    if group == "stakes":  # the currency is the table's own text
        return line
    return reword(line[:1].upper() + line[1:], rules) or "As in Standard"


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
    if bidding.forced != "none":
        yield bidding.forced.capitalize()
    if bidding.minimum:
        is_board = rules.words.minimum == "board"
        yield f"board is {bidding.minimum}" if is_board else f"at least {bidding.minimum} a side"
    if bidding.maximum:
        yield f"at most {number(bidding.maximum)} a side"
    if bidding.barred:
        yield f"no bid of {number(bidding.barred)}"
    totals = [f"at least {number(bidding.table_minimum)}"] if bidding.table_minimum else []
    if bidding.table_maximum is not None:
        totals.append(f"at most {number(bidding.table_maximum)}")
    if not bidding.table_even:
        totals.append(f"anything but {rules.table.tricks}")
    if totals:
        yield f"the table bids {' and '.join(totals)}"
    if bidding.zero:
        yield "a plain 0 is allowed"
    if bidding.first_hand == "bids_itself":
        yield "the first hand bids itself"
    if least := needed_on_first_hand(rules):
        fate = "is a set" if bidding.first_hand_short == "set" else "loses"
        where = "it" if bidding.first_hand == "bids_itself" else "the first hand"
        yield f"under {least} on {where} {fate}"


def _contract(rules: Rules) -> Iterator[str]:
    yield f"{plural(rules.contract.per_trick, 'point')} a trick"
    contract = rules.contract
    cost = number(contract.flat) if contract.set == "flat" else _choice(rules, "contract", "set")
    yield f"a set costs {cost}"
    if contract.over:
        yield f"{number(contract.over)} over is a set"
    if contract.double:
        yield "double the bid is a set"


def _bags(rules: Rules) -> Iterator[str]:
    bags = rules.bags
    if not has_bags(rules):
        yield "no bags"
        return
    yield f"{plural(bags.points, 'point')} each"
    cost = f"{'give the others' if bags.to_others else 'cost'} {number(bags.penalty)}"
    yield f"every {number(bags.limit)} {cost}" if bags.limit else "no limit"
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
    if has_bags(rules) or (partnered and nil.tricks == "help"):
        yield f"a failed nil’s tricks {fate}"
    if partnered and nil.partners != "separate":
        fuller = {"forbidden": "one nil a side", "together": "partners’ nils stand together"}
        yield fuller.get(nil.partners) or f"partners’ nils: {_choice(rules, 'nil', 'partners')}"
    if partnered and nil.partners == "together":
        for verb, value in (("win", nil.both_win), ("lose", nil.both_lose)):
            if value is not None:
                yield f"together they {verb} {number(value)}"
    if nil.failed != "alone":
        sets_side = partnered and nil.failed == "sets_side"
        yield f"a failed nil {'sets the side' if sets_side else 'counts as a set'}"
    if partnered and nil.needs_bid:
        yield "a nil needs the bid made"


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
    if end.lead:
        yield f"a lead of {number(end.lead)} wins"
    if end.minutes:
        yield f"{plural(end.minutes, 'minute')} on the clock"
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


def _words(rules: Rules) -> Iterator[str]:
    yield "tricks, bags and minimum"


def _play(rules: Rules) -> Iterator[str]:
    play = rules.play
    yield f"spades are led {'at any time' if play.spades == 'any_time' else 'once broken'}"
    yield f"the {'lowest club' if play.first_lead == 'low_club' else 'dealer’s left'} leads"
    yield f"the {play.first_deal.replace('_', ' ')} deals"


# Each group's wording, and the settings that it speaks for or leaves out on purpose.
_PHRASES: dict[str, tuple[Callable[[Rules], Iterator[str]], str]] = {
    "table": (_table, "players sides tricks jokers"),
    "bidding": (
        _bidding,
        "by minimum zero first_hand first_hand_minimum first_hand_short maximum barred "
        "table_minimum table_maximum table_even forced",
    ),
    "contract": (_contract, "per_trick set flat over double"),
    "bags": (_bags, "points limit penalty carry to_others"),
    "nil": (_nil, "points blind_points tricks partners both_win both_lose failed needs_bid"),
    "blind": (_blind, "behind numbers minimum bonus made_per_trick set_per_trick overtricks"),
    "end": (_end, "target lead minutes floor hands sets sets_in_a_row all_tricks"),
    "stakes": (_stakes, "cents per_points symbol"),
    "words": (_words, "trick bag minimum"),
    "play": (_play, "spades first_lead first_deal"),
}
