"""Clubs of programs that are dealt real cards, bid on them and play them trick by trick.

They share nothing with the general model of the chances, so they can be used to check it.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from scorekeeper.scoring import Match, Rules, Sheet, parse_match, score
from scorekeeper.scoring.check import bids_itself
from scorekeeper.scoring.fold import score_after
from scorekeeper.scoring.model import Json
from scorekeeper.scoring.parse import parse_hand

SPADES, ACE = 3, 12
LONGEST = 60
Card = tuple[int, int]  # its suit and rank


@dataclass(frozen=True)
class Style:
    lean: float = 0  # tricks added to each bid
    error: float = 0.3  # in counting a hand's tricks
    slips: float = 0.05  # the share of cards that are played at random
    nil_below: float = 0.9  # tricks counted
    blind: float = 0  # the chance of a blind bid, when well behind


def play_match(chance: Random, rules: Rules, seats: Sequence[Style]) -> Match:
    match = parse_match({"rules": rules.to_json()})
    sheet = score(match)
    while sheet.result is None and len(match.hands) < LONGEST:
        hand = parse_hand(_hand(chance, match, sheet, seats), rules, len(match.hands) + 1)
        earlier, match = match, match.model_copy(update={"hands": (*match.hands, hand)})
        sheet = score_after(match, earlier, sheet)
    return match if sheet.result else match.model_copy(update={"ended": "called"})


def _hand(chance: Random, match: Match, sheet: Sheet, seats: Sequence[Style]) -> Json:
    rules, table = match.rules, match.rules.table
    deck = [(suit, rank) for rank in reversed(range(ACE + 1)) for suit in range(4)]
    deck = chance.sample(deck[: table.players * table.tricks], table.players * table.tricks)
    held = [deck[seat :: table.players] for seat in range(table.players)]
    raw = [_count(cards) for cards in held]
    # The count is tuned for four players, so other tables scale it.
    scale = 1 if table.players == 4 else 0.92 * table.tricks / sum(raw)
    bids: list[int | str] = []
    for seat, style in enumerate(seats):
        counted = raw[seat] * scale + chance.gauss(0, style.error)
        partners = bids[seat % table.sides :: table.sides]
        may_nil = all(isinstance(bid, int) for bid in partners)
        behind = max(sheet.totals) - sheet.totals[seat % table.sides]
        if may_nil and rules.nil.blind_points and behind >= 150 and chance.random() < style.blind:
            bids.append("blind_nil")
        elif may_nil and rules.nil.points and counted < style.nil_below:
            bids.append("nil")
        else:
            bids.append(min(table.tricks, max(1, round(counted + style.lean))))
    took = _play(chance, held, bids, seats, table.sides, len(match.hands) % table.players)
    hand: Json = {"tricks": [took[side :: table.sides] for side in range(table.sides)]}
    if not bids_itself(match, len(match.hands)):
        hand["bids"] = [_entry(rules, bids[side :: table.sides]) for side in range(table.sides)]
    return hand


def _entry(rules: Rules, bids: list[int | str]) -> object:
    if rules.bidding.by == "player":
        return bids
    return min(rules.table.tricks, max(rules.bidding.minimum, sum(map(int, bids))))


def _count(cards: Sequence[Card]) -> float:
    lengths = [sum(suit == each for each, _ in cards) for suit in range(4)]
    tricks = max(0, lengths[SPADES] - 3) * 0.9
    for suit, rank in cards:
        if suit == SPADES:
            tricks += (1, 0.9, 0.6, 0.3)[ACE - rank] if ACE - rank < min(4, lengths[suit]) else 0
        elif ACE - rank < 3 and lengths[suit] < 7:
            tricks += (0.95, 0.65, 0.25)[ACE - rank]
    short = sum(max(0, 3 - length) for length in lengths[:SPADES])
    return tricks + 0.4 * min(short, lengths[SPADES])


def _play(
    chance: Random,
    held: list[list[Card]],
    bids: Sequence[int | str],
    seats: Sequence[Style],
    sides: int,
    leader: int,
) -> list[int]:
    took = [0] * len(held)
    needs = [sum(bid for bid in bids[side::sides] if isinstance(bid, int)) for side in range(sides)]
    while held[leader]:
        best: Card | None = None
        led, winner = None, leader
        for seat in (*range(leader, len(held)), *range(leader)):
            legal = [card for card in held[seat] if card[0] == led] or held[seat]
            side = seat % sides
            is_partners = winner % sides == side and isinstance(bids[winner], int)
            covers = any(isinstance(bid, str) for bid in bids[side::sides])
            wants = isinstance(bids[seat], int) and (covers or sum(took[side::sides]) < needs[side])
            if chance.random() < seats[seat].slips:
                card = chance.choice(legal)
            else:
                card = _choose(legal, best, wants, is_partners)
            held[seat].remove(card)
            led = card[0] if led is None else led
            if best is None or _beats(card, best):
                best, winner = card, seat
        took[winner] += 1
        leader = winner
    return took


def _beats(card: Card, best: Card) -> bool:
    return card[1] > best[1] if card[0] == best[0] else card[0] == SPADES


def _power(card: Card) -> tuple[bool, int]:
    return card[0] == SPADES, card[1]


def _choose(legal: Sequence[Card], best: Card | None, wants: bool, is_partners: bool) -> Card:
    lowest = min(legal, key=_power)
    if best is None:
        highest = max(legal, key=lambda card: card[1])
        return highest if wants and highest[1] >= ACE - 1 else lowest
    winning = [card for card in legal if _beats(card, best)]
    if not wants:
        return max((card for card in legal if card not in winning), key=_power, default=lowest)
    if not winning or (is_partners and _power(best) >= (False, ACE - 1)):
        return lowest
    return (min if winning[0][0] == SPADES else max)(winning, key=_power)
