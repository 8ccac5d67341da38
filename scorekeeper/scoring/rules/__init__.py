"""House rules. Each setting is declared once, here, with its label, help, bounds and default.

The defaults are the Standard preset. A new setting must default to what keeps old scores.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import Field

from scorekeeper.scoring import limits
from scorekeeper.scoring.model import Line, Model, Paragraphs

MOST_TRICKS = 26

Points = Annotated[int, Field(ge=0, le=limits.NUMBER)]
SignedPoints = Annotated[int, Field(ge=-limits.NUMBER, le=limits.NUMBER)]
Count = Annotated[int, Field(ge=1, le=limits.NUMBER)]
Tricks = Annotated[int, Field(ge=0, le=MOST_TRICKS)]
Name = Annotated[Line, Field(min_length=1, max_length=limits.NAME)]
Key = Annotated[Line, Field(min_length=1, max_length=limits.NAME)]


@dataclass(frozen=True, slots=True)
class Editing:
    """How the editor offers a setting. Scoring never reads this."""

    common: tuple[int, ...] = ()  # values that are one tap
    off: str | None = None  # what null is called, or 0 where there is no null
    obvious: bool = False  # the label says it all, so the help is not shown
    # Whether it matters, given the rules and the group, special bid or penalty that holds it.
    applies: Callable[["Rules", Any], object] | None = None


def setting(
    default: Any,
    label: str,
    explanation: str,
    common: tuple[int, ...] = (),
    *,
    off: str | None = None,
    obvious: bool = False,
    applies: Callable[["Rules", Any], object] | None = None,
    **choices: str,
) -> Any:
    """Declare a setting; ``...`` makes it required. ``choices`` labels each value of a Literal."""
    extra: dict[str, Any] | None = {"x-choices": choices} if choices else None
    field = Field(default, title=label, description=explanation, json_schema_extra=extra)
    field.metadata.append(Editing(common, off, obvious, applies))
    return field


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
        applies=_has_partners,
        player="Each player",
        side="Each side",
    )
    minimum: Tricks = setting(
        0, "Lowest bid", "The least that a side may bid, also called board.", (0, 3, 4), off="Any"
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
        applies=_has_blind_numbers,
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
        False, "Always the dealer’s", "The dealer is charged without asking whose it is."
    )

    @property
    def takes_tricks(self) -> bool:
        return self.sets or self.tricks > 0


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
    cents: Points = setting(0, "Stake", "An amount such as 1 or 0.50.")
    per_points: Count = setting(
        10,
        "Points for each stake",
        "Each losing side pays the winner one stake for every so many points behind.",
        (1, 10, 100),
        applies=_has_stakes,
    )
    symbol: Annotated[Line, Field(max_length=8)] = setting(
        "$", "Currency", "The sign that is written with amounts.", obvious=True, applies=_has_stakes
    )


_OFFERS = Field(strict=False, max_length=limits.OFFERS)


class Rules(Model):
    """A table's house rules in full. Build them with ``parse_rules``, which also cross-checks."""

    name: Name = setting("Standard", "Name", "What the table calls these rules.", obvious=True)
    table: Table = setting(Table(), "Table", "Who plays, and with which cards.")
    bidding: Bidding = setting(Bidding(), "Bidding", "Who bids, and how low.")
    contract: Contract = setting(Contract(), "Made and set", "What a bid wins or loses.")
    bags: Bags = setting(Bags(), "Bags", "Tricks taken over the bid.")
    nil: Nil = setting(Nil(), "Nil", "A bid to take no tricks.")
    blind: Blind = setting(Blind(), "Blind bids", "Bids made before looking at the cards.")
    specials: Annotated[tuple[Special, ...], _OFFERS] = setting(
        (), "Special bids", "Named bids with stakes of their own."
    )
    penalties: Annotated[tuple[Penalty, ...], _OFFERS] = setting(
        (Penalty(key="renege", name="Renege", tricks=3),), "Penalties", "What mistakes cost."
    )
    end: End = setting(End(), "Ending", "When the match is over.")
    stakes: Stakes = setting(Stakes(), "Stakes", "What the losers pay.")
    notes: Annotated[Paragraphs, Field(max_length=limits.NOTES)] = setting(
        "", "Notes", "Anything else that the table has agreed, shown on the rule card."
    )

    def special(self, key: str) -> Special | None:
        return next((special for special in self.specials if special.key == key), None)

    def penalty(self, key: str) -> Penalty | None:
        return next((penalty for penalty in self.penalties if penalty.key == key), None)

    @property
    def has_nil(self) -> bool:
        return self.nil.points is not None or self.nil.blind_points is not None

    @property
    def zero_is_nil(self) -> bool:
        return self.nil.points is not None and not self.bidding.zero

    def to_json(self) -> dict[str, Any]:
        return self.model_dump(mode="json")
