"""Whether hands can have happened under the rules. Twin: static/js/scoring/check.js."""

from collections.abc import Iterator
from typing import NamedTuple

from scorekeeper.scoring.errors import IllegalError
from scorekeeper.scoring.match import (
    NILS,
    Adjustment,
    Announcement,
    Charge,
    Hand,
    Match,
    blind_number,
    cells,
    is_blank,
    is_given,
    total,
)
from scorekeeper.scoring.rules import Rules
from scorekeeper.scoring.words import plural


class Fault(NamedTuple):
    code: str
    cause: str
    key: str | None = None


def check_hands(match: Match, *, sound: int = 0) -> None:
    """Raise IllegalError for the first hand at fault. The first ``sound`` have passed before."""
    open_hand = None
    for index, hand in enumerate(match.hands):
        if hand.void:
            continue
        if open_hand is not None:
            cause = "it is not finished, and only the last hand may be left open."
            raise IllegalError(cause, hand=open_hand, code="hand_left_open")
        unbid = bids_itself(match, index)
        if index >= sound:
            check_hand(match, hand, index + 1, unbid)
        if not is_finished(match.rules, hand, unbid):
            open_hand = index + 1


def check_hand(match: Match, hand: Hand, number: int, unbid: bool) -> None:
    """Raise IllegalError for the hand's first fault."""
    for fault in _hand_faults(match, hand, unbid):
        raise IllegalError(fault.cause, hand=number, code=fault.code, key=fault.key)


def bids_itself(match: Match, index: int) -> bool:
    """Whether the hand at ``index`` is a first hand with no bids."""
    if match.rules.bidding.first_hand != "bids_itself":
        return False
    return all(match.hands[earlier].void for earlier in range(index))


def is_finished(rules: Rules, hand: Hand, unbid: bool) -> bool:
    if hand.points is not None:
        return True
    for side in range(rules.table.sides):
        announced = hand.special_of(side)
        special = rules.special(announced.key) if announced else None
        needs_bid = not unbid and not (special and special.replaces_bid)
        if needs_bid and not is_given(hand.bids_of(side)):
            return False
        if announced and special and special.first and announced.made is None:
            return False
        if not is_given(hand.tricks_of(side)):
            return False
    return True


def _hand_faults(match: Match, hand: Hand, unbid: bool) -> Iterator[Fault]:
    """Take only the first: each check relies on those before it."""
    yield from _shape_faults(match, hand)
    sides = range(match.rules.table.sides)
    if hand.points is not None and hand.is_played:
        cause = f"its score is typed, so it can have no bids or {match.rules.words.trick}s."
        yield Fault("typed_with_bids", cause)
    if unbid and (hand.specials or not all(is_blank(hand.bids_of(side)) for side in sides)):
        yield Fault(
            "first_hand_has_bids",
            "the first hand bids itself under these rules, so it can have no bids.",
        )
    for side in sides:
        yield from _bid_faults(match, hand, side)
    yield from _trick_faults(match.rules, hand)
    for announced in hand.specials:
        yield from _special_faults(match, hand, announced)
    for charge in hand.penalties:
        if not match.rules.penalty(charge.key):
            yield Fault(
                "penalty_not_offered", f'these rules have no penalty "{charge.key}".', charge.key
            )


def _shape_faults(match: Match, hand: Hand) -> Iterator[Fault]:
    table = match.rules.table
    if hand.dealer is not None and hand.dealer >= table.players:
        yield Fault("no_such_seat", f"the dealer must be a seat from 0 to {table.players - 1}.")
    for name, entries in (("bids", hand.bids), ("tricks", hand.tricks), ("points", hand.points)):
        if entries is not None and len(entries) != table.sides:
            yield Fault(
                "wrong_entry_count",
                f"the {name} need one entry for each of {table.sides} sides, not {len(entries)}.",
            )
        for side, entry in enumerate(entries or ()):
            if isinstance(entry, tuple) and len(entry) != table.side_size:
                yield Fault(
                    "wrong_entry_count",
                    f"the {name} of {match.side_name(side)} need one entry for each player, "
                    f"which is {table.side_size}, not {len(entry)}.",
                )
    blamed: list[Charge | Adjustment] = [*hand.penalties, *hand.adjustments]
    for side in [each.side for each in hand.specials] + [each.side for each in blamed]:
        if side >= table.sides:
            yield Fault(
                "no_such_side", f"there is no side {side}; the sides are 0 to {table.sides - 1}."
            )
    for each in blamed:
        if each.seat is not None and each.seat not in table.seats(each.side):
            yield Fault(
                "seat_not_on_side",
                f"seat {each.seat} does not play for {match.side_name(each.side)}.",
            )


