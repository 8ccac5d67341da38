"""Many matches as two plain tables: a row for each match, and a row for each hand."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from itertools import chain
from typing import Literal

from scorekeeper.files.spreadsheet.bids import BidCells, WrittenBid
from scorekeeper.files.spreadsheet.write.cells import Cell, Column
from scorekeeper.scoring import Hand, Match, Rules, Sheet
from scorekeeper.scoring.match import Entry, cells
from scorekeeper.scoring.names import is_placeholder
from scorekeeper.scoring.sheet import HandScore, LineKind, SideScore
from scorekeeper.scoring.words import reword

Tab = Literal["matches", "hands"]

FIRST_HEADING = "Match id"
_NAME, _SIDE_NAME, _SENTENCE = 14, 22, 44  # widths
_STATUS = {"scored": "Scored", "open": "Not finished", "void": "Struck out"}
_SIDE_IN_HAND = (
    *("points", "total", "bid", "tricks", "set", "nils made", "nils failed"),
    *("new bags", "bags", "special bid", "penalties", "bonuses", "adjustments"),
)
_CHARGES: tuple[LineKind, ...] = ("penalty", "bonus", "adjustment")


@dataclass(frozen=True, slots=True)
class Played:
    id: str
    match: Match
    sheet: Sheet
    state: str
    ending: str
    night: date
    time: datetime  # on the viewer's clock, with no zone, which a spreadsheet cannot hold
    event: str | None
    nets: Sequence[int] | None  # the cents that each seat won or paid


@dataclass(frozen=True, slots=True)
class HistoryTables:
    """Every row has room for the largest table, so that a column means one thing throughout."""

    side_sizes: Sequence[int]  # the most players that each side ever has
    has_stakes: bool
    words: Rules

    def columns(self, tab: Tab) -> list[Column]:
        opening = [Column(FIRST_HEADING, _NAME), Column("Night"), Column("Time", 19)]
        rest = self._match_columns() if tab == "matches" else self._hand_columns()
        return [*opening, *(Column(reword(each.heading, self.words), each.width) for each in rest)]

    def rows(self, tab: Tab, played: Played) -> Iterator[list[Cell]]:
        opening: list[Cell] = [played.id, played.night, played.time]
        rest = [self._match_row(played)] if tab == "matches" else self._hand_rows(played)
        return ([*opening, *each] for each in rest)

    def _match_columns(self) -> Iterator[Column]:
        yield from (Column("State"), Column("Winner", _SIDE_NAME))
        yield from self._side_columns("total", "bags", "result")
        yield from (Column("Hands"), Column("How it ended", _SENTENCE))
        yield from (Column(heading, _SIDE_NAME) for heading in ("Rules", "Event", "Place"))
        yield from self._seat_columns(*["winnings"] * self.has_stakes)
        yield from [Column("Currency")] * self.has_stakes
        yield Column("Notes", _SENTENCE)

    def _match_row(self, played: Played) -> Iterator[Cell]:
        match, sheet, nets = played.match, played.sheet, played.nets
        winner = sheet.result.winner if sheet.result else None
        scored = [hand for hand in sheet.hands if hand.state == "scored"]

        def of_side(side: int) -> list[Cell]:
            outcome = "Drew" if winner is None else "Won" if side == winner else "Lost"
            bags = sheet.bags[side] if scored else None
            is_only_a_win = winner is not None and not (match.hands or any(sheet.totals))
            total = None if is_only_a_win else sheet.totals[side]
            return [total, bags, outcome if played.state == "finished" else None]

        def of_seat(seat: int) -> list[Cell]:
            return [nets[seat] / 100 if nets else None] * self.has_stakes

        yield "Under way" if played.state == "playing" else played.state.capitalize()
        yield None if winner is None else match.side_name(winner)
        yield from self._by_side(match.side_names, of_side)
        yield from (len(scored), played.ending or None)
        yield from (match.rules.name, played.event, match.place or None)
        yield from self._by_seat(match, of_seat)
        yield from [match.rules.stakes.symbol if nets else None] * self.has_stakes
        yield match.notes or None

    def _hand_columns(self) -> Iterator[Column]:
        yield from (Column("Hand"), Column("Status", _NAME), Column("Dealer", _NAME))
        yield from self._side_columns(*_SIDE_IN_HAND)
        yield from self._seat_columns("bid", "tricks")

    def _hand_rows(self, played: Played) -> Iterator[Iterator[Cell]]:
        match, names, bids = played.match, played.match.side_names, BidCells(played.match.rules)
        for number, (hand, scored) in enumerate(
            zip(match.hands, played.sheet.hands, strict=True), 1
        ):
            row = _HandCells(match, bids, hand, scored)
            dealer = None if scored.dealer is None else _player(match, scored.dealer)
            sides, seats = self._by_side(names, row.of_side), self._by_seat(match, row.of_seat)
            yield chain((number, row.status, dealer), sides, seats)

    def _side_columns(self, *figures: str) -> Iterator[Column]:
        for side in range(1, len(self.side_sizes) + 1):
            yield Column(f"Side {side}", _SIDE_NAME)
            yield from (Column(f"Side {side} {figure}") for figure in figures)

    def _seat_columns(self, *figures: str) -> Iterator[Column]:
        for side, size in enumerate(self.side_sizes, 1):
            for partner in range(1, size + 1):
                yield Column(f"Side {side} player {partner}", _NAME)
                yield from (Column(f"Side {side} player {partner} {each}") for each in figures)

    def _by_side(self, names: list[str], of: Callable[[int], list[Cell]]) -> Iterator[Cell]:
        for side, name in enumerate(names):
            figures = [name, *of(side)]
            yield from figures
        yield from [None] * len(figures) * (len(self.side_sizes) - len(names))

    def _by_seat(self, match: Match, of: Callable[[int], list[Cell]]) -> Iterator[Cell]:
        table = match.rules.table
        seats = [[_player(match, seat), *of(seat)] for seat in range(len(match.players))]
        nobody = [None] * len(seats[0])
        for side, size in enumerate(self.side_sizes):
            for partner in range(size):
                is_seated = side < table.sides and partner < table.side_size
                yield from seats[side + partner * table.sides] if is_seated else nobody


def _player(match: Match, seat: int) -> Cell:
    """Nothing for an unnamed seat, or sums by player would make one person of them all."""
    return None if is_placeholder(match.players[seat]) else match.players[seat]


@dataclass(frozen=True, slots=True)
class _HandCells:
    """A hand that does not count has no figure for a side, so a column's sum is always right."""

    match: Match
    bids: BidCells
    hand: Hand
    scored: HandScore

    @property
    def status(self) -> str:
        is_typed = self.scored.state == "scored" and self.hand.points is not None
        return "Typed" if is_typed else _STATUS.get(self.scored.state, "Not counted")

    def of_side(self, side: int) -> list[Cell]:
        figures = self._figures(self.scored.sides[side]) if self.scored.sides else {}
        return [figures.get(name) for name in _SIDE_IN_HAND]

    def of_seat(self, seat: int) -> list[Cell]:
        if self.scored.state != "scored":
            return [None, None]
        side = seat % self.match.rules.table.sides
        bid = self._own(self.hand.bids_of(side), seat)
        return [self.bids.write(WrittenBid(bid)), self._own(self.hand.tricks_of(side), seat)]

    def _own(self, entry: Entry, seat: int) -> int | str | None:
        table, each = self.match.rules.table, cells(entry)
        return each[seat // table.sides] if len(each) == table.side_size else None

    def _figures(self, side: SideScore) -> dict[str, Cell]:
        figures: dict[str, Cell] = {"points": side.points, "total": side.total, "bags": side.bags}
        for name, kind in zip(_SIDE_IN_HAND[-3:], _CHARGES, strict=True):
            figures[name] = sum(line.points for line in side.lines if line.kind == kind) or None
        if self.status != "Scored":
            return figures
        if special := side.special:
            figures["special bid"] = f"{special.name} ({'made' if special.made else 'failed'})"
        made = sum(nil.made for nil in side.nils)
        return figures | {
            "bid": side.bid,
            "tricks": side.took,
            "set": int(side.set),
            "nils made": made,
            "nils failed": len(side.nils) - made,
            "new bags": side.new_bags,
        }
