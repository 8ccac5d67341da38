"""The rule card: house rules as plain sentences."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from math import ceil

from scorekeeper.scoring.rulebook.play import dealing, joker_play, trick_play
from scorekeeper.scoring.rulebook.problems import has_bags, has_ending, needed_on_first_hand
from scorekeeper.scoring.rules import Penalty, Rules, Special
from scorekeeper.scoring.words import money, number, plural, reword

_PRINTED_LINE = 52  # characters
_STANDARD = Rules()
_ORDINALS = {2: "second", 3: "third", 4: "fourth", 5: "fifth"}


@dataclass(frozen=True, slots=True)
class Section:
    title: str
    sentences: tuple[str, ...]
    offers: tuple[tuple[str, str], ...] = ()  # each special bid or penalty, with its terms

    @property
    def printed_lines(self) -> int:
        """Roughly how much of a printed column it fills, with its heading."""
        texts = [*self.sentences, *(": ".join(offer) for offer in self.offers)]
        return 2 + sum(ceil(len(text) / _PRINTED_LINE) for text in texts)


def rule_card(rules: Rules) -> list[Section]:
    def ours(*parts: Iterable[str]) -> tuple[str, ...]:
        """Only for sentences that name nothing which a person typed."""
        return tuple(reword(sentence, rules) for part in parts for sentence in part)

    def named(offers: Iterable[Special | Penalty]) -> tuple[tuple[str, str], ...]:
        return tuple((offer.name, offer_terms(offer, rules)) for offer in offers)

    bonuses = [each for each in rules.penalties if each.bonus]
    penalties = [each for each in rules.penalties if not each.bonus]
    sections = [
        Section("The deal", ours(dealing(rules))),
        Section("Bidding", ours(_bidding(rules), _bid_limits(rules), _first_hand(rules))),
        Section("Play", ours(trick_play(rules))),
        Section("Jokers", tuple(joker_play(rules))),
        Section("Scoring", ours(_contract(rules), _too_many(rules), _bags(rules))),
        Section("Nil", ours(_nil(rules))),
        Section("Blind bids", ours(_blind(rules))),
        Section("Special bids", ours(_announcing(rules)), named(rules.specials)),
        Section("Bonuses", (), named(bonuses)),
        Section("Penalties", tuple(_mistakes(rules)), named(penalties)),
        Section("How it ends", tuple(_ending(rules))),
        Section("Stakes", tuple(_stakes(rules))),
        Section("Table notes", tuple(filter(str.strip, rules.notes.splitlines()))),
    ]
    return [section for section in sections if section.sentences or section.offers]


def offer_terms(offer: Special | Penalty, rules: Rules = _STANDARD) -> str:
    terms = _special(offer, rules) if isinstance(offer, Special) else _penalty(offer, rules)
    return reword(" ".join(terms), rules)


def nth_time(count: int) -> str:
    return f"the {_ORDINALS[count]} time" if count in _ORDINALS else f"on reaching {number(count)}"


def _points(count: int) -> str:
    return plural(count, "point")


def _others(rules: Rules) -> str:
    return "the other side" if rules.table.sides == 2 else "each other side"


def _bidding(rules: Rules) -> Iterator[str]:
    bidding, partnered = rules.bidding, rules.table.side_size > 1
    who = "side" if partnered and bidding.by == "side" else "player"
    if bidding.forced in ("whiz", "mirrors"):
        yield f"Each {who} bids in turn, beginning one seat left of the dealer. You cannot pass."
        choice = ", or else nil" if bidding.forced == "whiz" else ", with no choice"
        yield f"Your bid is the number of spades in your hand{choice}."
    else:
        yield (
            f"Each {who} in turn says how many of the {rules.table.tricks} tricks they expect to "
            "take, beginning one seat left of the dealer. A bid has no suit, and you cannot pass."
        )
    if bidding.forced == "suicide":
        yield f"One player on each side must bid nil{_unless_not_plain(rules)}."
    elif partnered and bidding.by == "player":
        yield "Partners’ bids are added together."
    if bidding.zero:
        yield f"A plain bid of 0 is allowed{', and is not a nil' if rules.has_nil else ''}."
    elif rules.zero_is_nil:
        yield "A bid of 0 is a nil."
    elif not bidding.minimum or (partnered and who == "player"):  # else the minimum says so
        yield "Nobody may bid 0."


def _unless_not_plain(rules: Rules) -> str:
    ways = ["bids a blind number"] if rules.blind.numbers else []
    if any(special.replaces_bid and not special.automatic for special in rules.specials):
        ways.append("calls a special bid")
    return f", unless the side {either(ways)}" if ways else ""


def _bid_limits(rules: Rules) -> Iterator[str]:
    bidding = rules.bidding
    if bidding.minimum:
        everyone = {1: ", or nil", 2: ", unless both partners bid nil"}
        exempt = everyone.get(rules.table.side_size, ", unless all its players bid nil")
        can_all = rules.has_nil and (
            rules.table.side_size == 1 or rules.nil.partners != "forbidden"
        )
        least = f"side must bid at least {bidding.minimum}{exempt if can_all else ''}."
        is_board = rules.words.minimum == "board"
        yield f"Board is {bidding.minimum}: a {least}" if is_board else f"A {least}"
    barred = [f"more than {number(bidding.maximum)}"] if bidding.maximum else []
    if bidding.barred:
        barred.append(f"exactly {number(bidding.barred)}")
    if barred:
        yield f"A side may not bid {either(barred)}{_unless_not_plain(rules)}."
    if bidding.table_minimum:
        least = number(bidding.table_minimum)
        yield f"All the bids together must reach {least}, or the hand may be thrown in."
    totals = [] if bidding.table_maximum is None else [f"more than {number(bidding.table_maximum)}"]
    if not bidding.table_even:
        totals.append(f"exactly {rules.table.tricks}")
    if totals:
        yield f"All the bids together may not come to {either(totals)}."


def _first_hand(rules: Rules) -> Iterator[str]:
    bidding, contract = rules.bidding, rules.contract
    if bidding.first_hand != "bids_itself":
        return
    each, no_bags = _points(contract.per_trick), ", with no bags" if has_bags(rules) else ""
    yield f"The first hand bids itself: nobody bids, and each trick taken earns {each}{no_bags}."
    if bidding.first_hand_short == "set" and (least := needed_on_first_hand(rules)):
        cost = {
            "bid": f"loses {_points(contract.per_trick * least)}",
            "shortfall": f"loses {each} for each trick short",
            "flat": f"loses {_points(contract.flat)}",
            "none": "scores nothing",
        }[contract.set]
        yield f"A side that takes fewer than {least} on that hand is set instead, and {cost}."


def _contract(rules: Rules) -> Iterator[str]:
    each = _points(rules.contract.per_trick)
    yield f"Make your bid and you earn {each} for each trick bid."
    cost = {
        "bid": f"you lose {each} for each trick bid",
        "shortfall": f"you lose {each} for each trick short",
        "flat": f"you lose {_points(rules.contract.flat)}, whatever number you bid",
        "none": "the bid scores nothing",
    }
    yield f"Fall short and you are set: {cost[rules.contract.set]}."


def _whole_bid(rules: Rules) -> str:
    """What a set costs when the side was not short."""
    each = _points(rules.contract.per_trick)
    return f", losing {each} for each trick bid" if rules.contract.set == "shortfall" else ""


def _too_many(rules: Rules) -> Iterator[str]:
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


def _bags(rules: Rules) -> Iterator[str]:
    bags, contract = rules.bags, rules.contract
    made = "a made bid" if contract.over or contract.double else "the bid"
    if not has_bags(rules):
        yield f"There are no bags: tricks over {made} earn nothing and cost nothing."
        return
    worth = f"{'earns' if bags.points > 0 else 'costs'} {_points(abs(bags.points))}"
    yield f"Each trick over {made} is a bag, and {worth if bags.points else 'earns nothing'}."
    if bags.limit is None:
        yield "There is no penalty for collecting bags."
        return
    then = "any extra bags carry over" if bags.carry else "its count goes back to 0"
    cost = f"{f'{_others(rules)} gains' if bags.to_others else 'it loses'} {_points(bags.penalty)}"
    yield f"Each time a side collects {plural(bags.limit, 'bag')}, {cost}, and {then}."


def _nil(rules: Rules) -> Iterator[str]:
    nil, partnered = rules.nil, rules.table.side_size > 1
    if not rules.has_nil:
        yield "There is no nil or blind nil."
        return
    if nil.points is None:
        yield "Nil, a bid to take no tricks, can only be bid blind."
    else:
        yield f"Nil is a bid to take no tricks. It wins or loses {_points(nil.points)}."
    if nil.blind_points is None:
        yield "There is no blind nil."
    else:
        yield f"Blind nil, bid before you look, wins or loses {_points(nil.blind_points)}."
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
            "the sum of their nils" if value is None else _points(value) if value else "nothing"
            for value in (nil.both_win, nil.both_lose)
        )
        both = f"win or lose {win}" if win == lose else f"win {win}, or lose {lose}"
        yield f"Between them they {both}."


def _blind(rules: Rules) -> Iterator[str]:
    blind = rules.blind
    if not blind.numbers and rules.nil.blind_points is None:
        return
    rival = "the leader" if rules.table.sides > 2 else "the other side"
    behind = f"only when it starts the hand {_points(blind.behind)} or more behind {rival}"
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


def _announcing(rules: Rules) -> Iterator[str]:
    if any(not special.automatic for special in rules.specials):
        yield "Call a special bid the first time your side speaks. One a hand is the limit."
    whole = [special.replaces_bid for special in rules.specials]
    if any(whole):
        unless = "" if all(whole) else ", unless it is a side bet"
        yield f"A special bid takes the place of the side’s bid{unless}."
        if rules.end.sets or rules.end.sets_in_a_row:
            yield f"Failing one counts as a set{unless}."


def _special(special: Special, rules: Rules) -> Iterator[str]:
    is_exact = special.exact and not special.first
    which = "the first " if special.first else "exactly " if is_exact else ""
    bet = "" if special.replaces_bid else ", as a side bet on top of your bid"
    yield f"Take {which}{plural(special.tricks, 'trick')}{bet}."
    if special.win or not special.decides:
        yield f"It wins {number(special.win)} or loses {number(special.lose)}."
    if special.decides:
        costs = f"you lose {_points(special.lose)} and " if special.lose and not special.win else ""
        fate = "play goes on" if special.only_wins else "are out" if costs else "you are out"
        yield f"Make it and you win the match; fail and {costs}{fate}."
    if special.replaces_bid and has_bags(rules) and not is_exact:
        if special.overtricks:
            yield "Extra tricks are bags."
        elif not special.decides:
            yield "No bags."
    if special.automatic:
        yield f"A side whose bid comes to exactly {special.tricks} is playing it, called or not."


def _mistakes(rules: Rules) -> Iterator[str]:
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


def either(names: list[str]) -> str:
    return " or ".join(filter(None, (", ".join(names[:-1]), names[-1])))


def _penalty(penalty: Penalty, rules: Rules) -> Iterator[str]:
    verb = "gains" if penalty.bonus else "loses"
    costs = [f"{verb} {_points(penalty.points)}"] if penalty.points or penalty.bonus else []
    if penalty.tricks and penalty.transfer:
        costs.append(f"hands {plural(penalty.tricks, 'trick')} to the other side")
    elif penalty.tricks and not penalty.sets:
        costs.append(f"has {plural(penalty.tricks, 'trick')} taken off its count")
    if penalty.sets:
        costs.append("counts no tricks, and so is set")
    if penalty.forfeits == 1:
        costs.append("forfeits the match")
    if costs or not penalty.concedes:
        who = "The dealer’s side" if penalty.dealer else "The side"
        yield f"{who} {' and '.join(costs) or 'is warned, and loses nothing'}."
    if penalty.concedes:
        against = " against the dealer" if penalty.dealer and not costs else ""
        others = _others(rules).capitalize()
        yield f"{others} is given its bid{against}, however few tricks it took."
    if penalty.forfeits and penalty.forfeits > 1:
        yield f"{nth_time(penalty.forfeits).capitalize()} in one match, the side forfeits."


def _ending(rules: Rules) -> Iterator[str]:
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
    goals = [] if end.target is None else [f"reaches {_points(end.target)}"]
    if end.lead:
        rivals = "" if rules.table.sides == 2 else " every other"
        goals.append(f"leads{rivals} by {_points(end.lead)}")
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
        yield f"at {_points(end.floor)} or below"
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


def _stakes(rules: Rules) -> Iterator[str]:
    stakes = rules.stakes
    if stakes.cents:
        step = "point" if stakes.per_points == 1 else f"full {_points(stakes.per_points)}"
        amount = money(stakes.cents, stakes.symbol)
        yield f"Each losing side pays the winner {amount} for every {step} it is behind."
