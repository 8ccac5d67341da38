"""Who finished where in each match, and the wins, streaks and rivalries that follow."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from scorekeeper.insight.stats.counts import Rate
from scorekeeper.scoring import Match, Sheet

# A partner needs this many matches to be called the best, once anyone has that many.
ENOUGH_TOGETHER = 3

Team = tuple[int, ...]  # one player's id, or a partnership's in order


class Finish(NamedTuple):
    """How one side did."""

    place: int  # the number of sides that finished ahead
    won: bool
    team: Team  # those of its players who are named
    unnamed: int


Lineup = tuple[Finish, ...]


@dataclass(slots=True)
class Standing:
    matches: int = 0
    wins: int = 0
    streak: int = 0  # the current run of wins, or of losses if negative
    longest_streak: int = 0

    @property
    def won(self) -> Rate:
        return Rate(self.wins, self.matches)


@dataclass(slots=True)
class Rivalry:
    matches: int = 0
    ahead: int = 0
    behind: int = 0


def line_up(match: Match, sheet: Sheet, players: Mapping[int, int]) -> Lineup:
    """``players`` gives the id in each named seat."""
    table, winner = match.rules.table, sheet.result and sheet.result.winner
    merit = [
        (side == winner, side not in sheet.out, total) for side, total in enumerate(sheet.totals)
    ]
    finishes = []
    for side, own in enumerate(merit):
        team = tuple(sorted(players[seat] for seat in table.seats(side) if seat in players))
        ahead = sum(other > own for other in merit)
        finishes.append(Finish(ahead, side == winner, team, table.side_size - len(team)))
    return tuple(finishes)


def is_partnership(finish: Finish) -> bool:
    return len(finish.team) > 1 and not finish.unnamed


def _teams_in(finish: Finish) -> list[Team]:
    players: list[Team] = [(player,) for player in finish.team]
    return [*players, finish.team] if is_partnership(finish) else players


def standings(lineups: Iterable[Lineup]) -> dict[Team, Standing]:
    """Every player's and partnership's wins, from matches in the order played."""
    found: dict[Team, Standing] = defaultdict(Standing)
    # A club seats the same few line-ups again and again.
    affected: dict[Lineup, list[tuple[Finish, Standing]]] = {}
    for lineup in lineups:
        if (concerned := affected.get(lineup)) is None:
            concerned = [(finish, found[team]) for finish in lineup for team in _teams_in(finish)]
            affected[lineup] = concerned
        for finish, standing in concerned:
            standing.matches += 1
            if finish.won:
                standing.wins += 1
                standing.streak = max(standing.streak, 0) + 1
                standing.longest_streak = max(standing.longest_streak, standing.streak)
            else:
                standing.streak = min(standing.streak, 0) - 1 if finish.place else 0
    return dict(found)


def head_to_head(team: Team, lineups: Iterable[Lineup]) -> dict[Team, Rivalry]:
    """A player against each other player, or a partnership against each other partnership."""
    found: dict[Team, Rivalry] = defaultdict(Rivalry)
    for lineup, times in Counter(lineups).items():
        own = next((finish for finish in lineup if team in _teams_in(finish)), None)
        if own is None:
            continue
        for other in (finish for finish in lineup if finish is not own):
            for rival in (each for each in _teams_in(other) if (len(each) > 1) == (len(team) > 1)):
                found[rival].matches += times
                found[rival].ahead += times * (own.place < other.place)
                found[rival].behind += times * (own.place > other.place)
    return dict(found)


def best_partnership(choices: Sequence[tuple[Team, Standing]]) -> Team | None:
    proven = [choice for choice in choices if choice[1].matches >= ENOUGH_TOGETHER]
    winners = [choice for choice in proven if choice[1].wins] or [c for c in choices if c[1].wins]
    best = max(winners, key=lambda c: (c[1].wins / c[1].matches, c[1].matches), default=None)
    return best[0] if best else None
