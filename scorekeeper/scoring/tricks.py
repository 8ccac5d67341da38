"""The tricks that count toward each side's bid. Twin: static/js/scoring/tricks.js."""

from collections.abc import Sequence
from dataclasses import dataclass

from scorekeeper.scoring.bids import SideBid
from scorekeeper.scoring.match import Hand, cells, total
from scorekeeper.scoring.rules import Penalty, Rules


@dataclass(frozen=True, slots=True)
class SideTricks:
    took: int
    by_nils: tuple[int, ...]  # what each nil bidder took
    before_penalties: int
    counted: int
    penalised: bool


def charged(rules: Rules, hand: Hand, side: int) -> list[Penalty]:
    offers = (rules.penalty(charge.key) for charge in hand.penalties if charge.side == side)
    return [penalty for penalty in offers if penalty]


def nils_stand_together(rules: Rules, bid: SideBid) -> bool:
    return rules.nil.partners == "together" and bid.all_nil and len(bid.nils) > 1


def count_tricks(rules: Rules, hand: Hand, bids: Sequence[SideBid]) -> list[SideTricks]:
    sides = range(rules.table.sides)
    penalties = [charged(rules, hand, side) for side in sides]
    took = [total(hand.tricks_of(side)) for side in sides]
    by_nils = [
        tuple(total(cells(hand.tricks_of(side))[partner]) for partner in bids[side].nils)
        for side in sides
    ]
    helps = [rules.nil.tricks == "help" and not nils_stand_together(rules, bid) for bid in bids]
    before = [took[side] - (0 if helps[side] else sum(by_nils[side])) for side in sides]

    kept, gained = list(before), [0 for _ in sides]
    for side in sides:
        for penalty in penalties[side]:
            lost = min(penalty.tricks, kept[side])
            kept[side] -= lost
            if penalty.transfer:
                gained[1 - side] += lost

    def counted(side: int) -> int:
        if any(each.sets for each in penalties[side]):
            return 0
        conceders = {other for other in sides if any(each.concedes for each in penalties[other])}
        special = bids[side].special
        is_by_count = not (special and special.replaces_bid and special.first)
        is_conceded = conceders and side not in conceders and is_by_count
        return max(kept[side] + gained[side], bids[side].promised if is_conceded else 0)

    return [
        SideTricks(
            took[side],
            by_nils[side],
            before[side],
            counted(side),
            any(each.takes_tricks for each in penalties[side]),
        )
        for side in sides
    ]
