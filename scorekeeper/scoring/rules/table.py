"""Settings for who plays, how the cards go and what things are called."""

from typing import Annotated, Literal

from pydantic import Field

from scorekeeper.scoring.model import Model
from scorekeeper.scoring.rules import needs
from scorekeeper.scoring.rules.declaring import (
    MOST_TRICKS,
    setting,
)


class Table(Model):
    players: Annotated[int, Field(ge=2, le=6)] = setting(
        4, "Players", "How many people play.", (2, 3, 4, 5, 6), obvious=True, also="people handed"
    )
    sides: Annotated[int, Field(ge=2, le=6)] = setting(
        2,
        "Sides",
        "How many sides keep a score. Sides are equal in size, and partners sit apart.",
        (2, 3, 4, 5, 6),
        obvious=True,
        needs=(needs.FOUR_OR_SIX,),
        also="teams partners pairs solo cutthroat alone",
    )
    tricks: Annotated[int, Field(ge=5, le=MOST_TRICKS)] = setting(
        13,
        "Tricks in a hand",
        "The number of cards that each player is dealt.",
        (10, 13, 17),
        obvious=True,
        rare=True,
        also="cards dealt",
    )
    jokers: Literal["none", "top", "forcing", "deuce", "deuces"] = setting(
        "none",
        "Jokers",
        "How the jokers play. This changes the rule card, never the score.",
        detail="As top trumps, the Big Joker and then the Little beat every spade. Forcing jokers "
        "also draw the opponents’ spades. In joker, joker, deuce, the 2♠ comes after them; with "
        "two deuces, the 2♦ and then the 2♠.",
        scored=False,
        also="big little wild deck jjd jjdd ace high 2 diamonds",
        none="No jokers",
        top="Top trumps",
        forcing="Forcing",
        deuce="Joker, joker, deuce",
        deuces="Joker, joker, deuce, deuce",
    )

    @property
    def side_size(self) -> int:
        return self.players // self.sides

    def seats(self, side: int) -> range:
        return range(side, self.players, self.sides)


class Play(Model):
    spades: Literal["broken", "any_time"] = setting(
        "broken",
        "Spades may be led",
        "Spades are broken once one has been played on another suit.",
        scored=False,
        also="break breaking cut trump lead",
        broken="Once broken",
        any_time="Any time",
    )
    first_lead: Literal["left", "low_club"] = setting(
        "left",
        "Who leads first",
        "Who leads to a hand’s first trick.",
        obvious=True,
        scored=False,
        also="opening 2 of clubs",
        left="The dealer’s left",
        low_club="The lowest club",
    )
    first_deal: Literal["high_card", "first_diamond"] = setting(
        "high_card",
        "Who deals first",
        "Whoever draws the highest card, or is first to be dealt a diamond face up.",
        scored=False,
        also="dealer draw",
        high_card="High card",
        first_diamond="First diamond",
    )


class Words(Model):
    trick: Literal["trick", "book"] = setting(
        "trick",
        "Word for a trick",
        "The word for what a side bids and takes.",
        obvious=True,
        scored=False,
        trick="Trick",
        book="Book",
    )
    bag: Literal["bag", "sandbag"] = setting(
        "bag",
        "Word for a bag",
        "The word for each one that is taken over the bid.",
        obvious=True,
        scored=False,
        bag="Bag",
        sandbag="Sandbag",
    )
    minimum: Literal["minimum", "board"] = setting(
        "minimum",
        "Word for the lowest bid",
        "The word for the least that a side may bid.",
        obvious=True,
        scored=False,
        minimum="Minimum",
        board="Board",
    )
