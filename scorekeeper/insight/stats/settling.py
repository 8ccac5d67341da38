"""Who owes what after a night played for stakes."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from scorekeeper.scoring import Match, Sheet


@dataclass(frozen=True, slots=True)
class Transfer:
    payer: str
    payee: str
    cents: int


@dataclass(frozen=True, slots=True)
class Settlement:
    currency: str
    nets: list[tuple[str, int]]  # the biggest winner first
    transfers: list[Transfer]


def nets_by_seat(match: Match, sheet: Sheet) -> list[int]:
    """What each seat wins or pays. A side's odd cents fall to its first seats."""
    table = match.rules.table
    by_side = [0] * table.sides
    for payment in sheet.result.payments if sheet.result else ():
        by_side[payment.payer] -= payment.cents
        by_side[payment.payee] += payment.cents
    nets = [0] * table.players
    for side, cents in enumerate(by_side):
        share, odd = divmod(abs(cents), table.side_size)
        for partner, seat in enumerate(table.seats(side)):
            nets[seat] = (share + (partner < odd)) * (-1 if cents < 0 else 1)
    return nets


def settle(matches: Iterable[tuple[str, Sequence[str], Sequence[int]]]) -> list[Settlement]:
    """From each match's currency, names and nets: one settlement for each currency."""
    purses: dict[str, Counter[str]] = defaultdict(Counter)
    for currency, names, nets in matches:
        purses[currency].update(dict(zip(names, nets, strict=True)))
    settlements = []
    for currency, purse in sorted(purses.items()):
        ranked = sorted(purse.items(), key=lambda net: (-net[1], net[0]))
        settlements.append(Settlement(currency, ranked, _transfers(dict(ranked))))
    return settlements


def _transfers(nets: dict[str, int]) -> list[Transfer]:
    """Each transfer squares at least one person, and two where a debt equals a claim."""
    transfers = []
    while payers := [name for name, cents in nets.items() if cents < 0]:
        payees = [name for name, cents in nets.items() if cents > 0]
        payer, payee = max(
            ((payer, payee) for payer in payers for payee in payees),
            key=lambda pair: (nets[pair[0]] == -nets[pair[1]], nets[pair[1]] - nets[pair[0]]),
        )
        cents = min(-nets[payer], nets[payee])
        nets[payer] += cents
        nets[payee] -= cents
        transfers.append(Transfer(payer, payee, cents))
    return transfers
