"""How a share of bids made has moved over time."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, tzinfo
from typing import Literal

from scorekeeper.insight.stats.counts import ENOUGH_TO_JUDGE, ENOUGH_TO_SHOW, Rate
from scorekeeper.insight.stats.nights import night_of

MOST_SPELLS = 5  # each must be wide enough to tap on a small phone
# A difference of fewer standard errors than this is put down to the cards.
CLEAR_FROM = 2

Trend = Literal["few", "steady", "better", "worse"]
Played = tuple[datetime, int, int]  # a match's time, its bids made and its bids


@dataclass(frozen=True, slots=True)
class Spell:
    """A run of whole nights."""

    first: date
    last: date
    made: Rate


def spells(played: Sequence[Played], zone: tzinfo) -> list[Spell]:
    """Matches, oldest first, cut into spells of about as many bids. No night is divided."""
    bidding = [each for each in played if each[2]]
    left = sum(bids for _, _, bids in bidding)
    found: list[Spell] = []
    first = made = tried = 0
    share = max(ENOUGH_TO_SHOW, left // MOST_SPELLS)
    for place, (moment, bids_made, bids) in enumerate(bidding):
        made, tried, left = made + bids_made, tried + bids, left - bids
        if left and (tried < share or left < ENOUGH_TO_SHOW or len(found) == MOST_SPELLS - 1):
            continue
        night = night_of(moment, zone)
        if not left or night_of(bidding[place + 1][0], zone) > night:
            found.append(Spell(night_of(bidding[first][0], zone), night, Rate(made, tried)))
            first, made, tried = place + 1, 0, 0
            share = max(ENOUGH_TO_SHOW, left // max(1, MOST_SPELLS - len(found)))
    return found


def trend(found: Sequence[Spell]) -> Trend:
    """The later half of the spells against the earlier, by a two-proportion z-test."""
    half = len(found) // 2
    earlier = sum((spell.made for spell in found[:half]), Rate())
    later = sum((spell.made for spell in found[half:]), Rate())
    if min(earlier.of, later.of) < ENOUGH_TO_JUDGE:
        return "few"
    change = later.count / later.of - earlier.count / earlier.of
    share = (earlier.count + later.count) / (earlier.of + later.of)
    error = math.sqrt(share * (1 - share) * (1 / earlier.of + 1 / later.of))
    if abs(change) <= CLEAR_FROM * error:
        return "steady"
    return "better" if change > 0 else "worse"
