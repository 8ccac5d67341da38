"""The rule card: house rules as plain sentences."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import ceil

from scorekeeper.scoring.rulebook.play import dealing, joker_play, trick_play
from scorekeeper.scoring.rulebook.problems import has_ending
from scorekeeper.scoring.rules import Penalty, Rules, Special
from scorekeeper.scoring.words import money, number, plural

_PRINTED_LINE = 52  # characters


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
    sections = [
        Section("The deal", tuple(dealing(rules.table))),
        Section("Bidding", tuple(_bidding(rules))),
        Section("Play", tuple(trick_play(rules.table))),
        Section("Jokers", tuple(joker_play(rules))),
        Section("Scoring", (*_contract(rules), *_bags(rules))),
        Section("Nil", tuple(_nil(rules))),
        Section("Blind bids", tuple(_blind(rules))),
        Section("Special bids", tuple(_announcing(rules)), _offers(rules.specials)),
        Section("Penalties", tuple(_mistakes(rules)), _offers(rules.penalties)),
        Section("How it ends", tuple(_ending(rules))),
        Section("Stakes", tuple(_stakes(rules))),
        Section("Table notes", tuple(filter(str.strip, rules.notes.splitlines()))),
    ]
    return [section for section in sections if section.sentences or section.offers]


def offer_terms(offer: Special | Penalty) -> str:
    return " ".join(_special(offer) if isinstance(offer, Special) else _penalty(offer))


def _offers(offers: tuple[Special | Penalty, ...]) -> tuple[tuple[str, str], ...]:
    return tuple((offer.name, offer_terms(offer)) for offer in offers)


def _points(count: int) -> str:
    return plural(count, "point")


def _bidding(rules: Rules) -> Iterator[str]:
    bidding, partnered = rules.bidding, rules.table.side_size > 1
    who = "side" if partnered and bidding.by == "side" else "player"
    yield (
        f"Each {who} in turn says how many of the {rules.table.tricks} tricks they expect to take, "
        "beginning one seat left of the dealer. A bid has no suit, and you cannot pass."
    )
    if partnered and bidding.by == "player":
        yield "Partners’ bids are added together."
    if bidding.minimum:
        exempt = ", unless all of it bids nil" if partnered else ", or nil"
        yield f"A side must bid at least {bidding.minimum}{exempt if rules.has_nil else ''}."
    if bidding.zero:
        yield f"A plain bid of 0 is allowed{', and is not a nil' if rules.has_nil else ''}."
    else:
        yield "A bid of 0 is a nil." if rules.zero_is_nil else "Nobody may bid 0."
    if bidding.first_hand == "bids_itself":
        each = _points(rules.contract.per_trick)
        yield f"Nobody bids on the first hand: each trick taken earns {each}, with no bags."


def _contract(rules: Rules) -> Iterator[str]:
    each = _points(rules.contract.per_trick)
    yield f"Make your bid and you earn {each} for each trick bid."
    cost = {
        "bid": f"you lose {each} for each trick bid",
        "shortfall": f"you lose {each} for each trick short",
        "none": "the bid scores nothing",
    }
    yield f"Fall short and you are set: {cost[rules.contract.set]}."


def _bags(rules: Rules) -> Iterator[str]:
    bags = rules.bags
    worth = f"{'earns' if bags.points > 0 else 'costs'} {_points(abs(bags.points))}"
    yield f"Each trick over the bid is a bag, and {worth if bags.points else 'earns nothing'}."
    if bags.limit is None:
        yield "There is no penalty for collecting bags."
        return
    then = "any extra bags carry over" if bags.carry else "the count goes back to 0"
    reached = plural(bags.limit, "bag")
    yield f"Each time a side collects {reached} it loses {_points(bags.penalty)}, and {then}."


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
    no_help = ", and do not help the partner" if partnered else ""
    fate = {
        "bags": f"are bags{no_help}",
        "unpaid_bags": f"are bags that score no points{no_help}",
        "help": "count toward the partner’s bid" if partnered else "count as tricks over the bid",
        "ignored": "count for nothing",
    }
    yield f"Tricks taken on a nil {fate[nil.tricks]}."
    if partnered and nil.tricks in ("bags", "unpaid_bags"):
        yield "Those bags count even if the side is set."
    if partnered:
        yield {
            "separate": "When partners bid nil together, each nil is scored on its own.",
            "together": "When a whole side bids nil, one trick fails them all, with no bags.",
            "forbidden": "Only one player on a side may bid nil.",
        }[nil.partners]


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
    yield f"Tricks over a blind number {'are bags' if blind.overtricks else 'count for nothing'}."


def _announcing(rules: Rules) -> Iterator[str]:
    if any(not special.automatic for special in rules.specials):
        yield "Call a special bid the first time your side speaks. One a hand is the limit."
    whole = [special.replaces_bid for special in rules.specials]
    if any(whole):
        unless = "" if all(whole) else ", unless it is a side bet"
        yield f"A special bid takes the place of the side’s bid{unless}."


def _special(special: Special) -> Iterator[str]:
    tricks = plural(special.tricks, "trick")
    bet = "" if special.replaces_bid else ", as a side bet on top of your bid"
    yield f"Take {'the first ' if special.first else ''}{tricks}{bet}."
    if special.win or special.lose or not special.decides:
        yield f"It wins {number(special.win)} or loses {number(special.lose)}."
    if special.decides:
        yield "Make it and you win the match; fail and you are out."
    if special.replaces_bid and special.overtricks:
        yield "Extra tricks are bags."
    elif special.replaces_bid and not special.decides:
        yield "No bags."
    if special.automatic:
        yield f"A side whose bid comes to exactly {special.tricks} is playing it, called or not."


def _mistakes(rules: Rules) -> Iterator[str]:
    if any(penalty.takes_tricks for penalty in rules.penalties):
        lost = [special.name for special in rules.specials if special.first]
        if rules.has_nil:
            lost.append("a whole side’s nils" if rules.table.side_size > 1 else "a nil")
        if lost:
            yield f"A penalty that takes tricks or sets a side also fails {either(lost)}."
    yield "Show a card by mistake and it lies face up on the table. Play it as soon as you may."


def either(names: list[str]) -> str:
    return " or ".join(filter(None, (", ".join(names[:-1]), names[-1])))


def _penalty(penalty: Penalty) -> Iterator[str]:
    costs = [f"loses {_points(penalty.points)}"] if penalty.points else []
    if penalty.tricks and penalty.transfer:
        costs.append(f"hands {plural(penalty.tricks, 'trick')} to the other side")
    elif penalty.tricks and not penalty.sets:
        costs.append(f"has {plural(penalty.tricks, 'trick')} taken off its count")
    if penalty.sets:
        costs.append("counts no tricks, and so is set")
    who = "The dealer’s side" if penalty.dealer else "The side"
    yield f"{who} {' and '.join(costs) or 'is warned, and loses nothing'}."


def _ending(rules: Rules) -> Iterator[str]:
    end, bidding = rules.end, rules.bidding
    if not has_ending(rules):
        yield "There is no set ending: the table calls the match, and the highest total wins."
    if end.target is not None:
        yield f"The match ends after the hand in which a side reaches {_points(end.target)}."
    if end.hands is not None:
        latest = " at the latest" if end.target is not None else ""
        yield f"The match ends after {plural(end.hands, 'hand')}{latest}."
    outs = [] if end.floor is None else [f"at {_points(end.floor)} or below"]
    if end.sets:
        outs.append(f"on {plural(end.sets, 'set')}")
    if end.sets_in_a_row:
        outs.append(f"on {plural(end.sets_in_a_row, 'set')} in a row")
    if bidding.first_hand == "bids_itself" and bidding.first_hand_minimum:
        outs.append(f"with under {plural(bidding.first_hand_minimum, 'trick')} on the first hand")
    deciders = [special.name for special in rules.specials if special.decides]
    if deciders:
        yield f"Making {either(deciders)} wins on the spot."
        outs.append(f"on failing {either(deciders)}")
    if end.all_tricks:
        clean = any(penalty.takes_tricks for penalty in rules.penalties)
        unless = ", unless a penalty costs the side tricks" if clean else ""
        yield f"Taking every trick in a hand wins on the spot, bid or not{unless}."
    if outs:
        yield f"A side is out {', or '.join(outs)}. That ends the match."
    if outs or end.target is not None or end.hands is not None:
        among = " among the sides left" if outs else ""
        yield f"The highest total{among} wins. If that is a tie, play another hand."


def _stakes(rules: Rules) -> Iterator[str]:
    stakes = rules.stakes
    if stakes.cents:
        step = "point" if stakes.per_points == 1 else f"full {_points(stakes.per_points)}"
        amount = money(stakes.cents, stakes.symbol)
        yield f"Each losing side pays the winner {amount} for every {step} it is behind."
