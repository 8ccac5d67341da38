"""A stage's entrants in order, and what separated each tie."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import groupby
from math import inf

from scorekeeper.pairing.facts import Event, StagePlan, TieBreak
from scorekeeper.pairing.knockout_places import knockout_places
from scorekeeper.pairing.records import Record, records


@dataclass(frozen=True, slots=True)
class Standing:
    entrant: int
    place: int  # shared by those who are level, as 1, 2, 2, 4
    wins: int
    losses: int
    points: int
    against: int
    played: int  # with forfeits, and byes that count as wins
    average: float | None  # points a game, without those
    streak: int
    best_streak: int
    separated_by: TieBreak | None  # None if there was no tie, or it remains


def tie_breaks(stage: StagePlan) -> list[TieBreak]:
    if stage.rank_by:
        return list(stage.rank_by)
    if stage.format == "mixer":
        return ["average", "wins"]
    return ["wins", "head_to_head", "margin", "points"]


def standings(event: Event, stage: int) -> list[Standing]:
    """Best first, and in seed order where level."""
    plan = event.stages[stage]
    found = records(event, stage)
    if plan.format == "knockout":
        places = knockout_places(plan, event.games_of(stage))
        order = sorted(found, key=places.__getitem__)
        return [_standing(each, places[each], found[each], None) for each in order]
    rows: list[Standing] = []
    for level, separated_by in _ranked(list(found), found, tie_breaks(plan)):
        place = len(rows) + 1
        rows += [_standing(each, place, found[each], separated_by) for each in level]
    return rows


def _ranked(
    group: list[int], found: dict[int, Record], measures: list[TieBreak], is_tie: bool = False
) -> Iterator[tuple[list[int], TieBreak | None]]:
    """Groups that stay level, best first. One that is alone comes with what broke its tie."""
    if not measures:
        yield group, None
        return
    measure = measures[0]
    rivals = set(group)
    value = {each: _value(measure, found[each], rivals) for each in group}.__getitem__
    for _, entrants in groupby(sorted(group, key=value, reverse=True), value):
        level = list(entrants)
        if len(level) == 1:
            yield level, measure if is_tie else None
        else:
            again = measure == "head_to_head" and len(level) < len(group)
            yield from _ranked(level, found, measures if again else measures[1:], is_tie=True)


def _value(measure: TieBreak, record: Record, rivals: set[int]) -> Fraction | float:
    match measure:
        case "wins":
            return record.wins
        case "head_to_head":
            return sum(not rivals.isdisjoint(side) for side in record.beat)
        case "margin":
            return record.points - record.against
        case "points":
            return record.points
        case "average":
            return -inf if record.average is None else record.average


def _standing(entrant: int, place: int, record: Record, separated_by: TieBreak | None) -> Standing:
    return Standing(
        entrant=entrant,
        place=place,
        wins=record.wins,
        losses=record.losses,
        points=record.points,
        against=record.against,
        played=record.played,
        average=None if record.average is None else float(record.average),
        streak=record.streak,
        best_streak=record.best_streak,
        separated_by=separated_by,
    )
