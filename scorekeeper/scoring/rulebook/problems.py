"""Rules that could be scored but make no sense. They are refused in a rule set, not in a match."""

from collections.abc import Iterator

from scorekeeper.scoring.errors import IllegalError, Path
from scorekeeper.scoring.rulebook.settings import Setting
from scorekeeper.scoring.rules import End, Rules
from scorekeeper.scoring.rules.presets import contradictions
from scorekeeper.scoring.words import number, plural

Problem = tuple[Path, str]


def problems(rules: Rules) -> Iterator[Problem]:
    """Every fault as a sentence, with the path of the setting to change."""
    for path, cause in contradictions(rules):
        yield path, cause[:1].upper() + cause[1:]
    yield from _too_many_tricks(rules)
    yield from _repeated_names(rules)
    yield from _endings(rules)


def require_sound(rules: Rules) -> Rules:
    for path, cause in problems(rules):
        raise IllegalError(cause, path=path)
    return rules


def bounds(rules: Rules, group: str, setting: Setting) -> tuple[int, int]:
    """The least and the most that a number can be beside the other settings."""
    table, end = rules.table, rules.end
    least, most = setting.least, setting.most
    match group, setting.name:
        case ("bidding" | "blind", "minimum") | ("specials" | "penalties", "tricks"):
            most = table.tricks
        case "bidding", "first_hand_minimum":
            most = table.tricks // table.sides
        case "table", "sides":
            most = table.players
        case "end", "target" if end.floor is not None:
            least = max(least, end.floor + 1)
        case "end", "floor" if end.target is not None:
            most = end.target - 1
        case "end", "sets_in_a_row" if end.sets:
            most = end.sets
    return least, most


def has_ending(rules: Rules) -> bool:
    """Whether the Ending group has anything switched on."""
    return rules.end != End(target=None)


def _too_many_tricks(rules: Rules) -> Iterator[Problem]:
    table, bidding = rules.table, rules.bidding
    only = f"a hand has only {table.tricks} tricks."
    if bidding.minimum > table.tricks:
        yield ("bidding", "minimum"), f"The lowest bid is {bidding.minimum}, but {only}"
    needed = bidding.first_hand_minimum or 0
    if bidding.first_hand == "bids_itself" and needed * table.sides > table.tricks:
        cause = f"{table.sides} sides cannot each take {needed} on the first hand, as {only}"
        yield ("bidding", "first_hand_minimum"), cause
    if rules.blind.numbers and rules.blind.minimum > table.tricks:
        yield ("blind", "minimum"), f"The lowest blind number is {rules.blind.minimum}, but {only}"
    for index, penalty in enumerate(rules.penalties):
        if penalty.tricks > table.tricks:
            cause = f"“{penalty.name}” takes {penalty.tricks} tricks, but {only}"
            yield ("penalties", index, "tricks"), cause


def _repeated_names(rules: Rules) -> Iterator[Problem]:
    for group in ("specials", "penalties"):
        offers = getattr(rules, group)
        names = [offer.name.casefold() for offer in offers]
        for index, offer in enumerate(offers):
            if names[index] in names[:index]:
                cause = f"Two are called “{offer.name}”, so the table could not tell them apart."
                yield (group, index, "name"), cause


def _endings(rules: Rules) -> Iterator[Problem]:
    end = rules.end
    if end.floor is not None and end.target is not None and end.floor >= end.target:
        yield ("end", "floor"), f"The floor must be below the target of {number(end.target)}."
    if end.sets and end.sets_in_a_row and end.sets_in_a_row > end.sets:
        cause = f"A side is out on {plural(end.sets, 'set')}, so it can never have more in a row."
        yield ("end", "sets_in_a_row"), cause
    gains, losses = _swings(rules)
    reaches_target = end.target is not None and gains
    reaches_floor = end.floor is not None and (losses or end.floor >= 0)
    if reaches_target or reaches_floor or end.hands or end.sets or end.sets_in_a_row:
        return
    if end.target is not None:
        cause = f"Nothing earns points, so no side could ever reach {number(end.target)}."
        yield ("end", "target"), cause
    elif end.floor is not None:
        cause = f"Nothing loses points, so no side could ever fall to {number(end.floor)}."
        yield ("end", "floor"), cause


def _swings(rules: Rules) -> tuple[bool, bool]:
    """Whether anything earns points, and whether anything loses them."""
    blind, bags, contract = rules.blind, rules.bags, rules.contract
    either_way = [rules.nil.points, rules.nil.blind_points, blind.numbers and blind.bonus]
    gains = [contract.per_trick, bags.points > 0, blind.numbers and blind.made_per_trick]
    gains += [special.win for special in rules.specials]
    losses = [contract.set != "none" and contract.per_trick, blind.numbers and blind.set_per_trick]
    losses += [bags.points < 0, bags.limit is not None and bags.penalty]
    losses += [special.lose for special in rules.specials]
    losses += [penalty.points for penalty in rules.penalties]
    return any(either_way + gains), any(either_way + losses)
