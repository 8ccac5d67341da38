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
    yield from _bid_limits(rules)
    yield from _forced_bids(rules)
    yield from _repeated_names(rules)
    yield from _empty_bonuses(rules)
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
        case "bidding", "maximum":
            least, most = max(least, rules.bidding.minimum), table.tricks
        case "bidding", "barred":
            most = table.tricks
        case "bidding", "table_maximum":
            least = max(least, rules.bidding.table_minimum or 0)
        case "contract", "over":
            most = table.tricks - 1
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


def has_bags(rules: Rules) -> bool:
    """Whether a bag can ever change a score."""
    return bool(rules.bags.points) or rules.bags.limit is not None


def needed_on_first_hand(rules: Rules) -> int:
    """0 where there is no first-hand minimum, or one that does nothing as the hand is bid."""
    bidding = rules.bidding
    applies = bidding.first_hand == "bids_itself" or bidding.first_hand_short == "always_loses"
    return (bidding.first_hand_minimum or 0) if applies else 0


def _too_many_tricks(rules: Rules) -> Iterator[Problem]:
    table, bidding, trick = rules.table, rules.bidding, rules.words.trick
    only = f"a hand has only {table.tricks} {trick}s."
    for name, called in (("minimum", "lowest"), ("maximum", "highest"), ("barred", "barred")):
        if (bid := getattr(bidding, name) or 0) > table.tricks:
            is_board = name == "minimum" and rules.words.minimum == "board"
            subject = "Board" if is_board else f"The {called} bid"
            yield ("bidding", name), f"{subject} is {number(bid)}, but {only}"
    needed = needed_on_first_hand(rules)
    if needed * table.sides > table.tricks:
        cause = f"{table.sides} sides cannot each take {needed} on the first hand, as {only}"
        yield ("bidding", "first_hand_minimum"), cause
    if (over := rules.contract.over or 0) >= table.tricks:
        yield ("contract", "over"), f"No side could go {number(over)} over its bid, as {only}"
    if rules.blind.numbers and rules.blind.minimum > table.tricks:
        yield ("blind", "minimum"), f"The lowest blind number is {rules.blind.minimum}, but {only}"
    for index, penalty in enumerate(rules.penalties):
        if penalty.tricks > table.tricks:
            cause = f"“{penalty.name}” takes {penalty.tricks} {trick}s, but {only}"
            yield ("penalties", index, "tricks"), cause


def _bid_limits(rules: Rules) -> Iterator[Problem]:
    table, bidding = rules.table, rules.bidding
    low, high = max(1, bidding.minimum), bidding.maximum or table.tricks
    least, most = bidding.table_minimum or 0, bidding.table_maximum
    if bidding.maximum and high < low:
        lowest = "board" if rules.words.minimum == "board" else "the lowest"
        yield ("bidding", "maximum"), f"The highest bid cannot be below {lowest}, which is {low}."
    if low == high == bidding.barred:
        yield ("bidding", "barred"), f"{low} is the only bid allowed, so it cannot be barred."
    if least > high * table.sides:
        cause = f"{table.sides} sides that bid at most {high} cannot reach {number(least)}."
        yield ("bidding", "table_minimum"), cause
    if most is not None and most < least:
        cause = f"The most for the whole table cannot be below the least, which is {number(least)}."
        yield ("bidding", "table_maximum"), cause
    elif most is not None and most < low * table.sides:
        cause = f"{table.sides} sides that bid at least {low} come to more than {most}."
        yield ("bidding", "table_maximum"), cause
    if not bidding.table_even and max(least, low * table.sides) == most == table.tricks:
        cause = f"The limits on bids leave {most} as the only total, so it must be allowed."
        yield ("bidding", "table_even"), cause


def _forced_bids(rules: Rules) -> Iterator[Problem]:
    forced, path = rules.bidding.forced, ("bidding", "forced")
    if forced == "suicide" and rules.table.side_size == 1:
        yield path, "In Suicide one partner bids nil, so it needs partners."
    elif forced in ("suicide", "whiz") and rules.nil.points is None:
        yield path, f"{forced.capitalize()} needs nil, which is off in these rules."


def _empty_bonuses(rules: Rules) -> Iterator[Problem]:
    for index, offer in enumerate(rules.penalties):
        if offer.bonus and not offer.points:
            yield ("penalties", index, "points"), f"“{offer.name}” is a bonus, so it needs points."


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
    reaches_lead = end.lead is not None and (gains or losses)
    has_limit = end.hands or end.minutes or end.sets or end.sets_in_a_row
    if reaches_target or reaches_floor or reaches_lead or has_limit:
        return
    if end.target is not None:
        cause = f"Nothing earns points, so no side could ever reach {number(end.target)}."
        yield ("end", "target"), cause
    elif end.floor is not None:
        cause = f"Nothing loses points, so no side could ever fall to {number(end.floor)}."
        yield ("end", "floor"), cause
    elif end.lead is not None:
        cause = f"Nothing earns or loses points, so no side could ever lead by {number(end.lead)}."
        yield ("end", "lead"), cause


def _swings(rules: Rules) -> tuple[bool, bool]:
    """Whether anything earns points, and whether anything loses them."""
    blind, bags, contract, nil = rules.blind, rules.bags, rules.contract, rules.nil
    either_way = [nil.points, nil.blind_points, blind.numbers and blind.bonus]
    together = rules.has_nil and rules.table.side_size > 1 and nil.partners == "together"
    bag_penalty = bags.limit is not None and bags.penalty
    set_cost = {"flat": contract.flat, "none": 0}.get(contract.set, contract.per_trick)
    gains = [contract.per_trick, blind.numbers and blind.made_per_trick, together and nil.both_win]
    gains += [bags.points > 0, bags.to_others and bag_penalty]
    gains += [special.win for special in rules.specials]
    gains += [each.points for each in rules.penalties if each.bonus]
    losses = [set_cost, blind.numbers and blind.set_per_trick, together and nil.both_lose]
    losses += [bags.points < 0, not bags.to_others and bag_penalty]
    losses += [special.lose for special in rules.specials]
    losses += [each.points for each in rules.penalties if not each.bonus]
    return any(either_way + gains), any(either_way + losses)
