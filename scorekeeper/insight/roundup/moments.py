"""The best moments of a night or a year."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from scorekeeper.insight.narration.story import Feat
from scorekeeper.insight.roundup.standings import Place, Played
from scorekeeper.scoring.words import number, plural, signed

# Anything less is nothing to talk about.
LEAST_COMEBACK = 50
LEAST_STREAK = 3


@dataclass(frozen=True, slots=True)
class Moment:
    title: str
    holder: str
    figure: str
    match_id: str | None = None
    hand: int | None = None
    # Without a match: the one player who holds it, and which of their lists shows it.
    player: str | None = None
    shown_by: Literal["streak", "nils"] | None = None


def moments(
    matches: Sequence[Played],
    places: Sequence[Place],
    records: Mapping[str, tuple[Feat, str]],
    nils: Mapping[str, int],
    best_hand: int | None = None,
) -> Iterator[Moment]:
    """The most striking first. ``records`` has each with its match's id, ``nils`` those made."""
    feat, match_id = records.get("comeback", (None, None))
    if feat and feat.value >= LEAST_COMEBACK:
        yield Moment("Biggest comeback", feat.holder, f"from {number(feat.value)} down", match_id)
    feat, match_id = records.get("best_hand", (None, None))
    if feat:
        yield Moment("Best hand", feat.holder, signed(feat.value), match_id, best_hand)
    holders, most = _leaders({each.name: each.longest_streak for each in places})
    if most >= LEAST_STREAK:
        yield _held("Winning streak", holders, f"{number(most)} in a row", "streak")
    holders, most = _leaders(nils)
    if most:
        figure = number(most) + (" each" if holders[1:] else "")
        yield _held("Most nils made" if most > 1 else "Nil made", holders, figure, "nils")
    if len(matches) > 1:
        yield from _finishes(matches)
        feat, match_id = records.get("longest_match", (None, None))
        if feat:
            yield Moment("Longest match", feat.holder, plural(feat.value, "hand"), match_id)


def _leaders(counts: Mapping[str, int]) -> tuple[list[str], int]:
    most = max(counts.values(), default=0)
    return [name for name, count in counts.items() if count == most], most


def _held(title: str, holders: list[str], figure: str, by: Literal["streak", "nils"]) -> Moment:
    player = None if holders[1:] else holders[0]
    return Moment(title, ", ".join(holders), figure, player=player, shown_by=by)


def _finishes(matches: Sequence[Played]) -> Iterator[Moment]:
    """Of the wins on points. Whoever did it first keeps one that is only equalled."""
    wins = []
    for match in matches:
        if (winner := match.winner) is not None and not match.is_forfeit:
            lead = match.totals[winner] - sorted(match.totals)[-2]
            if lead > 0:
                wins.append((lead, match.sides[winner], match.id))
    if len({lead for lead, *_ in wins}) > 1:
        for title, pick in (("Closest finish", min), ("Biggest win", max)):
            lead, holder, match_id = pick(wins, key=lambda win: win[0])
            yield Moment(title, holder, f"by {number(lead)}", match_id)
