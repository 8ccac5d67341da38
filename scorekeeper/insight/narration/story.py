"""A match retold: its result, its feats and what is owed."""

import re
from dataclasses import dataclass

from scorekeeper.insight.narration.highlights import scored_hands, told_hands
from scorekeeper.insight.narration.swings import TurningPoint
from scorekeeper.scoring import Match, Sheet
from scorekeeper.scoring.names import is_placeholder
from scorekeeper.scoring.words import money, number, plural, signed

_TOLD_REASONS = ("forfeit", "lead", "time")
_NUMBER_AFTER_RTL = re.compile(r"([\u0590-\u08ff])(?=\W*\d)")


@dataclass(frozen=True, slots=True)
class Feat:
    value: int
    holder: str
    detail: str


def headline(match: Match, sheet: Sheet) -> tuple[str, str]:
    """The winner's name, if there is one, and the rest of the sentence."""
    result, totals = sheet.result, list(sheet.totals)
    if result is None or result.winner is None:
        lead = "Under way"
        if result:
            lead = "Abandoned" if result.reason == "abandoned" else "A tie"
        return "", f"{lead} at {' to '.join(map(number, totals))}" if len(totals) == 2 else lead
    own = totals.pop(result.winner)
    won = number(own)
    rest = f"won {won} to {number(totals[0])}" if len(totals) == 1 else f"won with {won}"
    if match.awarded_to is not None and len(totals) == 1 and own <= totals[0]:
        rest = f"won, with the score {won} to {number(totals[0])}"
    if _has_only_a_winner(sheet):
        rest = "won"
    return match.side_name(result.winner), "won by forfeit" if _is_won_by_forfeit(sheet) else rest


def is_from_paper(sheet: Sheet) -> bool:
    """Whether only its final scores were typed in, with no hands."""
    result = sheet.result
    if result is None or result.reason != "called" or scored_hands(sheet):
        return False
    return result.winner is not None or any(sheet.totals)


def _has_only_a_winner(sheet: Sheet) -> bool:
    return is_from_paper(sheet) and not any(sheet.totals)


def how_it_ended(sheet: Sheet) -> str:
    """A result with no hands is stored as a match that was called, which is not what happened."""
    if is_from_paper(sheet):
        return "Scored on paper."
    return sheet.result.text if sheet.result else ""


def _is_won_by_forfeit(sheet: Sheet) -> bool:
    """A forfeit that leaves several sides in only stops the match, and the totals decide it."""
    is_alone = len(sheet.out) == len(sheet.totals) - 1
    return sheet.result is not None and sheet.result.reason == "forfeit" and is_alone


def _leads(match: Match, sheet: Sheet, side: int) -> list[tuple[int, int]]:
    """How far a side led the best of the rest: at the start, as hand 0, and after each hand."""
    rows = [(0, [start.score for start in match.start])]
    rows += [(place, [score.total for score in scores]) for place, scores in told_hands(sheet)]
    return [(place, row[side] - max(row[:side] + row[side + 1 :])) for place, row in rows]


def feats(match: Match, sheet: Sheet) -> dict[str, Feat]:
    """What a finished match offers for each club record. A side with no names sets none."""
    table, hands = match.rules.table, scored_hands(sheet)
    named = [
        side
        for side in range(table.sides)
        if not all(is_placeholder(match.players[seat]) for seat in table.seats(side))
    ]
    if not (named and hands and sheet.result):
        return {}
    place, side, best = max(
        ((place, side, scores[side]) for place, scores in hands for side in named),
        key=lambda each: each[2].points,
    )
    totals = (" to " if table.sides == 2 else " · ").join(
        map(number, sorted(sheet.totals, reverse=True))
    )
    found = {
        "best_hand": Feat(best.points, match.side_name(side), f"Hand {place}: {best.summary}"),
        "longest_match": Feat(len(hands), " v ".join(match.side_names), totals),
    }
    if (winner := sheet.result.winner) is not None and winner in named:
        leads = _leads(match, sheet, winner)
        place, lead = min(leads, key=lambda each: each[1])
        when = f"after hand {place}" if place else "at the start"
        # A side that was handed the match while it trailed never came back.
        was_handed = sheet.result.reason == "forfeit" or match.awarded_to is not None
        if not was_handed or leads[-1][1] > 0:
            found["comeback"] = Feat(-lead, match.side_name(winner), f"Furthest behind {when}")
    return {record: feat for record, feat in found.items() if feat.value > 0}


def payment_lines(match: Match, sheet: Sheet) -> list[tuple[str, str]]:
    """Each payment as who pays whom, and how much."""
    return [
        (
            f"{match.side_name(payment.payer)} to pay {match.side_name(payment.payee)}",
            money(payment.cents, match.rules.stakes.symbol),
        )
        for payment in (sheet.result.payments if sheet.result else ())
    ]


def nothing_owed(match: Match, sheet: Sheet) -> str:
    """What to say when a match for stakes is over and nobody pays. Otherwise empty."""
    is_square = match.rules.stakes.cents and sheet.result and not sheet.result.payments
    return "Nothing is owed." if is_square else ""


def chat_lines(match: Match, sheet: Sheet, night: str, turn: TurningPoint | None) -> list[str]:
    """The match in a few lines, for a group chat."""
    hands = scored_hands(sheet)
    order = sorted(range(len(sheet.totals)), key=lambda side: -sheet.totals[side])
    length = "" if is_from_paper(sheet) else plural(len(hands), "hand")
    lines = [
        f"♠ {' '.join(filter(None, headline(match, sheet)))}",
        " · ".join(filter(None, [night, match.place, length])),
        ", ".join(f"{match.side_name(side)} {number(sheet.totals[side])}" for side in order),
    ]
    if len(order) == 2 and sheet.result and (winner := sheet.result.winner) is not None:
        score = f"{number(sheet.totals[winner])} to {number(sheet.totals[1 - winner])}"
        how = " by forfeit" if _is_won_by_forfeit(sheet) else ""
        how += "" if _has_only_a_winner(sheet) else f", {score}"
        lines = [
            f"♠ {match.side_name(winner)} beat {match.side_name(1 - winner)}{how}",
            lines[1],
        ]
    why = sheet.result.text if sheet.result and sheet.result.reason in _TOLD_REASONS else ""
    if why and not (turn and why in turn.text):
        lines.append(why)
    if turn:
        lines.append(f"Hand {turn.hand}: {turn.text}")
    if best := feats(match, sheet).get("best_hand"):
        lines.append(f"Best hand: {best.holder}, {signed(best.value)}.")
    lines += [f"{who} {amount}." for who, amount in payment_lines(match, sheet)]
    lines += filter(None, [nothing_owed(match, sheet)])
    return list(map(as_plain_text, lines))


def as_plain_text(line: str) -> str:
    """It has no <bdi>, and a number after a right-to-left name would jump in front of it."""
    return _NUMBER_AFTER_RTL.sub("\\1\u200e", line)
