"""The names that a sheet gives above its header, in whatever way it lists them."""

import re
from collections.abc import Sequence
from itertools import pairwise

from scorekeeper.files.spreadsheet.details import VERSUS, Details, Label
from scorekeeper.files.spreadsheet.grid import Row, key
from scorekeeper.files.spreadsheet.roster import partners_in, usual_side
from scorekeeper.scoring.rules import Table

_TAGGED = re.compile(r"(?P<tag>[^:=]+?) ?[:=] ?(?P<name>.+)|(?P<named>.+?) ?\((?P<after>[^()]+)\)")


def listed_names(details: Details, table: Table) -> tuple[list[str], list[str]]:
    """The players and the teams."""
    players, teams = details.names(Label.PLAYERS), details.names(Label.TEAMS)
    if details.is_export:
        return players, teams
    if not teams and _are_the_pairs(players, table):
        players, teams = [], players
    if len(teams) > table.sides:
        teams = [name for name in teams if not VERSUS.fullmatch(f" {name} ")]
    if len(teams) == table.players > table.sides:
        starts = range(0, table.players, table.side_size)
        teams = [" & ".join(teams[at : at + table.side_size]) for at in starts]
    return players, _untagged(teams)


def teams_in(titles: Sequence[Row], sides: list[str], table: Table) -> list[str]:
    """From a key such as "Us: Mom & Dad", or a row that has a cell for each pair."""
    if list(places(sides)) != list(range(table.sides)):
        return []
    follows: dict[object, str] = {}
    for row in titles:
        parts = [part.strip() for cell in row.filled for part in re.split("[:=]", cell)]
        parts = list(filter(None, parts))
        if len(parts) == 1 + table.side_size and all(len(partners_in(p)) == 1 for p in parts):
            parts[1:] = [" & ".join(parts[1:])]
        follows |= {_tag(name): team for name, team in pairwise(parts)}
    found = [[follows.get(_tag(side), "") for side in sides]]
    if None not in map(usual_side, sides):
        found += [[each for each in row.filled if _is_a_pair(each, table)] for row in titles]
    return next((teams for teams in found if _are_the_pairs(teams, table)), [])


def places(sides: list[str]) -> Sequence[int]:
    usual = [side for name in sides if (side := usual_side(name)) is not None]
    return usual if sorted(usual) == list(range(len(sides))) else range(len(sides))


def _tag(name: str) -> int | str:
    return key(name) if (side := usual_side(name)) is None else side


def _is_a_pair(name: str, table: Table) -> bool:
    partners = partners_in(name)
    return len(partners) == table.side_size > 1 and not any(map(str.isdigit, partners))


def _are_the_pairs(names: list[str], table: Table) -> bool:
    return len(names) == table.sides and all(_is_a_pair(name, table) for name in names)


def _untagged(teams: list[str]) -> list[str]:
    """ "Us: Mom & Dad" and "Mom & Dad (Us)" also say which side they are."""
    found = filter(None, (_TAGGED.fullmatch(name[:200]) for name in teams))
    by_side = {usual_side(f["tag"] or f["after"]): f["name"] or f["named"] for f in found}
    sides = range(len(teams))
    return [by_side[side] for side in sides] if by_side.keys() == {*sides} else teams
