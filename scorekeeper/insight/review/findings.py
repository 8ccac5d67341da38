"""What cost a side the match, each claim proved by scoring the match again without the mistake."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import islice
from operator import gt

from scorekeeper.insight.narration.highlights import scored_hands, told_hands
from scorekeeper.insight.review import replaying
from scorekeeper.scoring import Hand, Match, Sheet
from scorekeeper.scoring.match import cells, total
from scorekeeper.scoring.sheet import SideScore
from scorekeeper.scoring.words import number, plural, reword

MOST_FINDINGS = 3
# Advice about more hands than this is no longer plain.
MOST_HANDS_NAMED = 4
# A mistake is worth telling if it changed the result, or made up this much of the margin.
LEAST_SHARE = 0.2
# Every claim scores the match again, and one hand explains little of so long a match.
LONGEST_MATCH = 60


@dataclass(frozen=True, slots=True)
class Proof:
    """What came of changing some hands."""

    hands: tuple[int, ...]
    altered: Match
    sheet: Sheet
    gain: int  # for the side's total
    share: float  # of the margin that it closes
    wins: bool
    is_sooner: bool  # won before the last hand, so the totals do not compare

    @property
    def weight(self) -> tuple[bool, bool, float]:
        return self.wins, self.sheet.result is None, self.share

    def came_to(self, benefit: str = "") -> str:
        """The end of a sentence that begins with the change."""
        if self.is_sooner and self.sheet.result:
            return f"would have won the match on hand {self.sheet.result.hand}."
        benefit = benefit or (f"scored {number(self.gain)} more" if self.gain > 0 else "")
        fate = "won the match" if self.wins else "" if self.sheet.result else "kept the match going"
        return f"would have {', and '.join(filter(None, [benefit, fate]))}."


@dataclass(frozen=True, slots=True)
class Finding:
    side: int
    fact: str
    remedy: str
    proof: Proof


def findings(match: Match, sheet: Sheet) -> list[Finding]:
    """The weightiest first. Only a match that has a winner has any."""
    winner = sheet.result.winner if sheet.result else None
    if winner is None or len(sheet.hands) > LONGEST_MATCH:
        return []
    losers = (side for side in range(len(sheet.totals)) if side != winner)
    found = [each for side in losers for each in _Loser(match, sheet, side, winner).findings()]
    return sorted(found, key=lambda each: each.proof.weight, reverse=True)[:MOST_FINDINGS]


class _Loser:
    def __init__(self, match: Match, sheet: Sheet, side: int, winner: int) -> None:
        self.match, self.sheet, self.side, self.winner = match, sheet, side, winner
        self.name, self.rules = match.side_name(side), match.rules
        self.scores = {place: scores[side] for place, scores in scored_hands(sheet)}

    def findings(self) -> Iterator[Finding]:
        for kind in (self._bags(), self._sets(), self._nils(), self._gambles(), self._penalties()):
            yield from islice(kind, 1)

    def _bags(self) -> Iterator[Finding]:
        over = {
            place: score.counted - score.bid
            for place, score in self.scores.items()
            if score.bid is not None and not score.bid_failed and score.counted > score.bid
        }
        proofs = self._moving_bids(sorted(over, key=lambda place: -over[place]), 1)
        cost = self._bag_cost(self.sheet)

        def saved(proof: Proof) -> int:
            return 0 if proof.is_sooner else cost - self._bag_cost(proof.sheet)

        # Of those that do as well, max keeps the first, which changes the fewest hands.
        best = max(proofs, key=lambda proof: (proof.wins, saved(proof)), default=None)
        if best is None or not (best.wins or saved(best) > 0):
            return
        fact = f"{self.name} left {plural(sum(over.values()), self.rules.words.trick)} unbid."
        if cost and self.rules.bags.to_others:
            others = "the other side" if len(self.sheet.totals) == 2 else "each other side"
            bags = reword("Bags", self.rules)
            fact = f"{bags} taken by {self.name} gave {others} {number(cost)}."
        elif cost:
            fact = f"{reword('Bag penalties', self.rules)} cost {self.name} {number(cost)}."
        part = "it" if saved(best) == cost else f"{number(saved(best))} of it"
        ending = best.came_to(f"saved {part}" if saved(best) > 0 else "")
        yield Finding(self.side, fact, f"Bidding one more on {_hands(best.hands)} {ending}", best)

    def _bag_cost(self, sheet: Sheet) -> int:
        bags, counter, times = self.rules.bags, self.match.start[self.side].bags, 0
        for _, scores in scored_hands(sheet):
            score = scores[self.side]
            if bags.limit and any(line.kind == "bag_penalty" for line in score.lines):
                times += (counter + score.new_bags) // bags.limit
            counter = score.bags
        return times * bags.penalty

    def _sets(self) -> Iterator[Finding]:
        sets = {place: score for place, score in self.scores.items() if _is_set(score)}
        times = {1: "once", 2: "twice"}.get(len(sets), f"{len(sets)} times")
        for less, word in ((1, "one"), (2, "two")):
            near = [place for place, score in sets.items() if score.bid == score.counted + less]
            if proofs := self._moving_bids(near, -less):
                proof = next((each for each in proofs if each.wins), proofs[-1])
                remedy = f"Bidding {word} less on {_hands(proof.hands)} {proof.came_to()}"
                fact = f"{self.name} got set {times}{self._culprit(list(sets))}."
                yield Finding(self.side, fact, remedy, proof)

    def _culprit(self, places: list[int]) -> str:
        """The one partner whose shortfall was the whole of every set, if there is one."""
        missed = [replaying.misses(self.match.hands[place - 1], self.side) for place in places]
        if any(len(each) != 1 for each in missed):
            return ""
        partners, bids, tricks = zip(*(each[0] for each in missed), strict=True)
        # A penalty can take tricks too.
        shortfalls = ((self.scores[at].bid or 0) - self.scores[at].counted for at in places)
        own = (bid - took for bid, took in zip(bids, tricks, strict=True))
        if len(set(partners)) > 1 or any(map(gt, shortfalls, own)):
            return ""
        name = self.match.players[self.rules.table.seats(self.side)[partners[0]]]
        in_all = " in all" if len(places) > 1 else ""
        return f", when {name} bid {sum(bids)} and took {sum(tricks)}{in_all}"

    def _nils(self) -> Iterator[Finding]:
        found = []
        for place, score in self.scores.items():
            hand = self.match.hands[place - 1]
            for nil in score.nils:
                partner = nil.seat // self.rules.table.sides
                took = total(cells(hand.tricks_of(self.side))[partner])
                rebid = replaying.with_own_bid(hand, self.side, partner, took)
                if took and (proof := self._prove_bid(place, rebid)):
                    fact = (
                        f"{self.match.players[nil.seat]} bid {'blind nil' if nil.blind else 'nil'} "
                        f"on hand {place} and took {plural(took, self.rules.words.trick)}."
                    )
                    remedy = f"Bidding {took} {proof.came_to()}"
                    found.append(Finding(self.side, fact, remedy, proof))
        yield from sorted(found, key=lambda each: each.proof.weight, reverse=True)

    def _gambles(self) -> Iterator[Finding]:
        """Special bids that were announced, and blind numbers."""
        found = []
        for place, score in self.scores.items():
            hand = self.match.hands[place - 1]
            if score.special and not score.special.made and hand.special_of(self.side):
                others = tuple(each for each in hand.specials if each.side != self.side)
                gamble, hand = score.special.name, hand.model_copy(update={"specials": others})
            elif score.blind and score.bid_failed:
                gamble = f"blind {score.bid}"
            else:
                continue
            change = "Passing it up"
            if score.blind or not any(cells(hand.bids_of(self.side))):
                hand = replaying.with_bid(hand, self.side, score.counted)
                change = f"A plain bid of {score.counted}"
            if proof := self._prove_bid(place, hand):
                fact = f"{self.name} failed {gamble} on hand {place}."
                found.append(Finding(self.side, fact, f"{change} {proof.came_to()}", proof))
        yield from sorted(found, key=lambda each: each.proof.weight, reverse=True)

    def _penalties(self) -> Iterator[Finding]:
        bonuses = {each.key for each in self.rules.penalties if each.bonus}
        cleared, count = {}, 0
        for place, _ in told_hands(self.sheet):
            hand = self.match.hands[place - 1]
            kept = [c for c in hand.penalties if c.side != self.side or c.key in bonuses]
            if len(kept) < len(hand.penalties):
                count += len(hand.penalties) - len(kept)
                cleared[place] = hand.model_copy(update={"penalties": tuple(kept)})
        if proof := self._prove(cleared):
            what, them = ("a penalty", "it") if count == 1 else (f"{count} penalties", "them")
            where = f" on {_hands(proof.hands)}" if len(cleared) <= MOST_HANDS_NAMED else ""
            remedy = f"Avoiding {them} {proof.came_to()}"
            yield Finding(self.side, f"{self.name} took {what}{where}.", remedy, proof)

    def _moving_bids(self, places: list[int], more: int) -> list[Proof]:
        """Bidding that much more in the first hand that allows it, in the first two, and so on."""
        moved, tried = {}, []
        for place in places:
            hand = replaying.bidding_more(self.match.hands[place - 1], self.side, more)
            if hand and replaying.could_have_bid(self.match, self.sheet, place, hand):
                moved[place] = hand
                tried.append(self._prove(moved))
            if len(moved) == MOST_HANDS_NAMED:
                break
        return list(filter(None, tried))

    def _prove_bid(self, place: int, hand: Hand) -> Proof | None:
        is_allowed = replaying.could_have_bid(self.match, self.sheet, place, hand)
        return self._prove({place: hand}) if is_allowed else None

    def _prove(self, changed: Mapping[int, Hand]) -> Proof | None:
        """None unless the change would have mattered."""
        if not changed:
            return None
        altered, after = replaying.replay(self.match, self.sheet, changed)
        was, now, side, winner = self.sheet.totals, after.totals, self.side, self.winner
        wins = after.result is not None and after.result.winner == side
        more_hands = len(scored_hands(after)) - len(self.scores)
        if more_hands > 0 or (more_hands < 0 and not wins):
            return None  # the totals would be of other hands
        if any(after.hands[place - 1].state == "after_end" for place in changed):
            return None
        behind, gain = was[winner] - was[side], now[side] - was[side]
        share = (behind - now[winner] + now[side]) / behind if behind > 0 and gain > 0 else 0
        if not (wins or after.result is None or share >= LEAST_SHARE):
            return None
        return Proof(tuple(sorted(changed)), altered, after, gain, share, wins, more_hands < 0)


def _is_set(score: SideScore) -> bool:
    """On a number. A failed special that stands for the whole bid is told apart."""
    return score.bid_failed and any(line.kind == "bid" for line in score.lines)


def _hands(places: tuple[int, ...]) -> str:
    *others, last = map(str, places)
    return f"hands {', '.join(others)} and {last}" if others else f"hand {last}"
