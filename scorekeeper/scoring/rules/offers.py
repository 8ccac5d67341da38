"""The settings of each special bid and each penalty that rules offer."""

from typing import Annotated

from pydantic import Field

from scorekeeper.scoring.model import Model
from scorekeeper.scoring.rules.declaring import MOST_TRICKS, Key, Name, Points, Tricks, setting


class Special(Model):
    key: Key = setting(..., "Key", "What hands call this bid in a match file.")
    name: Name = setting(..., "Name", "What the table calls this bid.", obvious=True)
    tricks: Annotated[int, Field(ge=1, le=MOST_TRICKS)] = setting(
        ..., "Tricks to take", "How many tricks the side must take.", obvious=True
    )
    win: Points = setting(0, "Points if made", "Points gained when it is made.", obvious=True)
    lose: Points = setting(0, "Points lost if failed", "Points lost when it fails.", obvious=True)
    first: bool = setting(
        False, "The first tricks", "They must be the hand’s first tricks, so the keypad asks."
    )
    decides: bool = setting(
        False, "Decides the match", "Made, the side wins the match. Failed, it is out."
    )
    replaces_bid: bool = setting(
        True, "Is the whole bid", "Otherwise it is a side bet on top of an ordinary bid."
    )
    overtricks: bool = setting(
        False,
        "Extras are bags",
        "Tricks beyond it count as bags.",
        applies=lambda _, special: special.replaces_bid,
    )
    automatic: bool = setting(
        False,
        "Needs no announcing",
        "A plain bid of exactly that many tricks is this special.",
        applies=lambda _, special: special.replaces_bid and not special.first,
    )


class Penalty(Model):
    key: Key = setting(..., "Key", "What hands call this penalty in a match file.")
    name: Name = setting(..., "Name", "What the table calls this penalty.", obvious=True)
    points: Points = setting(0, "Points lost", "Taken off the side’s total at once.")
    tricks: Tricks = setting(
        0,
        "Tricks lost",
        "Taken off the side’s count for the hand.",
        detail="The count stops at 0.",
        applies=lambda _, penalty: penalty.transfer or not penalty.sets,
    )
    transfer: bool = setting(
        False,
        "The other side gets them",
        "The lost tricks change hands. Needs two sides.",
        applies=lambda _, penalty: penalty.tricks,
    )
    sets: bool = setting(False, "Sets the side", "The side counts no tricks at all in that hand.")
    dealer: bool = setting(
        False,
        "Always the dealer’s",
        "The dealer is charged without asking whose it is.",
        scored=False,
    )

    @property
    def takes_tricks(self) -> bool:
        return self.sets or self.tricks > 0
