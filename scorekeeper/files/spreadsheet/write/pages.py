"""A match, or a blank scoresheet, as rows that a person can read and the reader can read back."""

from collections.abc import Iterator
from dataclasses import dataclass

from scorekeeper.files.spreadsheet.bids import BidCells, WrittenBid
from scorekeeper.files.spreadsheet.charges import ChargeCells
from scorekeeper.files.spreadsheet.details import FORFEITED_BY, NO_NAME, WON_BY, Label
from scorekeeper.files.spreadsheet.grid import FORMAT
from scorekeeper.files.spreadsheet.headings import ENTRIES, FIGURES, Role
from scorekeeper.files.spreadsheet.read.match.hands import (
    LAST_HAND,
    NOT_COUNTED,
    NOT_FINISHED,
    STRUCK_OUT,
)
from scorekeeper.files.spreadsheet.read.match.match_rows import FINAL, START, WINNER
from scorekeeper.files.spreadsheet.roster import Owner, Roster
from scorekeeper.files.spreadsheet.rule_rows import write_rule_lines
from scorekeeper.scoring import Hand, Match, Rules, parse_match, score
from scorekeeper.scoring.match import Entry, is_blank
from scorekeeper.scoring.sheet import HandScore

Value = str | int | None
Slot = tuple[Role, Owner | None]

BLANK_HANDS = 20
_STATUS = {"void": STRUCK_OUT, "open": NOT_FINISHED, "after_end": NOT_COUNTED}


@dataclass(frozen=True, slots=True)
class Page:
    slots: list[Slot]  # what each column holds
    header: list[list[Value]]
    body: list[list[Value]]
    footer: list[list[Value]]
    details: list[list[Value]]

    @property
    def rows(self) -> list[list[Value]]:
        """All of one width, as programs that read CSV expect."""
        rows = [*self.header, *self.body, *self.footer, [], *self.details]
        return [row + [None] * (len(self.slots) - len(row)) for row in rows]


def match_page(match: Match) -> Page:
    roster, sheet = Roster(match), score(match)
    cells, slots = _Cells(roster), list(_slots(roster))
    if any(map(_status, match.hands, sheet.hands)):
        slots.append((Role.STATUS, None))

    def standing(label: str, totals: list[int], bags: list[int]) -> list[Value]:
        figures = {Role.TOTAL: totals, Role.BAGS: bags}
        rest = (figures[r][o.side] if o and r in figures else None for r, o in slots[1:])
        return [label, *rest]

    body = []
    if any(start.score or start.bags for start in match.start):
        body.append(standing(START, [s.score for s in match.start], [s.bags for s in match.start]))
    for number, (hand, scored) in enumerate(zip(match.hands, sheet.hands, strict=True), 1):
        body.append([number, *(cells.of(hand, scored, slot, slots) for slot in slots[1:])])
    said = ((owner, role.word(match.rules)) for role, owner in slots)
    header: list[Value] = [
        f"{roster.label(owner)} {word}" if owner else word.capitalize() for owner, word in said
    ]
    footer = [standing(FINAL, list(sheet.totals), list(sheet.bags))]
    if sheet.result and sheet.result.winner is not None:
        footer.append([WINNER, match.side_name(sheet.result.winner)])
    return Page(slots, [header], body, footer, [*_about(roster), *_rule_rows(match.rules)])


def blank_page(rules: Rules) -> Page:
    """Names go in a row of their own, so that each is typed once."""
    roster = Roster(parse_match({"rules": rules.to_json()}))
    owners = _owners(roster, by_side=bids_by_side(rules))
    slots: list[Slot] = [(Role.HAND, None), *((role, o) for o in owners for role in ENTRIES)]
    names: list[Value] = [None]
    for owner in owners:
        names += [roster.label(owner), None]
    slots += [(Role.PENALTIES, None), (Role.NOTES, None)]
    header: list[Value] = [role.word(rules).capitalize() for role, _ in slots]
    hands = min(rules.end.hands or BLANK_HANDS, 200)
    details: list[list[Value]] = [[Label.DATE.value], [Label.PLACE.value], *_rule_rows(rules)]
    return Page(slots, [names, header], [[number + 1] for number in range(hands)], [], details)


def bids_by_side(rules: Rules) -> bool:
    """Whether a blank sheet can do without players' columns. A nil is always one player's."""
    no_nil = rules.nil.points is None and rules.nil.blind_points is None
    return rules.bidding.by == "side" and rules.table.side_size > 1 and no_nil


def _owners(roster: Roster, *, by_side: bool) -> list[Owner]:
    if by_side:
        return [Owner(side) for side in range(roster.table.sides)]
    return [roster.seat(seat) for seat in range(roster.table.players)]


