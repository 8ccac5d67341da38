"""Tricks that a sheet leaves out, worked back from its scores: a nil's own, or all of them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice, product

from scorekeeper.files.guidance import Question
from scorekeeper.files.spreadsheet.headings import Role
from scorekeeper.files.spreadsheet.numbers import read_points
from scorekeeper.files.spreadsheet.read.decisions import Decisions
from scorekeeper.files.spreadsheet.read.match.columns import Columns
from scorekeeper.files.spreadsheet.read.match.hands import WrittenHand
from scorekeeper.files.spreadsheet.read.match.hands_scored import scored, side_points, with_tricks
from scorekeeper.scoring import Hand, Match
from scorekeeper.scoring.check import is_finished
from scorekeeper.scoring.match import NILS, Entry, cells, total
from scorekeeper.scoring.words import number, plural

_MOST_TRIED = 500


@dataclass
class Worked:
    """An account of what was worked out."""

    questions: list[Question] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    differences: list[str] = field(default_factory=list)
    tried: int = 0  # hands whose tricks were looked for


def needs_nil_tricks(hand: Hand, side: int) -> bool:
    bid = hand.bids_of(side)
    has_nil = isinstance(bid, tuple) and any(each in NILS for each in bid)
    return has_nil and isinstance(hand.tricks_of(side), int)


def likeliest(match: Match, hand: Hand) -> Hand:
    """A stand-in that shows whether the rest of the hand is sound."""
    sides = range(match.rules.table.sides)
    if hand.points is not None and hand.is_played and not hand.tricks:
        return hand.model_copy(update={"points": None})
    if not any(needs_nil_tricks(hand, side) for side in sides):
        return hand
    shares = (
        next(_shares(hand.bids_of(side), total(hand.tricks_of(side))), hand.tricks_of(side))
        if needs_nil_tricks(hand, side)
        else hand.tricks_of(side)
        for side in sides
    )
    return with_tricks(hand, list(shares))


class TrickFinder:
    """Goes through one match's hands in order, since bags carry on."""

    def __init__(self, match: Match, columns: Columns, decisions: Decisions, place: str) -> None:
        self.match, self.columns, self.decisions, self.place = match, columns, decisions, place
        self.sides, self.trick = range(match.rules.table.sides), match.rules.words.trick
        self.totals = [start.score for start in match.start]
        self.bags = [start.bags for start in match.start]
        self.written_before: dict[int, int] = {}  # by column
        self.by_points: dict[object, dict[int, list[Entry]]] = {}
        self.worked = Worked()

    def completed(self, written: WrittenHand, hand: Hand) -> Hand:
        unbid = not hand.bids and self.match.rules.bidding.first_hand == "bids_itself"
        if hand.void or not is_finished(self.match.rules, hand, unbid):
            return hand if hand.void else likeliest(self.match, hand)
        if hand.points is not None and hand.is_played:
            hand = self._from_scores(written, hand)
        for side in self.sides:
            if needs_nil_tricks(hand, side):
                hand = self._with_nil_settled(written, hand, side)
        scores = scored(self.match, hand, self.bags)
        self.totals = [was + now.points for was, now in zip(self.totals, scores, strict=True)]
        self.bags = [side.bags for side in scores]
        for column in self.columns.having(Role.POINTS, Role.TOTAL):
            if (value := read_points(written.row.at(column.index))) is not None:
                self.written_before[column.index] = value
        return hand

    def _with_nil_settled(self, written: WrittenHand, hand: Hand, side: int) -> Hand:
        bid, outcomes = cells(hand.bids_of(side)), dict[object, tuple[Hand, int, str]]()
        for share in _shares(bid, total(hand.tricks_of(side))):
            tricks = [share if at == side else hand.tricks_of(at) for at in self.sides]
            tried = with_tricks(hand, tricks)
            score = scored(self.match, likeliest(self.match, tried), self.bags)[side]
            by_nils = [took for each, took in zip(bid, share, strict=True) if each in NILS]
            label = ", ".join(f"Took {plural(n, self.trick)}" if n else "Made" for n in by_nils)
            outcomes.setdefault(
                (score.points, score.bags, score.nils), (tried, score.points, label)
            )
        options = dict(zip(map(str, range(len(outcomes))), outcomes.values(), strict=True))
        who = self.match.side_name(side)
        question = self.decisions.choose(
            f"nil {self.place} {written.label} {side}",
            f"{written.name}: how did the nil for {who} go?",
            {value: label for value, (_, _, label) in options.items()},
            lambda value: self._misfit(written, side, options[value][1]),
        )
        tried, _, label = options[question.chosen]
        if len(options) > 1:
            self.worked.questions.append(question)
        if question.is_open or label != "Made":
            why = "The likeliest is" if question.is_open else "It was read so"
            self.worked.remarks.append(
                f"{written.name} does not say how the nil for {who} went. {why}: {label.lower()}."
            )
        return tried

    def _misfit(self, written: WrittenHand, side: int, points: int) -> int:
        """How far off the side's figures are, each to within a slip in counting bags."""
        misfit, most = 0, self.match.rules.contract.per_trick + 1
        for column in self.columns.having(Role.POINTS, Role.TOTAL):
            value = read_points(written.row.at(column.index))
            if column.owner and column.owner.side == side and value is not None:
                bases = (0, self.totals[side], self.written_before.get(column.index, 0))
                misfit += min(most, *(abs(value - base - points) for base in bases))
        return misfit

    def _from_scores(self, written: WrittenHand, hand: Hand) -> Hand:
        points = hand.points or ()
        is_bid = is_finished(self.match.rules, with_tricks(hand, [0] * len(points)), False)
        each_side = [
            self._giving(hand, side, points[side]) if is_bid else [] for side in self.sides
        ]
        fitting: dict[tuple[int, ...], Hand] = {}
        for tricks in islice(product(*each_side), _MOST_TRIED):
            taken = tuple(map(total, tricks))
            if sum(taken) == self.match.rules.table.tricks and taken not in fitting:
                tried = with_tricks(hand, tricks)
                if tuple(side.points for side in scored(self.match, tried, self.bags)) == points:
                    fitting[taken] = tried
        self.worked.tried += 1
        if len(fitting) == 1:
            return fitting.popitem()[1]
        said, kept = (
            (", " if points[2:] else " and ").join(map(number, points)),
            "so it is kept as a typed score.",
        )
        if fitting:
            why = f"{written.name}: its {self.trick}s do not follow from {said}"
            self.worked.remarks.append(f"{why}, {kept}")
        else:
            why = f"{written.name}: under these rules, no {self.trick}s make {said} from its bids"
            self.worked.differences.append(f"{why}, {kept}")
        return hand.model_copy(update={"bids": None, "specials": ()})

    def _giving(self, hand: Hand, side: int, points: int) -> list[Entry]:
        """The tricks with which this side would score so."""
        rules, bid, bags = self.match.rules, hand.bids_of(side), self.bags[side]
        known = (bid, hand.special_of(side), bags)
        if known not in self.by_points:
            found = self.by_points[known] = defaultdict(list)
            has_nil = isinstance(bid, tuple) and any(each in NILS for each in bid)
            for took in range(rules.table.tricks + 1):
                entries: Sequence[Entry] = list(_shares(bid, took)) if has_nil else [took]
                # Of the ways to share them that score alike, the nil took the fewest.
                alike = {side_points(self.match, hand, side, e, bags): e for e in entries[::-1]}
                for value, entry in alike.items():
                    found[value].append(entry)
        gains = (0, rules.bags.penalty) if rules.bags.to_others else (0,)
        return [each for gain in gains for each in self.by_points[known].get(points - gain, ())]


def _shares(bid: Entry, took: int) -> Iterator[tuple[int, ...]]:
    """Each way to share a side's tricks, those with the fewest for its nils first."""
    nils = [at for at, each in enumerate(cells(bid)) if each in NILS]
    rest = next((at for at in range(len(cells(bid))) if at not in nils), nils[-1])
    free = [at for at in nils if at != rest]
    for counts in sorted(product(range(min(took, 13) + 1), repeat=len(free)), key=sum):
        if sum(counts) <= took:
            given = dict(zip(free, counts, strict=True)) | {rest: took - sum(counts)}
            yield tuple(given.get(at, 0) for at in range(len(cells(bid))))
