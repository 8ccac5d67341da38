"""Special bids, penalties and bonuses."""

from collections.abc import Iterator

from scorekeeper.scoring.rulebook.problems import has_bags
from scorekeeper.scoring.rulebook.sentences.phrases import either, others, points
from scorekeeper.scoring.rules import Penalty, Rules, Special
from scorekeeper.scoring.words import number, plural

_ORDINALS = {2: "second", 3: "third", 4: "fourth", 5: "fifth"}


def announcing(rules: Rules) -> Iterator[str]:
    if any(not special.automatic for special in rules.specials):
        yield "Call a special bid the first time your side speaks. One a hand is the limit."
    whole = [special.replaces_bid for special in rules.specials]
    if any(whole):
        unless = "" if all(whole) else ", unless it is a side bet"
        yield f"A special bid takes the place of the side’s bid{unless}."
        if rules.end.sets or rules.end.sets_in_a_row:
            yield f"Failing one counts as a set{unless}."


def special_terms(special: Special, rules: Rules) -> Iterator[str]:
    is_exact = special.exact and not special.first
    which = "the first " if special.first else "exactly " if is_exact else ""
    bet = "" if special.replaces_bid else ", as a side bet on top of your bid"
    yield f"Take {which}{plural(special.tricks, 'trick')}{bet}."
    if special.win or not special.decides:
        yield f"It wins {number(special.win)} or loses {number(special.lose)}."
    if special.decides:
        costs = f"you lose {points(special.lose)} and " if special.lose and not special.win else ""
        fate = "play goes on" if special.only_wins else "are out" if costs else "you are out"
        yield f"Make it and you win the match; fail and {costs}{fate}."
    if special.replaces_bid and has_bags(rules) and not is_exact:
        if special.overtricks:
            yield "Extra tricks are bags."
        elif not special.decides:
            yield "No bags."
    if special.automatic:
        yield f"A side whose bid comes to exactly {special.tricks} is playing it, called or not."


def mistakes(rules: Rules) -> Iterator[str]:
    if any(each.takes_tricks for each in rules.penalties):
        lost = [special.name for special in rules.specials if special.first]
        if rules.has_nil:
            lost.append("a whole side’s nils" if rules.table.side_size > 1 else "a nil")
        if lost:
            penalty = f"A penalty that takes {rules.words.trick}s or sets a side"
            yield f"{penalty} also fails {either(lost)}."
    if any(each.concedes for each in rules.penalties):
        unsaved = [special.name for special in rules.specials if special.first]
        if rules.has_nil:
            unsaved.append("a failed nil")
        if unsaved:
            yield f"Being given your bid does not rescue {either(unsaved)}."
    yield "Show a card by mistake and it lies face up on the table. Play it as soon as you may."


def penalty_terms(penalty: Penalty, rules: Rules) -> Iterator[str]:
    verb = "gains" if penalty.bonus else "loses"
    costs = [f"{verb} {points(penalty.points)}"] if penalty.points or penalty.bonus else []
    if penalty.tricks and penalty.transfer:
        costs.append(f"hands {plural(penalty.tricks, 'trick')} to the other side")
    elif penalty.tricks and not penalty.sets:
        costs.append(f"has {plural(penalty.tricks, 'trick')} taken off its count")
    if penalty.sets:
        costs.append("counts no tricks, and so is set")
    who = "The dealer’s side" if penalty.dealer else "The side"
    if costs:
        yield f"{who} {' and '.join(costs)}."
    if penalty.forfeits == 1:
        yield f"{'It' if costs else who} forfeits the match."
    elif not (costs or penalty.concedes):
        yield f"{who} is warned, and loses nothing."
    if penalty.concedes:
        against = " against the dealer" if penalty.dealer and not costs else ""
        yield f"{others(rules).capitalize()} is given its bid{against}, however few tricks it took."
    if (times := penalty.forfeits or 0) > 1:
        when = f"The {_ORDINALS[times]} time" if times in _ORDINALS else f"At {number(times)} times"
        yield f"{when} in one match, the side forfeits."
