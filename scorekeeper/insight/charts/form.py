"""The chart of bids made, spell by spell, beside the club's."""

from collections.abc import Sequence
from dataclasses import dataclass

from scorekeeper.insight.charts.plot import BOTTOM, HEIGHT, TOP, WIDTH, Label, Point
from scorekeeper.insight.stats.counts import Rate
from scorekeeper.insight.stats.form import Spell

LEFT, RIGHT = 34, WIDTH
_STEP = 10  # per cent
_ROOM = 16  # for a point's figure, over or under it


@dataclass(frozen=True, slots=True)
class Column:
    spell: Spell
    club: Rate
    left: float
    own_at: Point
    club_at: Point
    figure_y: float  # over or under its point, whichever keeps clear of the lines
    tick: Label


@dataclass(frozen=True, slots=True)
class FormChart:
    columns: list[Column]
    column_width: float
    levels: list[Label]
    left: float = LEFT
    width: int = WIDTH
    height: int = HEIGHT


def chart_form(spells: Sequence[Spell], club: Sequence[Rate]) -> FormChart | None:
    """``club`` is the club's share over the nights of each spell. One spell makes no line."""
    if len(spells) < 2:
        return None
    shares = [100 * (rate.value or 0) for rate in (*(spell.made for spell in spells), *club)]
    # A span of at least three steps keeps a wobble from looking like a collapse.
    low = min(int(min(shares) // _STEP) * _STEP, 100 - 3 * _STEP)
    high = max(-int(-max(shares) // _STEP) * _STEP, low + 3 * _STEP)
    width = round((RIGHT - LEFT) / len(spells), 1)

    def down(share: float) -> float:
        foot = BOTTOM - _ROOM / 2
        return round(foot - (foot - TOP - _ROOM / 2) * (share - low) / (high - low), 1)

    columns, dates, own = [], _dates(spells), shares[: len(spells)]
    for place, (spell, theirs) in enumerate(zip(spells, club, strict=True)):
        left = round(LEFT + place * width, 1)
        x = round(left + width / 2, 1)
        y, club_y = down(shares[place]), down(shares[len(spells) + place])
        is_dip = shares[place] <= min(own[max(place - 1, 0) : place + 2]) < max(own)
        is_under = 0 < y - club_y < 2 * _ROOM or (is_dip and not 0 < club_y - y < 2 * _ROOM)
        figure_y = round(y + (_ROOM - 2 if is_under else 2 - _ROOM), 1)
        tick = Label(x, HEIGHT - 6, "" if dates[place] in dates[:place] else dates[place])
        columns.append(Column(spell, theirs, left, (x, y), (x, club_y), figure_y, tick))
    step = _STEP if high - low <= 5 * _STEP else 2 * _STEP
    levels = [Label(LEFT - 4, down(at), f"{at}%", "end") for at in range(high, low - 1, -step)]
    return FormChart(columns, width, levels)


def _dates(spells: Sequence[Spell]) -> list[str]:
    """The night on which each ended: by the day within a year, and otherwise by the month."""
    nights = [spell.last for spell in spells]
    if (nights[-1] - nights[0]).days < 365:
        return [f"{night.day} {night:%b}" for night in nights]
    return [f"{night:%b} ’{night:%y}" for night in nights]
