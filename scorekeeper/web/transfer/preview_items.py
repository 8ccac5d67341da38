"""What a preview lists: matches and files, and the lists that each of them has."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from scorekeeper.files.found import ColumnReading
from scorekeeper.files.guidance import NOT_READ, Question, Slip
from scorekeeper.scoring.names import is_unnamed
from scorekeeper.services.transfer.previews import FilePreview, MatchPreview
from scorekeeper.web.transfer.import_form import UploadedFile
from scorekeeper.web.transfer.import_notes import Correction


@dataclass(frozen=True)
class Item:
    """A match, or a file that has none to show."""

    sent: UploadedFile
    file: FilePreview
    index: int = 0
    opened: str = ""  # the ``ref`` of a result that the person has asked to see in full

    @property
    def at(self) -> str:
        return f"{self.sent.number}-{self.index}"

    @property
    def key(self) -> str:
        return self.match.key if self.match else ""

    @property
    def ref(self) -> str:
        return f"{self.sent.number}-{self.key}"

    @property
    def match(self) -> MatchPreview | None:
        return self.file.matches[self.index] if self.file.matches else None

    @property
    def has_problem(self) -> bool:
        return self.match.has_problem if self.match else bool(self.file.error)

    @cached_property
    def is_brief(self) -> bool:
        """Whether a line will do: it is not being saved, or is a result with nothing to add."""
        if not (match := self.match):
            return False
        if match.is_left_out or match.slips:
            return True
        found = match.reading.outline
        said_before = self._before.reading.outline.remarks if self._before else ()
        has_news = found.differences or set(found.remarks) - set(said_before) or self.questions
        is_one_of_many = match.reading.is_result and len(self.file.matches) > 1
        return is_one_of_many and not (has_news or match.has_problem or self.has_version)

    @property
    def is_in_full(self) -> bool:
        if not self.match or self.match.is_left_out or self.match.slips:
            return False
        return not self.is_brief or self.ref == self.opened

    @property
    def has_version(self) -> bool:
        return bool(self.match and self.match.repeat and not self.match.is_repeat)

    @property
    def questions(self) -> list[Question]:
        """One that was answered here stays in view, beside those that are open."""
        asked = self.match.reading.outline.questions if self.match else ()
        return [each for each in asked if self.is_prominent(each)]

    def is_prominent(self, question: Question) -> bool:
        return question.is_open or question.key in self.file.upload.guidance.answers

    @cached_property
    def columns(self) -> Sequence[ColumnReading]:
        """Only the first of the matches that share a header has them."""
        if not self.match:
            return self.file.columns
        own = self.match.reading.outline.columns
        before = self._before.reading.outline.columns if self._before else ()
        # A result's meanings name the sides on its own row, and slips may leave them unsettled.
        may_vary = self.match.reading.is_result or bool(self.match.reading.outline.slips)
        readings = [
            {(c.place, c.letter, may_vary or c.meaning) for c in each} for each in (own, before)
        ]
        return () if readings[0] <= readings[1] else own

    @property
    def owners(self) -> list[str]:
        """Whose a column might be."""
        match = self.match.reading.outline.match if self.match else None
        players = [name for name in match.players if not is_unnamed(name)] if match else []
        sides = match.side_names if match and (players or match.teams) else ["Us", "Them"]
        return list(dict.fromkeys([*sides, *players]))

    def lists(self) -> dict[str, Sequence[Any]]:
        """The most pressing come first."""
        if self.file.restoration:
            kinds = ("players", "known_players", "rule_sets")
            return {kind: getattr(self.file.restoration, kind) for kind in kinds}
        passed_over = {at for at, text in self.sent.notes.cells.items() if text == NOT_READ}
        unread = [c for c in self.columns if c.place and not (c.meaning or c.place in passed_over)]
        lists: dict[str, Sequence[Any]] = {}
        if self.match and self.is_in_full:
            found = self.match.reading.outline
            lists |= {"questions": self.questions, "differences": found.differences}
            lists |= {"remarks": found.remarks, "hands": self.match.sheet.hands}
            lists["settled"] = [each for each in found.questions if not self.is_prominent(each)]
        elif self.match and self.match.slips:  # an answer may be what puts it right
            lists["questions"] = self.match.reading.outline.questions
        if self.match and self.match.reading.is_result and not self.index and self.file.matches[1:]:
            lists["players"] = self.file.new_players
        return lists | {"unread": unread, "columns": [c for c in self.columns if c not in unread]}

    def slips(self) -> Iterator["SlipRow"]:
        for order, slip in enumerate(self.match.slips if self.match else ()):
            yield SlipRow(self, slip, order)

    @property
    def _before(self) -> MatchPreview | None:
        return self.file.matches[self.index - 1] if self.index else None


class SlipRow(NamedTuple):
    item: Item
    slip: Slip
    order: int  # among its match's


class CorrectionRow(NamedTuple):
    item: Item  # the match that it was made in, or else its file's first
    place: str
    correction: Correction


def corrections_in(items: Sequence[Item]) -> Iterator[CorrectionRow]:
    by_ref = {item.ref: item for item in items}
    for first in (item for item in items if not item.index):
        for place, correction in reversed(first.sent.notes.corrections.items()):
            item = by_ref.get(f"{first.sent.number}-{correction.match}", first)
            yield CorrectionRow(item, place, correction)
