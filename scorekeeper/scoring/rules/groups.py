"""The settings that rules have one of, group by group."""

from typing import TYPE_CHECKING, Annotated, Literal

from pydantic import Field

from scorekeeper.scoring.model import Line, Model
from scorekeeper.scoring.rules.declaring import (
    MOST_TRICKS,
    Count,
    Points,
    SignedPoints,
    Tricks,
    setting,
)

if TYPE_CHECKING:
    from scorekeeper.scoring.rules.house_rules import Rules


def _has_partners(rules: "Rules", _: object) -> bool:
    return rules.table.side_size > 1


def _has_nil(rules: "Rules", _: object) -> bool:
    return rules.has_nil


def _has_blind_numbers(rules: "Rules", _: object) -> bool:
    return rules.blind.numbers


def _has_bag_limit(rules: "Rules", _: object) -> bool:
    return rules.bags.limit is not None


def _has_stakes(rules: "Rules", _: object) -> bool:
    return rules.stakes.cents > 0


class Table(Model):
    players: Annotated[int, Field(ge=2, le=6)] = setting(
        4, "Players", "How many people play.", (2, 3, 4, 5, 6), obvious=True
    )
    sides: Annotated[int, Field(ge=2, le=6)] = setting(
        2,
        "Sides",
        "How many sides keep a score. Sides are equal in size, and partners sit apart.",
        (2, 3, 4, 5, 6),
        obvious=True,
        applies=lambda _, table: table.players in (4, 6),
    )
    tricks: Annotated[int, Field(ge=5, le=MOST_TRICKS)] = setting(
        13,
        "Tricks in a hand",
        "The number of cards that each player is dealt.",
        (10, 13, 17),
        obvious=True,
    )
    jokers: Literal["none", "top", "forcing", "deuce"] = setting(
        "none",
        "Jokers",
        "How the jokers play. This changes the rule card, never the score.",
        detail="As top trumps, the Big Joker and then the Little beat every spade. Forcing jokers "
        "also draw the opponents’ spades. In joker, joker, deuce, the 2♠ comes after them.",
        scored=False,
        none="No jokers",
        top="Top trumps",
        forcing="Forcing",
        deuce="Joker, joker, deuce",
    )

    @property
    def side_size(self) -> int:
        return self.players // self.sides

    def seats(self, side: int) -> range:
        return range(side, self.players, self.sides)


class Bidding(Model):
    by: Literal["player", "side"] = setting(
        "player",
        "Who bids",
        "Whether the keypad asks each player or each side.",
        scored=False,
        applies=_has_partners,
        player="Each player",
        side="Each side",
    )
    minimum: Tricks = setting(
        0,
        "Lowest bid",
        "The least that a side may bid, also called board.",
        (0, 3, 4),
        off="Any",
        detail="A lower bid gets a warning, and is scored as entered.",
    )
    zero: bool = setting(False, "Plain zero", "A player may bid 0 without it being nil.")
    first_hand: Literal["bid", "bids_itself"] = setting(
        "bid",
        "The first hand",
        "A hand that bids itself has no bids: each side scores the tricks that it takes.",
        bid="Is bid",
        bids_itself="Bids itself",
    )
    first_hand_minimum: Tricks | None = setting(
        None,
        "Tricks needed on the first hand",
        "When the first hand bids itself, a side with fewer tricks loses the match.",
        (3, 4),
        off="Any",
        applies=lambda _, bidding: bidding.first_hand == "bids_itself",
    )


class Contract(Model):
    per_trick: Points = setting(
        10, "Points per trick bid", "What each trick of a made bid earns.", (1, 5, 10), obvious=True
    )
    set: Literal["bid", "shortfall", "none"] = setting(
        "bid",
        "A set costs",
        "What a side loses when it misses its bid.",
        detail="Each trick is charged at the points per trick bid.",
        obvious=True,
        bid="The whole bid",
        shortfall="The tricks short",
        none="Nothing",
    )


class Bags(Model):
    points: SignedPoints = setting(
        1,
        "Points per bag",
        "What each trick over the bid earns. It may be zero or negative.",
        (1, 0, -10),
        obvious=True,
    )
    limit: Count | None = setting(
        10, "Bag limit", "The number of bags that brings the penalty.", (5, 10), off="No limit"
    )
    penalty: Points = setting(
        100,
        "Bag penalty",
        "The points lost each time the limit is reached.",
        (50, 100),
        obvious=True,
        applies=_has_bag_limit,
    )
    carry: bool = setting(
        True,
        "Extra bags carry over",
        "After a penalty, bags beyond the limit stay on the count.",
        detail="Otherwise the count goes back to 0.",
        applies=_has_bag_limit,
    )


