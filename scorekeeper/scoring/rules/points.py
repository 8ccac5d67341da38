"""Settings for what bids, bags, nils and blinds win and lose."""

from typing import Literal

from scorekeeper.scoring.model import Model
from scorekeeper.scoring.rules import needs
from scorekeeper.scoring.rules.declaring import (
    Count,
    Points,
    SignedPoints,
    Tricks,
    setting,
)

_TOO_MANY = "It goes by the count before penalties, and leaves out blinds and specials."


class Contract(Model):
    per_trick: Points = setting(
        10,
        "Points per trick bid",
        "What each trick of a made bid earns.",
        (1, 5, 10),
        obvious=True,
        rare=True,
        also="score worth",
    )
    set: Literal["bid", "shortfall", "flat", "none"] = setting(
        "bid",
        "A set costs",
        "What a side loses when it misses its bid.",
        detail="Each trick is charged at the points per trick bid.",
        obvious=True,
        also="miss fail short bump",
        bid="The whole bid",
        shortfall="The tricks short",
        flat="A flat amount",
        none="Nothing",
    )
    flat: Points = setting(
        100,
        "Flat cost of a set",
        "What a set on a number costs, whatever the bid.",
        (50, 100),
        obvious=True,
        needs=(needs.FLAT_SET,),
    )
    over: Count | None = setting(
        None,
        "Too many over is a set",
        "Taking this many tricks over a number, or more, is a set.",
        (3, 4),
        off="Never",
        detail=_TOO_MANY,
        also="overbid",
    )
    double: bool = setting(
        False,
        "Double the bid is a set",
        "Taking twice a number, or more, is a set.",
        detail=_TOO_MANY,
        obvious=True,
        rare=True,
        also="twice over",
    )


class Bags(Model):
    points: SignedPoints = setting(
        1,
        "Points per bag",
        "What each trick over the bid earns. It may be zero or negative.",
        (1, 0, -10),
        obvious=True,
        also="extra",
    )
    limit: Count | None = setting(
        10,
        "Bag limit",
        "The number of bags that brings the penalty.",
        (5, 10),
        off="No limit",
        also="bag out",
    )
    penalty: Points = setting(
        100,
        "Bag penalty",
        "The points lost each time the limit is reached.",
        (50, 100),
        obvious=True,
        needs=(needs.BAG_LIMIT,),
        also="cost",
    )
    carry: bool = setting(
        True,
        "Extra bags carry over",
        "After a penalty, bags beyond the limit stay on the count.",
        detail="Otherwise the count goes back to 0.",
        rare=True,
        needs=(needs.BAG_LIMIT,),
        also="reset roll",
    )
    to_others: bool = setting(
        False,
        "The others get the penalty",
        "Each other side gains the bag penalty, and this side does not lose it.",
        rare=True,
        needs=(needs.BAG_LIMIT,),
        also="opponents gain",
    )


class Nil(Model):
    points: Points | None = setting(
        100,
        "A nil wins or loses",
        "Nil is a bid to take no tricks.",
        (50, 100),
        off="Off",
        also="worth",
    )
    blind_points: Points | None = setting(
        200,
        "A blind nil wins or loses",
        "Blind nil is bid before looking at the cards.",
        (100, 200),
        off="Off",
        also="double nil",
    )
    tricks: Literal["bags", "unpaid_bags", "help", "ignored"] = setting(
        "bags",
        "A failed nil’s tricks",
        "What becomes of the tricks that a nil bidder takes.",
        obvious=True,
        needs=(needs.NIL,),
        also="busted broken cover",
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
        rare=True,
        needs=(needs.NIL, needs.PARTNERS),
        also="double nil together",
        separate="Separate",
        together="All or nothing",
        forbidden="Not allowed",
    )
    both_win: Points | None = setting(
        None,
        "Nils together win",
        "What partners’ nils win between them, when all are made.",
        (200, 400),
        off="Their sum",
        rare=True,
        needs=(needs.NIL, needs.PARTNERS, needs.NILS_TOGETHER),
        also="double nil both",
    )
    both_lose: Points | None = setting(
        None,
        "Nils together lose",
        "What partners’ nils lose between them, when any fails.",
        (0, 200, 400),
        off="Their sum",
        rare=True,
        needs=(needs.NIL, needs.PARTNERS, needs.NILS_TOGETHER),
        also="double nil both",
    )
    failed: Literal["alone", "counts", "sets_side"] = setting(
        "alone",
        "A failed nil",
        "Whether a failed nil is a set, and whether it fails the side’s bid too.",
        detail="One that only counts as a set costs nothing more, but adds to a limit on sets.",
        obvious=True,
        rare=True,
        needs=(needs.NIL,),
        also="busted broken",
        alone="Stands alone",
        counts="Counts as a set",
        sets_side="Sets the side",
    )
    needs_bid: bool = setting(
        False,
        "A nil needs the bid made",
        "When the side’s bid fails, so do its nils.",
        rare=True,
        needs=(needs.NIL, needs.PARTNERS),
        also="partner set fails",
    )


class Blind(Model):
    behind: Points = setting(
        100,
        "Points behind to bid blind",
        "How far a side must trail to bid blind.",
        (0, 100, 200),
        detail="It counts from the best other side, for a blind nil or a blind number.",
        off="Any time",
        needs=(needs.ANY_BLIND,),
        also="down trailing losing",
    )
    numbers: bool = setting(
        False, "Blind numbers", "A side may bid a number before looking at its cards.", also="6 7"
    )
    minimum: Tricks = setting(
        6,
        "Lowest blind number",
        "The least that a side may bid blind.",
        (1, 6, 7),
        detail="A lower bid gets a warning.",
        obvious=True,
        needs=(needs.BLIND_NUMBERS,),
        also="least",
    )
    bonus: Points = setting(
        0,
        "Blind bonus",
        "A flat amount won or lost on top of a blind number.",
        (0, 50, 100),
        off="None",
        rare=True,
        needs=(needs.BLIND_NUMBERS,),
    )
    made_per_trick: Points = setting(
        20,
        "Won per blind trick",
        "What each trick of a made blind number earns.",
        (10, 20),
        obvious=True,
        rare=True,
        needs=(needs.BLIND_NUMBERS,),
        also="double",
    )
    set_per_trick: Points = setting(
        10,
        "Lost per blind trick",
        "What each trick of a missed blind number costs.",
        (10, 20),
        obvious=True,
        rare=True,
        needs=(needs.BLIND_NUMBERS,),
        also="double",
    )
    overtricks: bool = setting(
        True,
        "Blind extras are bags",
        "Tricks over a blind number count as bags.",
        detail="Otherwise they count for nothing.",
        rare=True,
        needs=(needs.BLIND_NUMBERS,),
    )
