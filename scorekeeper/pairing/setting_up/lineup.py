"""Who a list enters, what is wrong with it line by line, and the order in which they are seeded."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random
from statistics import fmean
from typing import Literal

from scorekeeper.pairing.setting_up.pasted import Entry
from scorekeeper.scoring import limits
from scorekeeper.scoring.names import name_key
from scorekeeper.scoring.words import plural

Seeding = Literal["listed", "shuffled", "ratings"]
PICKED = 0  # the line of a player who was picked from the club's


@dataclass(frozen=True, slots=True)
class Lineup:
    size: int  # players in an entrant
    whole: list[Entry]
    singles: list[Entry]  # to be drawn together
    odd: list[Entry]  # the last singles listed, who are too few to make a side
    problems: list[str]

    @property
    def count(self) -> int:
        return len(self.whole) + len(self.singles) // self.size


def line_up(
    entries: Sequence[Entry], picked: Sequence[str], size: int, *, lone_are_teams: bool
) -> Lineup:
    """``size`` is 1 where each person enters alone. A player both picked and typed enters once."""
    typed = {name_key(name) for each in entries for name in each.players or (each.name,)}
    read = [
        replace(each, name="", players=(each.name,))
        if not each.players and (size == 1 or not lone_are_teams)
        else each
        for each in entries
    ]
    read += [Entry(PICKED, "", (name,)) for name in picked if name_key(name) not in typed]
    singles = [each for each in read if len(each.players) == 1 < size and not each.name]
    whole = [each for each in read if each.name or not len(each.players) == 1 < size]
    drawn = len(singles) - len(singles) % size
    problems = [*_too_long(read), *_repeats(read), *_wrong_sizes(whole, size)]
    return Lineup(size, whole, singles[:drawn], singles[drawn:], problems)


def one_by_one(entries: Sequence[Entry]) -> list[Entry]:
    """For changing partners, where those who came together still enter alone."""
    return [Entry(each.line, name) for each in entries for name in each.players or (each.name,)]


def seeded(
    lineup: Lineup, seeding: Seeding, chance: Random, ratings: Mapping[str, int], unrated: int
) -> list[Entry]:
    """Best first, with the singles drawn together. ``ratings`` are by ``name_key``."""
    hat = [each.players[0] for each in lineup.singles]
    chance.shuffle(hat)
    drawn = (hat[at : at + lineup.size] for at in range(0, len(hat), lineup.size))
    entrants = [*lineup.whole, *(Entry(PICKED, "", tuple(names)) for names in drawn)]

    def strength(entry: Entry) -> float:
        return fmean([ratings.get(name_key(name), unrated) for name in entry.players] or [unrated])

    if seeding == "shuffled":
        chance.shuffle(entrants)
    elif seeding == "ratings":
        entrants.sort(key=strength, reverse=True)
    return entrants


def _too_long(entries: list[Entry]) -> Iterator[str]:
    for each in entries:
        if any(len(name) > limits.NAME for name in (each.name, *each.players)):
            yield (
                f"Line {each.line}: a name can be at most {limits.NAME} letters long. "
                "Put each entrant on a line of their own."
            )


def _repeats(entries: list[Entry]) -> Iterator[str]:
    players: dict[str, int] = {}
    teams: dict[str, int] = {}
    for each in entries:
        names = [(players, name) for name in each.players] + [(teams, each.name)] * bool(each.name)
        for seen, name in names:
            if (first := seen.get(name_key(name))) is None:
                seen[name_key(name)] = each.line
                continue
            where = "twice" if first == each.line else f"already on line {first}"
            cure = "If they are two people, add an initial to one."
            if seen is teams:
                cure = "Give one of them another name."
            yield f"Line {each.line}: “{name}” is {where}. {cure}"


def _wrong_sizes(entries: list[Entry], size: int) -> Iterator[str]:
    for each in entries:
        if len(each.players) not in (0, size):
            has = plural(len(each.players), "player")
            yield f"Line {each.line}: “{each.shown}” has {has}, and these rules need {size} a side."
