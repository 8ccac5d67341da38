"""Settings for who bids, and what may be bid."""

from typing import Literal

from scorekeeper.scoring.model import Model
from scorekeeper.scoring.rules import needs
from scorekeeper.scoring.rules.declaring import (
    Count,
    Points,
    Tricks,
    setting,
)

_WARNS = "A bid that breaks this gets a warning, and is scored as entered."
_WARNS_DEALER = "The dealer’s side gets the warning, and the hand is scored as entered."


class Bidding(Model):
    by: Literal["player", "side"] = setting(
        "player",
        "Who bids",
        "Whether the keypad asks each player or each side.",
        scored=False,
        needs=(needs.PARTNERS,),
        also="team partners together",
        player="Each player",
        side="Each side",
    )
    minimum: Tricks = setting(
        0,
        "Lowest bid",
        "The least that a side may bid.",
        (0, 3, 4),
        off="Any",
        detail="A lower bid gets a warning, and is scored as entered.",
        also="board minimum least",
        called=lambda rules, _: "Board" if rules.words.minimum == "board" else None,
    )
    zero: bool = setting(
        False, "Plain zero", "A player may bid 0 without it being nil.", rare=True, also="0 pass"
    )
    first_hand: Literal["bid", "bids_itself"] = setting(
        "bid",
        "The first hand",
        "A hand that bids itself has no bids: each side scores the tricks that it takes.",
        also="opening round",
        bid="Is bid",
        bids_itself="Bids itself",
    )
    first_hand_minimum: Tricks | None = setting(
        None,
        "Tricks needed on the first hand",
        "A side that counts fewer tricks on the first hand is short.",
        (3, 4),
        off="Any",
        detail="On a hand that is bid, this needs “Loses, bid or not”.",
        also="minimum opening",
    )
    first_hand_short: Literal["loses", "always_loses", "set"] = setting(
        "loses",
        "A short first hand",
        "What happens to a side that is short on the first hand.",
        detail="It loses or is set only when the hand bids itself, unless it loses bid or not. "
        "The set is on a bid of the tricks needed. A side that all bid nil is never short.",
        obvious=True,
        needs=(needs.FIRST_HAND_MINIMUM,),
        also="opening",
        loses="Loses the match",
        always_loses="Loses, bid or not",
        set="Is set",
    )
    maximum: Count | None = setting(
        None,
        "Highest bid",
        "The most that a side may bid as a number.",
        (10,),
        off="Any",
        detail=_WARNS,
        rare=True,
        also="maximum cap most",
    )
    barred: Count | None = setting(
        None,
        "Barred bid",
        "A number that no side may bid.",
        (9,),
        off="None",
        detail=_WARNS,
        rare=True,
        also="banned forbidden",
    )
    table_minimum: Points | None = setting(
        None,
        "Least for the whole table",
        "When all the bids add up to less, the hand may be thrown in.",
        (10, 11),
        off="Any",
        detail=_WARNS_DEALER,
        rare=True,
        also="total combined redeal throw in",
    )
    table_maximum: Points | None = setting(
        None,
        "Most for the whole table",
        "All the bids together may not add up to more.",
        (13, 14),
        off="Any",
        detail=_WARNS_DEALER,
        rare=True,
        also="total combined maximum",
    )
    table_even: bool = setting(
        True,
        "Bids may add up exactly",
        "All the bids together may equal the tricks in a hand.",
        detail="Otherwise such a hand gets a warning.",
        rare=True,
        also="total even 13 hook screw the dealer",
    )
    forced: Literal["none", "suicide", "whiz", "mirrors"] = setting(
        "none",
        "Forced bids",
        "Suicide: one partner bids nil. Whiz: bid your spades, or nil. Mirrors: bid your spades.",
        detail="Under Suicide, a side with no nil gets a warning. The others change only the rule "
        "card.",
        unscored=("whiz", "mirrors"),
        rare=True,
        also="wiz",
        none="Bid freely",
        suicide="Suicide",
        whiz="Whiz",
        mirrors="Mirrors",
    )
