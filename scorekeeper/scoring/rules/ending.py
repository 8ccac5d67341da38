"""Settings for when a match ends, and what the losers pay."""

from typing import Annotated

from pydantic import Field

from scorekeeper.scoring.model import Line, Model
from scorekeeper.scoring.rules import needs
from scorekeeper.scoring.rules.declaring import (
    Count,
    Points,
    SignedPoints,
    setting,
)


class End(Model):
    target: Count | None = setting(
        500,
        "Play to",
        "The match ends when a total reaches this.",
        (300, 350, 500),
        obvious=True,
        off="None",
        also="game target winning score points goal",
    )
    lead: Count | None = setting(
        None,
        "Winning lead",
        "The match ends when one side leads every other by this much.",
        (200, 500),
        off="None",
        rare=True,
        also="mercy margin ahead blowout skunk",
    )
    minutes: Count | None = setting(
        None,
        "Minutes on the clock",
        "When time is up, the hand in play is the last.",
        (30, 40, 60),
        off="No clock",
        detail="The clock starts with the first bid. A tie plays on.",
        scored=False,
        also="time limit timer timed hour",
    )
    floor: SignedPoints | None = setting(
        None,
        "Floor",
        "A side at or below this total is out.",
        (-200, -500),
        off="None",
        rare=True,
        also="minus negative below hole out mercy",
    )
    hands: Count | None = setting(
        None,
        "Hand limit",
        "The match ends after this many hands.",
        (8, 13),
        obvious=True,
        off="No limit",
        also="rounds deals",
    )
    sets: Count | None = setting(
        None,
        "Sets in all",
        "A side that is set this often is out.",
        (2, 3),
        off="No limit",
        also="out strikes",
    )
    sets_in_a_row: Count | None = setting(
        None,
        "Sets in a row",
        "A side that is set this many hands running is out.",
        (2, 3),
        off="No limit",
        rare=True,
        also="out back to back consecutive straight running",
    )
    all_tricks: bool = setting(
        False,
        "Every trick wins",
        "Taking every trick in a hand wins the match, bid or not.",
        rare=True,
        also="boston all 13",
    )


class Stakes(Model):
    cents: Points = setting(
        0,
        "Stake",
        "An amount such as 1 or 0.50.",
        detail="The losers pay it to the winner.",
        also="money bet wager pay dollars cents",
    )
    per_points: Count = setting(
        10,
        "Points for each stake",
        "Each losing side pays the winner one stake for every so many points behind.",
        (1, 10, 100),
        detail="Only whole steps are paid for.",
        needs=(needs.STAKES,),
    )
    symbol: Annotated[Line, Field(max_length=8)] = setting(
        "$",
        "Currency",
        "The sign that is written with amounts.",
        obvious=True,
        scored=False,
        needs=(needs.STAKES,),
        also="dollars euros pounds",
    )
