"""A sheet with no tricks: are its figures each hand's points, running totals or final scores?"""

from collections import defaultdict
from collections.abc import Collection, Sequence
from functools import lru_cache

from scorekeeper.files.spreadsheet.headings import CHARGES, SCORES, Role
from scorekeeper.files.spreadsheet.read.layouts.plain import Scores
from scorekeeper.files.spreadsheet.read.match.hands_scored import side_points
from scorekeeper.scoring import Hand, Rules, parse_match
from scorekeeper.scoring.model import Json

LABELS = {
    Scores.POINTS: "Each hand’s points",
    Scores.RUNNING: "Running totals",
    Scores.RESULTS: "Each row is a whole match",
}
READ_AS = {
    Scores.POINTS: "The scores were read as each hand’s points",
    Scores.RUNNING: "The scores were read as running totals",
    Scores.RESULTS: "Each row was read as the final score of a match",
}
_UNEXPLAINED, _NO_RESULT = 3, 25
_LARGE = 200  # few hands score more, and few matches end on less
_LARGE_SUM = 260  # of all sides in one hand


def source_of_scores(roles: Collection[Role | None]) -> Role | None:
    """Which columns give the scores, if these are the headings of such a sheet."""
    if Role.TRICKS in roles:
        return None
    # Points and totals may or may not include the penalties beside them.
    sources = SCORES[:1] if any(role in CHARGES for role in roles) else SCORES
    return next((each for each in sources if sum(role is each for role in roles) > 1), None)


def totals_to_points(hands: Sequence[Json], start: Sequence[Json]) -> None:
    before = [side.get("score", 0) for side in start]
    for hand in hands:
        if "points" in hand and not hand.get("void"):
            totals = hand["points"]
            hand["points"] = [now - was for now, was in zip(totals, before, strict=True)]
            before = totals


def oddness(rules: Rules, rows: Sequence[Sequence[int]], scores: Scores) -> int:
    """How unlike hands of Spades these rows of points are, or how unlike final scores."""
    if scores is Scores.RESULTS:
        best, target = max(map(max, rows), default=0), rules.end.target or _LARGE
        return 0 if best >= target else _UNEXPLAINED - 1 if best >= _LARGE else _NO_RESULT
    later = rows[1:]  # the first row is the same in either reading
    if (odd := sum(_oddness(rules, row) for row in later)) < len(later):
        return odd + sum(_oddness(rules, row) for row in rows[:1])
    # Some fit by chance. Under rules that are not known, only their size says anything.
    return sum(
        _UNEXPLAINED + (max(map(abs, row)) > _LARGE or sum(row) > _LARGE_SUM) for row in rows
    )


def is_unlike_spades(rules: Rules, rows: Sequence[Sequence[int]]) -> bool:
    return sum(_oddness(rules, row) == _UNEXPLAINED for row in rows) * 2 > len(rows)


def _oddness(rules: Rules, row: Sequence[int]) -> int:
    """Whether some bids, and tricks that make a whole hand, would score so."""
    for cost, tricks_for in enumerate(_tricks_by_points(rules)):
        sums = {0}
        for points in row:
            sums = {each + took for each in sums for took in tricks_for.get(points, ())}
        if rules.table.tricks in sums:
            return cost
    return _UNEXPLAINED


@lru_cache(maxsize=32)
def _tricks_by_points(rules: Rules) -> tuple[dict[int, set[int]], dict[int, set[int]]]:
    """For a plain bid, and then allowing for a nil, a special bid or a bag penalty."""
    match, dealt = parse_match({"rules": rules.to_json()}), range(rules.table.tricks + 1)
    plain, unusual = defaultdict[int, set[int]](set), defaultdict[int, set[int]](set)
    others = (1,) * (rules.table.sides - 1)
    for bid in dealt[1:]:
        for took in dealt:
            plain[side_points(match, Hand(bids=(bid, *others)), 0, took, 0)].add(took)
    nils = [each or 0 for each in (0, rules.nil.points, rules.nil.blind_points)]
    extras = {
        sign * nil - bags for nil in nils for sign in (1, -1) for bags in (0, rules.bags.penalty)
    }
    specials = [each for special in rules.specials for each in (special.win, -special.lose)]
    for points, tricks in [*plain.items(), *((each, set(dealt)) for each in (0, *specials))]:
        for extra in extras:
            unusual[points + extra] |= tricks
    return plain, unusual
