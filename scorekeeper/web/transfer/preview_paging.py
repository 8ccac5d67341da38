"""Cutting a preview into pages, each under 200 kB whatever the files hold."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from flask import get_template_attribute
from markupsafe import Markup, escape

from scorekeeper.scoring import Rules, limits
from scorekeeper.services.transfer.imports import FilePreview, MatchPreview
from scorekeeper.web.transfer.import_form import UploadedFile

ITEMS = 10  # matches, archives and unreadable files on one page
ROWS = 100  # on one page of a long list
# In bytes: a page's items without their lists, then their lists, then the names to suggest.
_ITEMS_SIZE, _LISTS_SIZE, _NAMES_SIZE = 80_000, 80_000, 12_000
_FILE_MARKUP, _MATCH_MARKUP, _OPTION_MARKUP = 1_500, 4_500, 60
# The lists that an item can have, the most pressing first, with the rows shown beside the item.
_SHOWN = {
    "differences": 6,
    "remarks": 6,
    "columns": 40,
    "hands": 40,
    "players": 30,
    "known_players": 30,
    "rule_sets": 30,
}


@dataclass(frozen=True, slots=True)
class Excerpt:
    name: str  # of the whole list, for the button that opens it
    rows: list[Markup]
    total: int


@dataclass(frozen=True, slots=True)
class Item:
    """A match, or a file that has none to show."""

    sent: UploadedFile
    file: FilePreview
    index: int = 0

    @property
    def at(self) -> str:
        return f"{self.sent.number}-{self.index}"

    @property
    def match(self) -> MatchPreview | None:
        return self.file.matches[self.index] if self.file.matches else None

    @property
    def problem(self) -> str | None:
        return self.match.problem if self.match else self.file.error

    def excerpts(self, neighbours: int) -> dict[str, Excerpt]:
        """The start of each of its lists, within its share of the page."""
        room, excerpts = _LISTS_SIZE // neighbours, {}
        for kind, values in self.lists().items():
            rows = _fitting(_drawn(kind, values[: _SHOWN[kind]], self), room)
            room -= sum(map(_bytes, rows))
            excerpts[kind] = Excerpt(f"{kind} {self.at}", rows, len(values))
        return excerpts

    def lists(self) -> dict[str, Sequence[Any]]:
        if self.match:
            found = self.match.reading.outline
            said = {"differences": found.differences, "remarks": found.remarks}
            return {**said, "columns": found.columns, "hands": self.match.sheet.hands}
        kinds = ("players", "known_players", "rule_sets") if self.file.restoration else ()
        return {kind: getattr(self.file.restoration, kind) for kind in kinds}


@dataclass(frozen=True, slots=True)
class Pointer:
    """Leads to items that need a look, on whichever page they are."""

    count: int
    item: Item  # the next one after the page shown, going round
    page: int


@dataclass(frozen=True, slots=True)
class ListPage:
    name: str
    kind: str
    item: Item
    rows: list[Markup]
    number: int
    count: int


class PreviewPages:
    def __init__(
        self, files: Iterable[tuple[UploadedFile, FilePreview]], offered: dict[str, Rules]
    ) -> None:
        self.pages: list[list[Item]] = [[]]
        menu = sum(_OPTION_MARKUP + _size(key, rules.name) for key, rules in offered.items())
        size = hands = 0
        for sent, file in files:
            card = _FILE_MARKUP + menu * file.may_need_rules + _size(sent.upload.name, file.error)
            for index in range(len(file.matches) or 1):
                item = Item(sent, file, index)
                own = _match_size(item.match) if item.match else _FILE_MARKUP
                # A page's matches are scored to be shown, so long ones get pages of their own.
                count = item.match.reading.hand_count if item.match else 0
                size, hands = size + own + (0 if index else card), hands + count
                is_full = len(self.pages[-1]) == ITEMS or size > _ITEMS_SIZE or hands > limits.HANDS
                if is_full and self.pages[-1]:
                    self.pages.append([])
                    size, hands = own + card, count
                self.pages[-1].append(item)

    def numbered(self) -> Iterator[tuple[int, Item]]:
        return ((number, item) for number, page in enumerate(self.pages, 1) for item in page)

    def problems(self) -> list[tuple[int, Item]]:
        return [(number, item) for number, item in self.numbered() if item.problem]

    def pointers(self, shown: int) -> dict[str, Pointer]:
        """For each kind of news that another page has."""
        tests: dict[str, Callable[[Item], object]] = {
            "problems": lambda item: item.problem,
            "differences": lambda item: item.match and item.match.reading.outline.differences,
            "remarks": lambda item: item.match and item.match.reading.outline.remarks,
            "repeats": lambda item: item.match and item.match.is_repeat,
        }
        pointers = {}
        for kind, has_news in tests.items():
            found = [(number, item) for number, item in self.numbered() if has_news(item)]
            if elsewhere := [each for each in found if each[0] != shown]:
                number, item = next((each for each in elsewhere if each[0] > shown), elsewhere[0])
                pointers[kind] = Pointer(len(found), item, number)
        return pointers

    def list_page(self, name: str, number: int) -> ListPage | None:
        kind, _, at = name.partition(" ")
        item = next((item for _, item in self.numbered() if item.at == at), None)
        if item is None or not (values := item.lists().get(kind)):
            return None
        pages: list[list[Markup]] = [[]]
        size = 0
        for row in _drawn(kind, values, item):
            size += _bytes(row)
            if pages[-1] and (len(pages[-1]) == ROWS or size > _LISTS_SIZE):
                pages.append([])
                size = _bytes(row)
            pages[-1].append(row)
        number = within(number, len(pages))
        return ListPage(name, kind, item, pages[number - 1], number, len(pages))


def within(number: int, count: int) -> int:
    return max(1, min(number, count))


def suggestions(names: Iterable[str]) -> list[Markup]:
    options = (Markup('<option value="{}"></option>').format(name) for name in names)
    return _fitting(options, _NAMES_SIZE)


def _drawn(kind: str, values: Sequence[Any], item: Item) -> Iterator[Markup]:
    draw = get_template_attribute("transfer/preview_rows.html", kind)
    return (draw(value, number, item) for number, value in enumerate(values, 1))


def _fitting(rows: Iterable[Markup], room: int) -> list[Markup]:
    kept = []
    for row in rows:
        if (room := room - _bytes(row)) < 0:
            break
        kept.append(row)
    return kept


def _match_size(match: MatchPreview) -> int:
    """A name is written in the totals, its field, its hint, the hands' heading and the result."""
    names = [*match.names, *match.outline.teams]
    said = (match.problem, match.reading.outline.where, match.outline.rules.name)
    return _MATCH_MARKUP + 5 * _size(*names) + _size(*said)


def _size(*texts: str | None) -> int:
    return sum(_bytes(escape(text or "")) for text in texts)


def _bytes(row: Markup) -> int:
    return len(row.encode())
