"""A sheet as plain text, for people."""

from collections.abc import Iterator

from scorekeeper.insight.narration.story import how_it_ended, nothing_owed
from scorekeeper.scoring import Match, Sheet
from scorekeeper.scoring.rulebook.summary import summarise
from scorekeeper.scoring.sheet import HandScore
from scorekeeper.scoring.words import money, named_rules, number, plural, signed

_NOT_COUNTED = {"void": "struck out", "after_end": "played after the end, not counted"}


def scoresheet_text(match: Match, sheet: Sheet) -> str:
    lines = [f"{named_rules(match.rules.name)}: {summarise(match.rules)}"]
    bag = match.rules.words.bag
    for name, start in zip(match.side_names, match.start, strict=True):
        if start.score or start.bags:
            lines.append(f"{name}: from {number(start.score)} and {plural(start.bags, bag)}")
    for place, hand in enumerate(sheet.hands, 1):
        lines += ["", *_hand_lines(match, place, hand)]
    lines += ["", "Totals"]
    for name, total, bags in zip(match.side_names, sheet.totals, sheet.bags, strict=True):
        lines.append(f"  {_figure(total)}  {name}, {plural(bags, bag)}")
    return "\n".join([*lines, "", *_result_lines(match, sheet)])


def _figure(value: int, *, sign: bool = False) -> str:
    # A plain hyphen, so that the figures can be pasted and searched for.
    return (signed(value) if sign else number(value)).replace("−", "-").rjust(6)


def _hand_lines(match: Match, place: int, hand: HandScore) -> Iterator[str]:
    if hand.dealer is None:
        yield f"Hand {place}: {_NOT_COUNTED[hand.state]}"
        return
    unfinished = ", not finished" if hand.state == "open" else ""
    last = ", marked as the last" if match.is_last(place - 1) else ""
    yield f"Hand {place}, dealt by {match.players[hand.dealer]}{last}{unfinished}"
    for name, side in zip(match.side_names, hand.sides, strict=True):
        if side.lines:
            items = "; ".join(
                f"{line.text} ({_figure(line.points, sign=True).strip()})" for line in side.lines
            )
            yield f"  {_figure(side.points, sign=True)} → {_figure(side.total)}  {name}: {items}"
        for warning in side.warnings:
            yield f"{'':19}Note: {warning.text}."


def _result_lines(match: Match, sheet: Sheet) -> Iterator[str]:
    result, names = sheet.result, match.side_names
    if result is None:
        yield "Tied, so one more hand decides." if sheet.tiebreak else "The match is not over."
        return
    outcome = "No winner." if result.winner is None else f"{names[result.winner]} won."
    yield f"{outcome} {how_it_ended(sheet)}"
    for payment in result.payments:
        amount = money(payment.cents, match.rules.stakes.symbol)
        yield f"{names[payment.payer]} to pay {names[payment.payee]} {amount}."
    if square := nothing_owed(match, sheet):
        yield square
