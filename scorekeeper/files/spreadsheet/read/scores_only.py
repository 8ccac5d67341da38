"""A sheet with scores and no bids or tricks, as kept on paper. Each row is a typed hand."""

from collections.abc import Collection, Sequence

from scorekeeper.files.spreadsheet.grid import Row
from scorekeeper.files.spreadsheet.headings import CHARGES, ENTRIES, Role, read_heading
from scorekeeper.files.spreadsheet.numbers import read_count
from scorekeeper.scoring.model import Json

_SOURCES = (Role.TYPED, Role.POINTS, Role.TOTAL)  # the most exact first
REMARKS = {
    Role.POINTS: "This sheet has only scores, and each was read as one hand’s. If they are running "
    "totals, head them like “Us total”.",
    Role.TOTAL: "This sheet has only totals, so each hand scores the change from the row above.",
}


def source_of_scores(roles: Collection[Role | None]) -> Role | None:
    """Which columns give the scores, if these are the headings of such a sheet."""
    # Without hand numbers, a row of sums or a list of final scores would pass for hands.
    if Role.HAND not in roles or any(role in ENTRIES for role in roles):
        return None
    # Points and totals may or may not include the penalties beside them.
    sources = _SOURCES[:1] if any(role in CHARGES for role in roles) else _SOURCES
    return next((each for each in sources if sum(role is each for role in roles) > 1), None)


def is_scores_header(row: Row) -> bool:
    if read_count(row.filled[0]) is not None:
        return False
    return source_of_scores([read_heading(cell).role for cell in row.cells]) is not None


def totals_to_points(hands: Sequence[Json], start: Sequence[Json]) -> None:
    before = [side.get("score", 0) for side in start]
    for hand in hands:
        if "points" in hand and not hand.get("void"):
            totals = hand["points"]
            hand["points"] = [now - was for now, was in zip(totals, before, strict=True)]
            before = totals
