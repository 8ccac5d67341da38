"""The rule card: house rules as plain sentences."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import ceil

from scorekeeper.scoring.rulebook.deal import deal, deck, decks_needed, is_drawn, seating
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
    announce = ["Announce one with your side’s first bid."] if rules.specials else []
    exposed = (
        "An exposed card stays face up before its owner, who plays it at the first legal chance."
    )
    sections = [
        Section("The deal", tuple(_deal(rules))),
        Section("Bidding", tuple(_bidding(rules))),
        Section("Play", tuple(_play(rules))),
        Section("Jokers", tuple(joker_play(rules))),
        Section("Scoring", (*_contract(rules), *_bags(rules))),
        Section("Nil", tuple(_nil(rules))),
        Section("Blind bids", tuple(_blind(rules))),
        Section("Special bids", tuple(announce), _offers(rules.specials)),
        Section("Penalties", (exposed,), _offers(rules.penalties)),
        Section("How it ends", tuple(_ending(rules))),
        Section("Stakes", tuple(_stakes(rules))),
        Section("Table notes", tuple(filter(str.strip, rules.notes.splitlines()))),
    ]
    return [section for section in sections if section.sentences]


def offer_terms(offer: Special | Penalty) -> str:
    return " ".join(_special(offer) if isinstance(offer, Special) else _penalty(offer))


def _offers(offers: tuple[Special | Penalty, ...]) -> tuple[tuple[str, str], ...]:
    return tuple((offer.name, offer_terms(offer)) for offer in offers)


def _points(count: int) -> str:
    return plural(count, "point")


def _deal(rules: Rules) -> Iterator[str]:
    table = rules.table
    apart = "; partners sit apart" if table.side_size > 1 else ""
    yield f"{seating(table)}{apart}."
    yield f"{deck(table)} {deal(table)}"
    job = "is the first dealer" if is_drawn(table) else "deals first"
    yield f"Whoever draws the highest card {job}, and the deal passes left."


def _bidding(rules: Rules) -> Iterator[str]:
    bidding, partnered = rules.bidding, rules.table.side_size > 1
    who = "side" if partnered and bidding.by == "side" else "player"
    yield (
        f"From the dealer’s left, each {who} bids how many of the {rules.table.tricks} tricks "
        "they will take. Nobody passes or names a suit."
    )
    if partnered and bidding.by == "player":
        yield "Partners’ bids are added together."
    if bidding.minimum:
        yield f"A side must bid at least {bidding.minimum}."
    if bidding.zero:
        yield "A plain bid of 0 is allowed, and is not a nil."
    else:
        yield "A bid of 0 is a nil." if rules.zero_is_nil else "Nobody may bid 0."
    if bidding.first_hand == "bids_itself":
        each = _points(rules.contract.per_trick)
        yield f"The first hand bids itself: nobody bids, and each trick taken earns {each}."
        if bidding.first_hand_minimum:
            least = plural(bidding.first_hand_minimum, "trick")
            yield f"A side with fewer than {least} on that hand loses the match."


def _play(rules: Rules) -> Iterator[str]:
    yield "Cards run from 2 up to ace, and spades are always trump."
    yield "The player on the dealer’s left leads; after that, whoever won the last trick."
    yield "Follow suit if you can. If you cannot, play any card."
    yield "The highest spade takes the trick, or with no spade the highest card of the suit led."
    if decks_needed(rules.table) > 1:
        yield "Of two identical cards, the later one wins."
    yield "Lead no spade until one has been played on another suit, unless you hold only spades."


def joker_play(rules: Rules) -> Iterator[str]:
    jokers = rules.table.jokers
    if jokers == "none":
        return
    yield "Jokers count as spades and beat all the others: the Big Joker first, then the Little."
    if jokers == "deuce":
        yield "The 2♠ comes next, above the ace."
    if jokers == "forcing":
        yield (
            "The Big Joker can be played only once spades are broken, and makes each opponent "
            "play their highest spade."
        )
        yield (
            "The Little Joker makes each opponent play a spade, though not their highest unless "
            "it is their only one."
        )
        if runs := [special.name for special in rules.specials if special.first]:
            yield f"A side that bid {' or '.join(runs)} may lead the Big Joker at once."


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
    yield f"Reaching {plural(bags.limit, 'bag')} costs {_points(bags.penalty)}, and {then}."


def _nil(rules: Rules) -> Iterator[str]:
    nil, partnered = rules.nil, rules.table.side_size > 1
    if nil.points is None and nil.blind_points is None:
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
    yield f"A failed nil’s tricks {fate[nil.tricks]}."
    if partnered:
        yield {
            "separate": "When partners bid nil together, each nil is scored on its own.",
            "together": "When a whole side bids nil, one trick fails every nil, and is not a bag.",
            "forbidden": "Only one player on a side may bid nil.",
        }[nil.partners]


def _blind(rules: Rules) -> Iterator[str]:
    blind = rules.blind
    if not blind.numbers and rules.nil.blind_points is None:
        return
    when = f"only when {_points(blind.behind)} or more behind" if blind.behind else "at any time"
    yield f"A side may bid blind {when}."
    if not blind.numbers:
        return
    yield f"It may bid a number before looking, of at least {max(1, blind.minimum)}."
    bonus = f", plus {number(blind.bonus)}" if blind.bonus else ""
    yield (
        f"Made, that earns {number(blind.made_per_trick)} a trick{bonus}. "
        f"Set, it costs {number(blind.set_per_trick)} a trick{bonus}."
    )
    yield f"Tricks over a blind number {'are bags' if blind.overtricks else 'count for nothing'}."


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
    if special.automatic:
        yield f"Any bid of exactly {special.tricks} counts, with no announcing."


def _penalty(penalty: Penalty) -> Iterator[str]:
    costs = [f"loses {_points(penalty.points)}"] if penalty.points else []
    if penalty.tricks and penalty.transfer:
        costs.append(f"hands {plural(penalty.tricks, 'trick')} to the other side")
    elif penalty.tricks and not penalty.sets:
        costs.append(f"has {plural(penalty.tricks, 'trick')} taken off its count")
    if penalty.sets:
        costs.append("counts no tricks in that hand")
    who = "The dealer’s side" if penalty.dealer else "The side"
    yield f"{who} {' and '.join(costs) or 'is warned, and loses nothing'}."


def _ending(rules: Rules) -> Iterator[str]:
    end = rules.end
    if not has_ending(rules):
        yield "There is no set ending: the table calls the match, and the highest total wins."
        return
    if end.target is not None:
        yield f"The match ends when a side reaches {_points(end.target)}."
    if end.hands is not None:
        latest = " at the latest" if end.target is not None else ""
        yield f"The match ends after {plural(end.hands, 'hand')}{latest}."
    outs = [] if end.floor is None else [f"at {_points(end.floor)} or below"]
    if end.sets:
        outs.append(f"on {plural(end.sets, 'set')}")
    if end.sets_in_a_row:
        outs.append(f"on {plural(end.sets_in_a_row, 'set')} in a row")
    if outs:
        yield f"A side is out {', or '.join(outs)}, and that ends the match."
    if end.all_tricks:
        yield "Taking every trick in a hand wins at once, bid or not."
    yield "The highest total among the sides still in wins. If they tie, play another hand."


def _stakes(rules: Rules) -> Iterator[str]:
    stakes = rules.stakes
    if stakes.cents:
        step = "point" if stakes.per_points == 1 else f"full {_points(stakes.per_points)}"
        amount = money(stakes.cents, stakes.symbol)
        yield f"Each losing side pays the winner {amount} for every {step} it is behind."
