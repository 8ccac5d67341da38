"""Who partnered whom, where each player has columns of their own: the totals often tell."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from scorekeeper.files.guidance import Question
from scorekeeper.files.spreadsheet.headings import Role
from scorekeeper.files.spreadsheet.read.decisions import Decisions
from scorekeeper.files.spreadsheet.read.match.columns import Columns
from scorekeeper.files.spreadsheet.read.match.matches import Attempt
from scorekeeper.files.spreadsheet.read.match.partners import (
    Order,
    against,
    pairings,
    with_sides_turned,
)
from scorekeeper.files.spreadsheet.roster import in_seat_order
from scorekeeper.scoring import Match
from scorekeeper.scoring.match import cells, total

_BY_CHANCE = 8  # tricks, over a whole match
_FEW_FIGURES = 8  # so few can agree with other partners as well
_MOST_IN_VAIN = 90  # orders tried in one file with none that fitted; six players have 30


def choose_partners(
    columns: Columns, decisions: Decisions, attempt: Callable[[Order], Attempt]
) -> tuple[Question, Order]:
    seats, table = columns.seats, columns.roster.table
    key, kind = f"partners {attempt(seats.order).found.place}", ("partners", *seats.names)
    usual = [seats.order, *pairings(table)]
    orders = [*usual, *(with_sides_turned(each, table) for each in usual)]
    # An answer may be any order at all, since people can move the names about.
    for given in (decisions.answers.get(key, ""), decisions.settled.get(kind, "")):
        if sorted(given.split(" ")) == list(map(str, range(table.players))):
            orders.append(tuple(map(int, given.split())))
    if not seats.is_shown and len(columns.having(Role.TRICKS)) == table.sides:
        # With nothing else to go by, partners' bids come near to their side's tricks.
        off = partial(_bids_off, attempt(seats.order).found.match, seats.order)
        if off(nearest := min(orders, key=off)) + _BY_CHANCE < off(seats.order):
            orders.insert(0, nearest)
    by_value = {" ".join(map(str, order)): order for order in orders}
    likeliest = by_value.get(decisions.settled.get(kind, ""), seats.order)

    is_known = seats.is_shown or kind in decisions.settled
    fitted: list[bool] = []

    def misfit(value: str) -> int:
        first, order = attempt(likeliest), by_value[value]
        if 0 < first.compared <= _FEW_FIGURES and not (first.misses or is_known):
            return attempt(order).misses + len(attempt(order).found.slips)
        if not first.misses:
            is_sure = first.compared or (seats.is_shown and kind not in decisions.settled)
            return int(bool(is_sure) and order != likeliest)
        tried = attempt(order) if decisions.in_vain < _MOST_IN_VAIN else first
        # Under the wrong rules nothing fits, and a few figures agree by chance.
        fits = tried.misses * 2 < tried.compared and not tried.found.slips
        fitted.append(fits)
        doubts = (seats.is_shown and order != likeliest) + (order not in usual)
        return 3 * (tried.misses if fits else first.compared) + doubts

    labels = {value: against(seats.names, order, table) for value, order in by_value.items()}
    question = decisions.choose(key, "Who were partners?", labels, misfit, kind)
    decisions.in_vain += len(fitted) * (not any(fitted))
    chosen = by_value[question.chosen]
    # Each pairing is offered once, with its sides in the order that was chosen or is usual.
    offered = {_pairs(by_value[each.value], table.sides): each for each in question.options[::-1]}
    offered[_pairs(chosen, table.sides)] = next(
        o for o in question.options if o.value == question.chosen
    )
    options = tuple(offered[_pairs(order, table.sides)] for order in pairings(table))
    return replace(question, options=options), chosen


def _bids_off(match: Match, seated: Order, order: Order) -> int:
    """How far the bids of a match would be from its sides' tricks, in another order."""
    sides, off = match.rules.table.sides, 0
    for hand in match.hands:
        each = [cells(hand.bids_of(side)) for side in range(sides)]
        if all(len(bids) * sides == len(seated) for bids in each):
            bids = dict(zip(seated, in_seat_order(each), strict=True))
            for side in range(sides):
                bid = total(tuple(bids[player] for player in order[side::sides]))
                off += abs(bid - total(hand.tricks_of(side)))
    return off


def _pairs(order: Order, sides: int) -> frozenset[frozenset[int]]:
    return frozenset(frozenset(order[side::sides]) for side in range(sides))
