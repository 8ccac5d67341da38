"""Who finished where in each match, and the wins, streaks and rivalries that follow."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Literal, NamedTuple, TypeVar

from scorekeeper.insight.stats.counts import Rate
from scorekeeper.scoring import Match, Sheet
from scorekeeper.scoring.rules import Table

# On fewer matches than this, wins are only a count, and nobody is called the best.
ENOUGH_TOGETHER = 3
LATELY = 10  # matches
# The company of a player who is in no partnership.
ALONE, UNNAMED = "alone", "unnamed"

T = TypeVar("T")
Run = Literal["lately", "streak", "longest"]
Team = tuple[int, ...]  # one player's id, or a partnership's in order


class Finish(NamedTuple):
    """How one side did."""

    place: int  # the number of sides that finished ahead
    won: bool
    team: Team  # those of its players who are named
    unnamed: int

    @property
    def verdict(self) -> Literal["Won", "Lost", "Tied"]:
        return "Won" if self.won else "Lost" if self.place else "Tied"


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


def seats_by_team(table: Table, players: Mapping[int, int]) -> dict[Team, Sequence[int]]:
    """Where each player and partnership sat. ``players`` gives the id in each named seat."""
    teams: dict[Team, Sequence[int]] = {(players[seat],): [seat] for seat in sorted(players)}
    for seats in map(table.seats, range(table.sides)):
        if len(seats) > 1 and all(seat in players for seat in seats):
            teams[tuple(sorted(players[seat] for seat in seats))] = seats
    return teams


def team_key(team: Team) -> str:
    return "-".join(map(str, team))


def _finish_of(team: Team, lineup: Lineup) -> Finish | None:
    return next((finish for finish in lineup if team in _teams_in(finish)), None)


def company_of(player: int, lineup: Lineup) -> str:
    """The key of the player's partnership, or else ``UNNAMED`` or ``ALONE``."""
    finish = _finish_of((player,), lineup)
    if finish and is_partnership(finish):
        return team_key(finish.team)
    return UNNAMED if finish and finish.unnamed else ALONE


def finishes_of(team: Team, lineups: Sequence[Lineup], span: range) -> dict[int, Finish]:
    """By each match's place in the history."""
    own = {lineup: _finish_of(team, lineup) for lineup in set(lineups[span.start : span.stop])}
    return {place: finish for place in span if (finish := own[lineups[place]])}


def lately(teams: Iterable[Team], lineups: Sequence[Lineup]) -> dict[Team, list[Finish]]:
    """The last few finishes of each, oldest first. It reads back no further than it must."""
    found: dict[Team, list[Finish]] = {team: [] for team in teams}
    wanting = set(found)
    fruitless: set[Lineup] = set()
    for lineup in reversed(lineups):
        if not wanting:
            break
        if lineup in fruitless:
            continue
        theirs = [(team, own) for own in lineup for team in _teams_in(own) if team in wanting]
        if not theirs:
            fruitless.add(lineup)
        for team, finish in theirs:
            found[team].insert(0, finish)
            if len(found[team]) == LATELY:
                wanting.remove(team)
    return found


def places_in(run: Run, finishes: Mapping[int, Finish]) -> list[int]:
    """The matches that make up a run. Of equal streaks, the longest is the first."""
    if run == "lately":
        return list(finishes)[-LATELY:]
    grouped = groupby(finishes, lambda place: finishes[place].verdict)
    streaks = [(verdict, list(places)) for verdict, places in grouped]
    if run == "streak":
        return streaks[-1][1] if streaks and streaks[-1][0] != "Tied" else []
    return max((places for verdict, places in streaks if verdict == "Won"), key=len, default=[])


def standings(lineups: Sequence[Lineup]) -> dict[Team, Standing]:
    """Every player's and partnership's wins, from matches in the order played."""
    verdicts: dict[Team, list[str]] = defaultdict(list)
    # A club seats the same few line-ups again and again.
    affected = {
        lineup: [(verdicts[team], own.verdict[0]) for own in lineup for team in _teams_in(own)]
        for lineup in dict.fromkeys(lineups)
    }
    for lineup in lineups:
        for theirs, verdict in affected[lineup]:
            theirs.append(verdict)
    return {team: _standing("".join(theirs)) for team, theirs in verdicts.items()}


def _standing(verdicts: str) -> Standing:
    """From the first letter of each verdict, in order."""
    streak = len(verdicts.rstrip("L")) - len(verdicts.rstrip("W"))
    longest = max(map(len, re.findall("W+", verdicts)), default=0)
    return Standing(len(verdicts), verdicts.count("W"), streak, longest)


def head_to_head(team: Team, lineups: Iterable[Lineup]) -> dict[Team, Rivalry]:
    """A player against each other player, or a partnership against each other partnership."""
    found: dict[Team, Rivalry] = defaultdict(Rivalry)
    for lineup, times in Counter(lineups).items():
        if (own := _finish_of(team, lineup)) is None:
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


def standing_out(rates: Mapping[T, Rate], enough: int) -> list[tuple[T, Rate]]:
    """Those with the highest share among all who have enough to go on, if any has a lower one."""
    shares = {each: rate.count / rate.of for each, rate in rates.items() if rate.of >= enough}
    highest = max(shares.values(), default=0)
    best = [(each, rates[each]) for each, share in shares.items() if share == highest]
    return best if len(best) < len(shares) else []
