"""Each figure on hands by its key: what it is called, and which hands of a match it counts."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from scorekeeper.insight.narration.highlights import scored_hands
from scorekeeper.insight.stats import splits
from scorekeeper.insight.stats.counts import Counts, Rate, count_hands, lead_before
from scorekeeper.scoring import Match, Sheet
from scorekeeper.scoring.sheet import SideScore

SPECIAL = "special"
NILS = ("nils", "blind_nils")


@dataclass(frozen=True, slots=True)
class Figure:
    """Its words are ours, to be put into the table's. A special's ``name`` is the club's own."""

    key: str
    title: str
    # A share of hands that were made or won, or an average over hands, which may have a sign.
    kind: Literal["made", "won", "average", "signed"] = "made"
    label: str = ""  # beside its bar, under a heading that says the rest
    name: str = ""

    @property
    def is_share(self) -> bool:
        return self.kind in ("made", "won")

    def of(self, counts: Counts) -> Rate:
        if self.key == SPECIAL:
            return counts.specials.get(self.name, Rate())
        return counts.rate(self.key)


def _sizes(keys: Sequence[str], title: str) -> Iterator[Figure]:
    for size, key in enumerate(keys):
        label = f"{size}+" if size == splits.LARGEST_BID else str(size)
        yield Figure(key, f"{title} {label}", label=label)


def _situations() -> Iterator[Figure]:
    ordinals = ("first", "second", "third", "fourth", "fifth")
    named = [(key, key, f"when {key}") for key in splits.SCORES]
    for keys, who in ((splits.SEATS, "bidding"), (splits.TURNS, "their side bid")):
        turns = (*ordinals[: len(keys) - 1], "last")
        named += [(key, turn, f"when {who} {turn}") for key, turn in zip(keys, turns, strict=True)]
    for key, label, when in named:
        yield Figure(key, f"Bids made {when}", "made", label.capitalize())
        yield Figure(key + splits.WON, f"Hands won {when}", "won", label.capitalize())


FIGURES = {
    figure.key: figure
    for figure in (
        Figure("bids_made", "Bids made"),
        Figure("average_bid", "Average bid", "average"),
        Figure("bags_per_hand", "Bags per hand", "average"),
        Figure("nils", "Nil"),
        Figure("blind_nils", "Blind nil"),
        Figure("blind_numbers", "Blind numbers"),
        Figure("tricks_over_bid", "Tricks over the bid", "signed"),
        Figure("side_tricks_over_bid", "Their side’s tricks over the bid", "signed"),
        *_sizes(splits.OWN_BIDS, "Bids of"),
        *_sizes(splits.SIDE_BIDS, "Their side’s bids of"),
        *_situations(),
    )
}
_SPECIAL = Figure(SPECIAL, "")


def find_figure(key: str, name: str = "") -> Figure | None:
    if key == SPECIAL:
        return replace(_SPECIAL, name=name) if name else None
    return FIGURES.get(key)


@dataclass(frozen=True, slots=True)
class CountedHand:
    place: int  # its number on the sheet
    seats: Sequence[int]
    score: SideScore
    lead: int  # their side's, as it was dealt
    counts: Counts  # of these seats in this hand alone
    value: int  # what it adds to the figure: for a share, 1 if it went well


def hands_behind(
    figure: Figure, match: Match, sheet: Sheet, teams: Sequence[Sequence[int]]
) -> Iterator[CountedHand]:
    """What the figure counts for each of these groups of seats, one at a time.

    They are counted by the code that made the figure, so the two cannot disagree.
    """
    if figure.key in NILS:
        # Partners may both bid nil in one hand, which is two nils.
        teams = [[seat] for seats in teams for seat in seats]
    for place, scores in scored_hands(sheet):
        for seats in teams:
            counts = count_hands(match, sheet, seats, [(place, scores)])
            if (rate := figure.of(counts)).of:
                side = seats[0] % len(scores)
                lead = lead_before(scores, side)
                yield CountedHand(place, seats, scores[side], lead, counts, rate.count)
