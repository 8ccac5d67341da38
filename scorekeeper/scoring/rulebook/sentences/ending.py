"""How a match ends, and what is owed then."""

from collections.abc import Iterator

from scorekeeper.scoring.rulebook.problems import has_ending, needed_on_first_hand
from scorekeeper.scoring.rulebook.sentences.phrases import either, points
from scorekeeper.scoring.rules import Rules
from scorekeeper.scoring.words import money, plural


def how_it_ends(rules: Rules) -> Iterator[str]:
    end, trick = rules.end, rules.words.trick
    finishes, outs = list(_finishes(rules)), list(_ways_out(rules))
    if not has_ending(rules):
        yield "There is no fixed ending: the table calls the match, and the highest total wins."
    yield from finishes
    if deciders := [special.name for special in rules.specials if special.decides]:
        yield f"Making {either(deciders)} wins on the spot."
    if end.all_tricks:
        clean = any(penalty.takes_tricks for penalty in rules.penalties)
        unless = f", unless a penalty costs the side {trick}s" if clean else ""
        yield f"Taking every {trick} in a hand wins on the spot, bid or not{unless}."
    if outs:
        yield f"A side is out {', or '.join(outs)}. That ends the match."
    if any(penalty.forfeits for penalty in rules.penalties):
        yield "A forfeit counts at once, even in the middle of a hand."
    if outs or finishes:
        among = " among the sides left" if outs else ""
        yield f"The highest total{among} wins. If that is a tie, play another hand."


def _finishes(rules: Rules) -> Iterator[str]:
    end = rules.end
    goals = [] if end.target is None else [f"reaches {points(end.target)}"]
    if end.lead:
        rivals = "" if rules.table.sides == 2 else " every other"
        goals.append(f"leads{rivals} by {points(end.lead)}")
    if goals:
        yield f"The match ends after the hand in which a side {', or '.join(goals)}."
    if end.hands is not None:
        latest = " at the latest" if goals or end.minutes else ""
        yield f"The match ends after {plural(end.hands, 'hand')}{latest}."
    if end.minutes:
        yield (
            f"The clock runs for {plural(end.minutes, 'minute')} from the first bid. When time is "
            "up, the hand in play is the last; between hands, play one more."
        )


def _ways_out(rules: Rules) -> Iterator[str]:
    end, bidding = rules.end, rules.bidding
    if end.floor is not None:
        yield f"at {points(end.floor)} or below"
    if end.sets:
        yield f"on {plural(end.sets, 'set')}{' in all' if end.sets_in_a_row else ''}"
    if end.sets_in_a_row:
        yield f"on {plural(end.sets_in_a_row, 'set')} in a row"
    if bidding.first_hand_short != "set" and (least := needed_on_first_hand(rules)):
        notes = ["bid or not"] if bidding.first_hand_short == "always_loses" else []
        if bidding.first_hand == "bid" and rules.has_nil:
            notes.append(f"unless {'all of it' if rules.table.side_size > 1 else 'it'} bid nil")
        aside = f" ({', '.join(notes)})" if notes else ""
        yield f"with under {plural(least, rules.words.trick)} on the first hand{aside}"
    if fatal := [each.name for each in rules.specials if each.decides and not each.only_wins]:
        yield f"on failing {either(fatal)}"
    if any(penalty.forfeits for penalty in rules.penalties):
        yield "on a forfeit"


def paying_up(rules: Rules) -> Iterator[str]:
    stakes = rules.stakes
    if stakes.cents:
        step = "point" if stakes.per_points == 1 else f"full {points(stakes.per_points)}"
        amount = money(stakes.cents, stakes.symbol)
        yield f"Each losing side pays the winner {amount} for every {step} it is behind."
