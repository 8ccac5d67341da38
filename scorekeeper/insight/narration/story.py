"""A match retold: its result, its turning point and its feats."""

import re
from dataclasses import dataclass

from scorekeeper.insight.narration.highlights import highlights_of, scored_hands, told_hands
from scorekeeper.scoring import Match, Sheet
from scorekeeper.scoring.names import is_placeholder
from scorekeeper.scoring.words import money, number, plural, signed

_NUMBER_AFTER_RTL = re.compile(r"([\u0590-\u08ff])(?=\W*\d)")


@dataclass(frozen=True, slots=True)
class TurningPoint:
    hand: int
    text: str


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
    return match.side_name(result.winner), "won by forfeit" if _is_won_by_forfeit(sheet) else rest


def is_from_paper(sheet: Sheet) -> bool:
    """Whether only its final scores were typed in, with no hands."""
    result = sheet.result
    is_called = result is not None and result.reason == "called" and result.winner is not None
    return is_called and not scored_hands(sheet)


def _is_won_by_forfeit(sheet: Sheet) -> bool:
    """A forfeit that leaves several sides in only stops the match, and the totals decide it."""
    is_alone = len(sheet.out) == len(sheet.totals) - 1
    return sheet.result is not None and sheet.result.reason == "forfeit" and is_alone


def _leads(match: Match, sheet: Sheet, side: int) -> list[tuple[int, int]]:
    """How far a side led the best of the rest: at the start, as hand 0, and after each hand."""
    rows = [(0, [start.score for start in match.start])]
    rows += [(place, [score.total for score in scores]) for place, scores in told_hands(sheet)]
    return [(place, row[side] - max(row[:side] + row[side + 1 :])) for place, row in rows]


def turning_point(match: Match, sheet: Sheet) -> TurningPoint | None:
    """The hand that won it outright, else that took the lead for good, else the biggest swing."""
    result = sheet.result
    if result is None or result.winner is None:
        return None
    winner, leads = match.side_name(result.winner), _leads(match, sheet, result.winner)
    if len(leads) < 2:
        return None
    last_behind = max((at for at, (_, lead) in enumerate(leads) if lead <= 0), default=0)
    outright = result.reason in ("special", "all_tricks")
    if result.hand and _is_won_by_forfeit(sheet):
        place, text = result.hand, "A forfeit decided the match."
    elif outright or last_behind == len(leads) - 1:
        if result.hand is None:
            return None
        place, text = result.hand, "That decided the match."
    elif last_behind or leads[0][1] < 0:
        (_, before), (place, after) = leads[last_behind : last_behind + 2]
        came_from = f"{number(-before)} behind" if before else "level"
        text = f"{winner} went from {came_from} to {number(after)} ahead, and stayed in front."
    else:
        at = max(range(1, len(leads)), key=lambda at: leads[at][1] - leads[at - 1][1])
        place, swing = leads[at][0], leads[at][1] - leads[at - 1][1]
        if swing <= 0:
            return None
        gain = plural(swing, "point")
        text = f"{winner} led all the way, and stretched the lead most here, by {gain}."
    scores = sheet.hands[place - 1].sides
    told = [
        each.sentence
        for side, score in enumerate(scores)
        for each in highlights_of(match, place, side, score)
    ]
    return TurningPoint(place, " ".join([*told, text]))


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


def chat_lines(match: Match, sheet: Sheet, night: str) -> list[str]:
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
        lines = [
            f"♠ {match.side_name(winner)} beat {match.side_name(1 - winner)}{how}, {score}",
            lines[1],
        ]
    if sheet.result and sheet.result.reason in ("forfeit", "lead", "time"):
        lines.append(sheet.result.text)
    if turn := turning_point(match, sheet):
        lines.append(f"Hand {turn.hand}: {turn.text}")
    if best := feats(match, sheet).get("best_hand"):
        lines.append(f"Best hand: {best.holder}, {signed(best.value)}.")
    lines += [f"{who} {amount}." for who, amount in payment_lines(match, sheet)]
    lines += filter(None, [nothing_owed(match, sheet)])
    return list(map(as_plain_text, lines))


def as_plain_text(line: str) -> str:
    """It has no <bdi>, and a number after a right-to-left name would jump in front of it."""
    return _NUMBER_AFTER_RTL.sub("\\1\u200e", line)
