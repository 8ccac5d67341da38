"""Chances under one set of rules, from a club's hands or the general model's."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import groupby, islice
from threading import Lock

from scorekeeper.insight.chances.deals import Deal, DealMaker
from scorekeeper.insight.chances.general import general_hands
from scorekeeper.insight.chances.positions import Position
from scorekeeper.scoring import Hand, Rules

CERTAIN = 10_000
Shares = tuple[int, ...]  # each side's chance. They add up to CERTAIN

ENOUGH_HANDS, MOST_HANDS = 150, 400
PLAY_OUTS = 2400
# Later hands get fewer, which bounds the longest match. Each count divides among 2 to 6 sides.
_FEWER = ((100, 120), (30, 600))
_MOST_TRIED = 2 * MOST_HANDS
_TABLES_AT_ONCE = 12_000
_MOST_KEPT = 2500
# One batch at a time in a process, which leaves a core and short waits for those who are saving.
_playing = Lock()


def play_outs_after(hands: int) -> int:
    return next((count for after, count in _FEWER if hands > after), PLAY_OUTS)


class Estimator:
    """``learned_from`` is how many of the club's hands it draws on: 0 for the general model."""

    def __init__(
        self, rules: Rules, hands: Sequence[Hand], deals: Sequence[Deal], learned_from: int
    ) -> None:
        from scorekeeper.insight.chances.play_out import Pool  # NumPy is slow to import

        self.rules, self.learned_from = rules, learned_from
        self._first = self._later = Pool(deals)
        if rules.bidding.first_hand == "bids_itself" or rules.bidding.first_hand_minimum:
            maker = DealMaker(rules)
            self._first = Pool([maker.deal(hand, is_first=True) for hand in hands[:ENOUGH_HANDS]])
        self._known: dict[Position, Shares] = {}

    def at(self, positions: Sequence[Position]) -> list[Shares]:
        """Each depends on its position alone, not on what else is asked or was before."""
        from scorekeeper.insight.chances.play_out import play_out

        if len(self._known) > _MOST_KEPT:
            self._known = {}
        known = self._known
        kinds = groupby(positions, lambda each: (each.hands == 0, play_outs_after(each.hands)))
        for (is_start, times), alike in kinds:
            pools = self._first if is_start else self._later, self._later
            unknown = (each for each in alike if each not in known)
            while asked := list(islice(unknown, _TABLES_AT_ONCE // times)):
                with _playing:
                    # Another screen at the same table may have just asked the same.
                    if batch := [each for each in asked if each not in known]:
                        wins = play_out(self.rules, *pools, batch, times)
                        known.update(zip(batch, map(_shares, batch, wins), strict=True))
        return [known[each] for each in positions]


def learn(rules: Rules, earlier: Iterable[Hand]) -> Estimator:
    """From the first of ``earlier`` that could be played under these rules, if there are enough."""
    maker, hands, deals = DealMaker(rules), [], []
    for played in islice(earlier, _MOST_TRIED):
        # An adjustment puts one thing right, and says nothing of the next hand.
        hand = played.model_copy(update={"adjustments": ()}) if played.adjustments else played
        if maker.fits(hand) and not (deal := maker.deal(hand)).bends_rules:
            hands.append(hand)
            deals.append(deal)
            if len(hands) == MOST_HANDS:
                break
    if len(hands) < ENOUGH_HANDS:
        return general_estimator(rules)
    return Estimator(rules, hands, deals, len(hands))


@lru_cache(maxsize=32)
def general_estimator(rules: Rules) -> Estimator:
    maker, hands = DealMaker(rules), general_hands(rules, MOST_HANDS)
    return Estimator(rules, hands, [maker.deal(hand) for hand in hands], 0)


def _shares(position: Position, wins: Sequence[int]) -> Shares:
    """A side that is still in always keeps a little, so that nothing is certain before the end."""
    wins = _evened(position, wins)
    kept = [int(not is_out) for is_out in position.out]
    spare, every = CERTAIN - sum(kept), sum(wins)
    shares = [least + spare * won // every for least, won in zip(kept, wins, strict=True)]
    by_remainder = sorted(range(len(wins)), key=lambda side: -(spare * wins[side] % every))
    for side in by_remainder[: CERTAIN - sum(shares)]:
        shares[side] += 1
    return tuple(shares)


def _evened(position: Position, wins: Sequence[int]) -> list[int]:
    """Sides that stand alike differ only by the luck of the draw, so they share what they won."""
    stands = list(zip(*position.by_side().values(), strict=True))
    return [
        sum(won for other, won in zip(stands, wins, strict=True) if other == own)
        // stands.count(own)
        for own in stands
    ]