def _entry(hand: Hand, role: Role, side: int) -> Entry:
    return hand.bids_of(side) if role is Role.BID else hand.tricks_of(side)


def _slots(roster: Roster) -> Iterator[Slot]:
    """Only the columns that this match needs."""
    hands, table = roster.match.hands, roster.table
    by_player, by_side = [], []
    for role in ENTRIES:
        entries = [_entry(hand, role, side) for hand in hands for side in range(table.sides)]
        listed = {isinstance(entry, tuple) for entry in entries if not is_blank(entry)}
        listed = listed or {not bids_by_side(roster.match.rules)}
        if table.side_size > 1 and True in listed:
            by_player.append(role)
        if table.side_size == 1 or False in listed:
            by_side.append(role)
    if any(hand.points for hand in hands):
        by_side.append(Role.TYPED)
    if any(hand.penalties for hand in hands):
        by_side.append(Role.PENALTIES)
    if any(hand.adjustments for hand in hands):
        by_side.append(Role.ADJUSTMENTS)
    yield from ((Role.HAND, None), (Role.DEALER, None))
    yield from ((role, owner) for owner in _owners(roster, by_side=False) for role in by_player)
    for owner in _owners(roster, by_side=True):
        yield from ((role, owner) for role in (*by_side, *FIGURES))


def _status(hand: Hand, scored: HandScore) -> str | None:
    said = [_STATUS.get(scored.state), LAST_HAND if hand.last else None]
    return ", ".join(filter(None, said)).capitalize() or None


class _Cells:
    def __init__(self, roster: Roster) -> None:
        self.roster = roster
        self.bids, self.charges = BidCells(roster.match.rules), ChargeCells(roster)

    def of(self, hand: Hand, scored: HandScore, slot: Slot, slots: list[Slot]) -> Value:
        role, owner = slot
        if owner is None:
            return _status(hand, scored) if role is Role.STATUS else self._dealer(hand, scored)
        if role in ENTRIES:
            return self._bid_or_tricks(hand, role, owner, (role, Owner(owner.side)) in slots)
        if role is Role.TYPED:
            return dict(enumerate(hand.points or ())).get(owner.side)
        if role in FIGURES:
            if not scored.sides:
                return None
            side = scored.sides[owner.side]
            return {Role.POINTS: side.points, Role.TOTAL: side.total, Role.BAGS: side.bags}[role]
        charges = hand.penalties if role is Role.PENALTIES else hand.adjustments
        return self.charges.write([each for each in charges if each.side == owner.side], role)

    def _dealer(self, hand: Hand, scored: HandScore) -> Value:
        dealer = hand.dealer if scored.dealer is None else scored.dealer
        return dict(enumerate(self.roster.seats)).get(-1 if dealer is None else dealer)

    def _bid_or_tricks(self, hand: Hand, role: Role, owner: Owner, side_has_column: bool) -> Value:
        entry, partner = _entry(hand, role, owner.side), None
        if owner.seat is not None:
            partner = owner.seat // self.roster.table.sides
        if isinstance(entry, tuple):
            # A struck hand is never checked, so its lists can be any length.
            cell = entry[partner] if partner is not None and partner < len(entry) else None
        else:
            cell = entry if partner is None else None
        if role is Role.TRICKS:
            return cell
        special = hand.special_of(owner.side)
        if special and partner == (None if side_has_column else 0):
            return self.bids.write(WrittenBid(cell, special.key, special.made))
        return self.bids.write(WrittenBid(cell))


def _ending(roster: Roster) -> str | None:
    match = roster.match
    if match.given_up_by is not None:
        return f"{FORFEITED_BY} {roster.sides[match.given_up_by]}"
    if match.awarded_to is not None:
        return f"{WON_BY} {roster.sides[match.awarded_to]}"
    return match.ended


def _about(roster: Roster) -> Iterator[list[Value]]:
    match = roster.match
    said = {
        Label.DATE: match.played_at and match.played_at.replace("T", " ").replace("Z", " UTC"),
        Label.PLACE: match.place,
        Label.NOTES: match.notes,
        Label.ENDED: _ending(roster),
    }
    for label, text in said.items():
        if text:
            yield [label.value, text]
    yield [Label.PLAYERS.value, *match.players]
    if match.teams:
        yield [Label.TEAMS.value, *(team or NO_NAME for team in match.teams)]


def _rule_rows(rules: Rules) -> Iterator[list[Value]]:
    yield [Label.RULES.value, rules.name]
    for line in write_rule_lines(rules):
        yield [Label.RULE.value, line]
    if rules.notes:
        yield [Label.RULE_NOTES.value, rules.notes]
    yield [Label.FORMAT.value, FORMAT]
