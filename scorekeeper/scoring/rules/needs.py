"""What settings need before they apply. The editor hides a setting until its needs are met."""

from scorekeeper.scoring.rules.declaring import Need

PARTNERS = Need("partners", "table.sides", lambda rules, _: rules.table.side_size > 1)
TWO_SIDES = Need("exactly two sides", "table.sides", lambda rules, _: rules.table.sides == 2)
FOUR_OR_SIX = Need("four or six players", "table.players", lambda _, table: table.players in (4, 6))
FIRST_HAND_MINIMUM = Need(
    "a number of tricks that the first hand must reach",
    "bidding.first_hand_minimum",
    lambda _, bidding: bidding.first_hand_minimum is not None,
)
FLAT_SET = Need("a set to cost a flat amount", "contract.set", lambda _, each: each.set == "flat")
BAG_LIMIT = Need("a bag limit", "bags.limit", lambda _, bags: bags.limit is not None)
NIL = Need("nil to be played", "nil.points", lambda rules, _: rules.has_nil)
NILS_TOGETHER = Need(
    "partners’ nils to be “All or nothing”",
    "nil.partners",
    lambda _, nil: nil.partners == "together",
)
BLIND_NUMBERS = Need("blind numbers to be played", "blind.numbers", lambda _, blind: blind.numbers)
ANY_BLIND = Need(
    "blind nil or blind numbers to be played",
    "blind.numbers",
    lambda rules, blind: blind.numbers or rules.nil.blind_points is not None,
)
STAKES = Need("a stake", "stakes.cents", lambda _, stakes: stakes.cents > 0)

DECIDES = Need("the bid to decide the match", "specials.decides", lambda _, each: each.decides)
WHOLE_BID = Need(
    "this to be the whole bid", "specials.replaces_bid", lambda _, each: each.replaces_bid
)
ANY_TRICKS = Need(
    "a bid that is not for the first tricks", "specials.first", lambda _, each: not each.first
)
TRICKS_LOST = Need("some tricks to be lost", "penalties.tricks", lambda _, each: each.tricks)
NOT_SET = Need(
    "a penalty that does not set the side",
    "penalties.sets",
    lambda _, each: each.transfer or not each.sets,
)


def no_bonus(name: str) -> Need:
    """A bonus is not offered a penalty's options. One that it already has counts, so it shows."""
    return Need(
        "a penalty, not a bonus",
        "penalties.bonus",
        lambda _, each: not each.bonus or getattr(each, name),
    )
