"""The settings of each special bid and each penalty that rules offer."""

from typing import Annotated

from pydantic import Field

from scorekeeper.scoring.model import Model
from scorekeeper.scoring.rules import needs
from scorekeeper.scoring.rules.declaring import (
    MOST_TRICKS,
    Count,
    Key,
    Name,
    Points,
    Tricks,
    setting,
)


class Special(Model):
    key: Key = setting(..., "Key", "What hands call this bid in a match file.")
    name: Name = setting(..., "Name", "What the table calls this bid.", obvious=True)
    tricks: Annotated[int, Field(ge=1, le=MOST_TRICKS)] = setting(
        ..., "Tricks to take", "How many tricks the side must take.", obvious=True
    )
    win: Points = setting(0, "Points if made", "Points gained when it is made.", obvious=True)
    lose: Points = setting(0, "Points lost if failed", "Points lost when it fails.", obvious=True)
    first: bool = setting(
        False,
        "The first tricks",
        "They must be the hand’s first tricks, so the keypad asks.",
        rare=True,
        also="row straight",
    )
    decides: bool = setting(
        False,
        "Decides the match",
        "Made, the side wins the match. Failed, it is out.",
        rare=True,
        also="wins game outright",
    )
    only_wins: bool = setting(
        False,
        "Failing is not fatal",
        "Made, it wins the match. Failed, it only loses its points.",
        rare=True,
        needs=(needs.DECIDES,),
    )
    exact: bool = setting(
        False,
        "Exactly that many",
        "Taking more fails too.",
        detail="It goes by the count before penalties.",
        rare=True,
        needs=(needs.ANY_TRICKS,),
        also="exact nose",
    )
    replaces_bid: bool = setting(
        True,
        "Is the whole bid",
        "Otherwise it is a side bet on top of an ordinary bid.",
        rare=True,
        also="side bet",
    )
    overtricks: bool = setting(
        False, "Extras are bags", "Tricks beyond it count as bags.", needs=(needs.WHOLE_BID,)
    )
    automatic: bool = setting(
        False,
        "Needs no announcing",
        "A plain bid of exactly that many tricks is this special.",
        needs=(needs.WHOLE_BID, needs.ANY_TRICKS),
        also="automatic",
    )


class Penalty(Model):
    key: Key = setting(..., "Key", "What hands call this penalty in a match file.")
    name: Name = setting(..., "Name", "What the table calls it.", obvious=True)
    points: Points = setting(
        0,
        "Points",
        "Taken off the side’s total at once, or added if it is a bonus.",
        obvious=True,
        also="fine",
        called=lambda _, penalty: "Points gained" if penalty.bonus else "Points lost",
    )
    bonus: bool = setting(
        False,
        "Is a bonus",
        "Its points are gained, as for taking the last trick with an ace.",
        also="reward",
    )
    tricks: Tricks = setting(
        0,
        "Tricks lost",
        "Taken off the side’s count for the hand.",
        detail="The count stops at 0.",
        needs=(needs.no_bonus("tricks"), needs.NOT_SET),
    )
    transfer: bool = setting(
        False,
        "The other side gets them",
        "The lost tricks change hands. Needs two sides.",
        needs=(needs.TRICKS_LOST, needs.TWO_SIDES),
        also="handed over transfer give",
    )
    sets: bool = setting(
        False,
        "Sets the side",
        "The side counts no tricks at all in that hand.",
        needs=(needs.no_bonus("sets"),),
    )
    concedes: bool = setting(
        False,
        "The others make their bid",
        "Each other side counts at least what it bid.",
        detail="Not a side that is itself set by a penalty, or has conceded too.",
        rare=True,
        needs=(needs.no_bonus("concedes"),),
        also="concede opponents",
    )
    forfeits: Count | None = setting(
        None,
        "Times that forfeit",
        "A side that is charged it this many times in a match is out.",
        (1, 2),
        off="Never",
        needs=(needs.no_bonus("forfeits"),),
        also="second twice disqualified",
    )
    dealer: bool = setting(
        False,
        "Always the dealer’s",
        "The dealer is charged without asking whose it is.",
        scored=False,
        rare=True,
        needs=(needs.no_bonus("dealer"),),
    )

    @property
    def takes_tricks(self) -> bool:
        return self.sets or self.tricks > 0
