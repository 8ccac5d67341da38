"""Who owes what after a night played for stakes."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from zlib import crc32

from scorekeeper.scoring import Match, Sheet
from scorekeeper.scoring.names import is_placeholder, name_key


@dataclass(frozen=True, slots=True)
class Staked:
    """A finished match that was played for stakes."""

    number: int  # its place among the night's matches
    currency: str
    players: Sequence[str]
    teams: Sequence[str]  # one for each side, empty where it has no name
    nets: Sequence[int]  # by seat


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
    teams: dict[str, list[str]]  # those that each named player played for
    involved: set[str]  # those who won or paid anything in some match
    keeps_seats_apart: bool  # some are unnamed, so cannot be followed from match to match


def nets_by_seat(match: Match, sheet: Sheet) -> list[int]:
    """What each seat wins or pays. The match's id draws the partner whose cent is the odd one."""
    table = match.rules.table
    by_side = [0] * table.sides
    for payment in sheet.result.payments if sheet.result else ():
        by_side[payment.payer] -= payment.cents
        by_side[payment.payee] += payment.cents
    nets, drawn = [0] * table.players, crc32((match.id or "").encode())
    for side, cents in enumerate(by_side):
        share, odd = divmod(abs(cents), table.side_size)
        for turn, seat in enumerate(table.seats(side), drawn):
            nets[seat] = (share + (turn % table.side_size < odd)) * (-1 if cents < 0 else 1)
    return nets


def settle(matches: Sequence[Staked]) -> list[Settlement]:
    """One settlement for each currency."""
    currencies = sorted({match.currency for match in matches})
    return [_settle([m for m in matches if m.currency == each]) for each in currencies]


def _settle(matches: Sequence[Staked]) -> Settlement:
    nets: Counter[str] = Counter()
    exact: dict[str, Fraction] = defaultdict(Fraction)
    teams: dict[str, list[str]] = defaultdict(list)
    involved: set[str] = set()
    circles: list[set[str]] = []  # of those who played each other; no money leaves one
    for match, purses in zip(matches, _purses(matches), strict=True):
        for seat, purse in enumerate(purses):
            side = seat % len(match.teams)
            partners, team = match.nets[side :: len(match.teams)], match.teams[side]
            nets[purse] += match.nets[seat]
            exact[purse] += Fraction(sum(partners), len(partners))
            if any(partners):
                involved.add(purse)
            if team and purse == match.players[seat] and team not in teams[purse]:
                teams[purse].append(team)
        met = [circle for circle in circles if circle.intersection(purses)]
        circles = [*(circle for circle in circles if circle not in met), set(purses).union(*met)]
    transfers = []
    for circle in circles:
        _even_out(nets, {purse: exact[purse] for purse in sorted(circle)})
        transfers += _transfers({name: cents for name, cents in _ranked(nets) if name in circle})
    apart = any(_unnamed(name, match) in involved for match in matches for name in match.players)
    currency = matches[0].currency
    return Settlement(currency, _ranked(nets), transfers, dict(teams), involved, apart)


def _purses(matches: Sequence[Staked]) -> Iterator[list[str]]:
    """Whose money each seat's is: its player's, else its team's, else its own in that match."""
    people = {name_key(name) for match in matches for name in match.players}
    spellings: dict[str, str] = {}
    for match in matches:
        purses, keys = [], list(map(name_key, match.teams))
        for seat, name in enumerate(match.players):
            side = seat % len(keys)
            team, key = match.teams[side], keys[side]
            is_nameless = all(map(is_placeholder, match.players[side :: len(keys)]))
            if is_nameless and key and keys.count(key) == 1:
                purses.append(
                    spellings.setdefault(key, f"{team} (team)" if key in people else team)
                )
            elif is_placeholder(name) and len(matches) > 1:
                purses.append(_unnamed(name, match))
            else:
                purses.append(name)
        yield purses


def _unnamed(placeholder: str, match: Staked) -> str:
    return f"{placeholder} (match {match.number})"


def _even_out(nets: Counter[str], exact: dict[str, Fraction]) -> None:
    """Odd cents must not pile up: leave everyone within a cent of their exact share."""

    def excess(purse: str) -> Fraction:
        return nets[purse] - exact[purse]

    while any(abs(excess(purse)) >= 1 for purse in exact):
        most, least = max(exact, key=excess), min(exact, key=excess)
        nets[most] -= 1
        nets[least] += 1


def _ranked(nets: Counter[str]) -> list[tuple[str, int]]:
    return sorted(nets.items(), key=lambda net: (-net[1], net[0]))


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
