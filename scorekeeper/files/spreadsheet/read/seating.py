"""Who partnered whom, where each player has columns of their own: the totals often tell."""

from collections.abc import Callable
from dataclasses import replace

from scorekeeper.files.guidance import Question
from scorekeeper.files.spreadsheet.read.decisions import Decisions
from scorekeeper.files.spreadsheet.read.match.columns import Columns
from scorekeeper.files.spreadsheet.read.match.matches import Attempt
from scorekeeper.files.spreadsheet.read.match.partners import (
    Order,
    against,
    pairings,
    with_sides_turned,
)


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
    by_value = {" ".join(map(str, order)): order for order in orders}
    likeliest = by_value.get(decisions.settled.get(kind, ""), seats.order)

    def misfit(value: str) -> int:
        first, order = attempt(likeliest), by_value[value]
        if not first.misses:
            is_sure = first.compared or (seats.is_shown and kind not in decisions.settled)
            return int(bool(is_sure) and order != likeliest)
        tried = attempt(order)
        # Under the wrong rules nothing fits, and a few figures agree by chance.
        fits = tried.misses * 2 < tried.compared and not tried.found.slips
        doubts = (seats.is_shown and order != likeliest) + (order not in usual)
        return 3 * (tried.misses if fits else first.compared) + doubts

    labels = {value: against(seats.names, order, table) for value, order in by_value.items()}
    question = decisions.choose(key, "Who were partners?", labels, misfit, kind)
    chosen = by_value[question.chosen]
    # Each pairing is offered once, with its sides in the order that was chosen or is usual.
    offered = {_pairs(by_value[each.value], table.sides): each for each in question.options[::-1]}
    offered[_pairs(chosen, table.sides)] = next(
        o for o in question.options if o.value == question.chosen
    )
    options = tuple(offered[_pairs(order, table.sides)] for order in pairings(table))
    return replace(question, options=options), chosen


def _pairs(order: Order, sides: int) -> frozenset[frozenset[int]]:
    return frozenset(frozenset(order[side::sides]) for side in range(sides))