def _bid_faults(match: Match, hand: Hand, side: int) -> Iterator[Fault]:
    rules, entry = match.rules, hand.bids_of(side)
    most, partnered = rules.table.tricks, rules.table.side_size > 1
    trick = rules.words.trick
    for bid in cells(entry):
        blind = blind_number(bid)
        if isinstance(bid, int) and not 0 <= bid <= most:
            yield Fault("bid_out_of_range", f"a bid must be from 0 to {most}, not {bid}.")
        if bid == "nil" and rules.nil.points is None:
            yield Fault("nil_not_offered", "these rules have no nil.")
        if bid == "blind_nil" and rules.nil.blind_points is None:
            yield Fault("blind_nil_not_offered", "these rules have no blind nil.")
        if blind is not None and not rules.blind.numbers:
            yield Fault("blind_number_not_offered", "these rules have no blind numbers.")
        if blind is not None and not 1 <= blind <= most:
            yield Fault(
                "blind_number_out_of_range",
                f"a blind number must be from 1 to {most}, not {blind}.",
            )
        if blind is not None and isinstance(entry, tuple):
            yield Fault(
                "blind_number_by_partner",
                "a blind number is the whole side’s bid, not one partner’s.",
            )
        if bid in NILS and partnered and not isinstance(entry, tuple):
            yield Fault(
                "nil_needs_own_bid",
                f"a nil is one player’s, so enter each partner’s bid for {match.side_name(side)}.",
            )
        if bid in NILS and partnered and isinstance(hand.tricks_of(side), int):
            yield Fault(
                "nil_needs_own_tricks",
                f"a nil is one player’s, so enter each partner’s {trick}s "
                f"for {match.side_name(side)}.",
            )


def _trick_faults(rules: Rules, hand: Hand) -> Iterator[Fault]:
    most, trick, entries = rules.table.tricks, rules.words.trick, hand.tricks or (None,)
    for entry in entries:
        for count in cells(entry):
            if isinstance(count, int) and not 0 <= count <= most:
                yield Fault(
                    "tricks_out_of_range", f"a {trick} count must be from 0 to {most}, not {count}."
                )
    taken = sum(map(total, entries))
    if taken > most or (taken < most and all(map(is_given, entries))):
        cause = f"the {trick}s add up to {taken}, but a hand has {most}."
        yield Fault("tricks_do_not_add_up", cause)


def _special_faults(match: Match, hand: Hand, announced: Announcement) -> Iterator[Fault]:
    side, special = announced.side, match.rules.special(announced.key)
    if special is None:
        yield Fault(
            "special_not_offered",
            f'these rules have no special bid "{announced.key}".',
            announced.key,
        )
        return
    who, tricks, trick = match.side_name(side), hand.tricks_of(side), match.rules.words.trick
    if sum(each.side == side for each in hand.specials) > 1:
        yield Fault("second_special", f"only one special bid is allowed for {who}.")
    if special.replaces_bid and not is_blank(hand.bids_of(side)):
        yield Fault(
            "special_with_bid",
            f"{special.name} is the whole bid, so there can be no other for {who}.",
        )
    if announced.made is not None and not special.first:
        yield Fault(
            "special_decided_by_tricks",
            f'the {trick}s decide {special.name}, so it cannot be marked "made".',
        )
    if announced.made and sum(each.made is True for each in hand.specials) > 1:
        yield Fault("two_specials_made", f"two sides cannot both have taken the first {trick}s.")
    if announced.made and is_given(tricks) and total(tricks) < special.tricks:
        needs = f"{special.name} needs {plural(special.tricks, trick)}"
        yield Fault("special_short_of_tricks", f"{needs}, but {who} took {total(tricks)}.")
    if announced.made is False and total(tricks) == match.rules.table.tricks:
        yield Fault(
            "special_cannot_fail",
            f"{who} took every {trick}, so {special.name} cannot have failed.",
        )