class Nil(Model):
    points: Points | None = setting(
        100, "A nil wins or loses", "Nil is a bid to take no tricks.", (50, 100), off="Off"
    )
    blind_points: Points | None = setting(
        200,
        "A blind nil wins or loses",
        "Blind nil is bid before looking at the cards.",
        (100, 200),
        off="Off",
    )
    tricks: Literal["bags", "unpaid_bags", "help", "ignored"] = setting(
        "bags",
        "A failed nil’s tricks",
        "What becomes of the tricks that a nil bidder takes.",
        obvious=True,
        applies=_has_nil,
        bags="Are bags",
        unpaid_bags="Are bags with no points",
        help="Help the partner",
        ignored="Don’t count",
    )
    partners: Literal["separate", "together", "forbidden"] = setting(
        "separate",
        "When partners both bid nil",
        "Whether their nils are scored one by one, all or nothing, or may not be bid.",
        detail="All or nothing brings no bags. Nils that are not allowed get a warning.",
        obvious=True,
        applies=lambda rules, nil: _has_nil(rules, nil) and _has_partners(rules, nil),
        separate="Separate",
        together="All or nothing",
        forbidden="Not allowed",
    )


class Blind(Model):
    behind: Points = setting(
        100,
        "Points behind to bid blind",
        "How far a side must trail to bid blind.",
        (0, 100, 200),
        detail="It counts from the best other side, for a blind nil or a blind number.",
        off="Any time",
        applies=lambda rules, blind: blind.numbers or rules.nil.blind_points is not None,
    )
    numbers: bool = setting(
        False, "Blind numbers", "A side may bid a number before looking at its cards."
    )
    minimum: Tricks = setting(
        6,
        "Lowest blind number",
        "The least that a side may bid blind.",
        (1, 6, 7),
        detail="A lower bid gets a warning.",
        obvious=True,
        applies=_has_blind_numbers,
    )
    bonus: Points = setting(
        0,
        "Blind bonus",
        "A flat amount won or lost on top of a blind number.",
        (0, 50, 100),
        off="None",
        applies=_has_blind_numbers,
    )
    made_per_trick: Points = setting(
        20,
        "Won per blind trick",
        "What each trick of a made blind number earns.",
        (10, 20),
        obvious=True,
        applies=_has_blind_numbers,
    )
    set_per_trick: Points = setting(
        10,
        "Lost per blind trick",
        "What each trick of a missed blind number costs.",
        (10, 20),
        obvious=True,
        applies=_has_blind_numbers,
    )
    overtricks: bool = setting(
        True,
        "Blind extras are bags",
        "Tricks over a blind number count as bags.",
        detail="Otherwise they count for nothing.",
        applies=_has_blind_numbers,
    )


class End(Model):
    target: Count | None = setting(
        500,
        "Play to",
        "The match ends when a total reaches this.",
        (300, 500, 1000),
        obvious=True,
        off="None",
    )
    floor: SignedPoints | None = setting(
        None, "Floor", "A side at or below this total is out.", (-200, -500), off="None"
    )
    hands: Count | None = setting(
        None,
        "Hand limit",
        "The match ends after this many hands.",
        (8, 13),
        obvious=True,
        off="No limit",
    )
    sets: Count | None = setting(
        None, "Sets in all", "A side that is set this often is out.", (2, 3), off="No limit"
    )
    sets_in_a_row: Count | None = setting(
        None,
        "Sets in a row",
        "A side that is set this many hands running is out.",
        (2, 3),
        off="No limit",
    )
    all_tricks: bool = setting(
        False, "Every trick wins", "Taking every trick in a hand wins the match, bid or not."
    )


class Stakes(Model):
    cents: Points = setting(
        0, "Stake", "An amount such as 1 or 0.50.", detail="The losers pay it to the winner."
    )
    per_points: Count = setting(
        10,
        "Points for each stake",
        "Each losing side pays the winner one stake for every so many points behind.",
        (1, 10, 100),
        detail="Only whole steps are paid for.",
        applies=_has_stakes,
    )
    symbol: Annotated[Line, Field(max_length=8)] = setting(
        "$",
        "Currency",
        "The sign that is written with amounts.",
        obvious=True,
        applies=_has_stakes,
        scored=False,
    )
