"""Cutting a preview into pages, each under 200 kB whatever the files hold."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import Any

from flask import get_template_attribute
from markupsafe import Markup, escape

from scorekeeper.scoring import Rules, limits
from scorekeeper.services.transfer.previews import FilePreview, MatchPreview
from scorekeeper.web.transfer.import_form import UploadedFile
from scorekeeper.web.transfer.preview_items import Item, corrections_in

ITEMS = 10  # matches, archives and unreadable files on one page, besides those that take a line
ROWS = 100  # on one page of a long list
_MOST_SLIPS = 1_000  # listed at once; putting those right brings on the next
# In bytes: a page's items without their lists, then all lists, then the names to suggest.
_ITEMS_SIZE, _LISTS_SIZE, _NAMES_SIZE = 76_000, 80_000, 12_000
_FILE_MARKUP, _MATCH_MARKUP, _LINE_MARKUP, _OPTION_MARKUP = 1_500, 5_500, 240, 60
# What is listed for the whole import, on every page, with its share of the lists' room.
_OVERALL = {"slips": 40_000, "corrections": 8_000}
# The rows of each list that are shown before "See all".
_SHOWN = {
    "slips": 60,
    "corrections": 12,
    "questions": 8,
    "differences": 6,
    "remarks": 6,
    "unread": 12,
    "settled": 8,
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
class Pointer:
    """Leads to items that need a look, on whichever page they are."""

    count: int
    item: Item  # the next one after the page shown, going round
    page: int


@dataclass(frozen=True, slots=True)
class ListPage:
    name: str
    kind: str
    item: Item | None  # None for a list of the whole import
    rows: list[Markup]
    number: int
    count: int


class PreviewPages:
    def __init__(
        self,
        files: Iterable[tuple[UploadedFile, FilePreview]],
        offered: dict[str, Rules],
        opened: str = "",
    ) -> None:
        self.pages: list[list[Item]] = [[]]
        menu = sum(_OPTION_MARKUP + _size(key, rules.name) for key, rules in offered.items())
        size = hands = count = 0
        for sent, file in files:
            card = _FILE_MARKUP + menu * file.may_need_rules + _size(sent.upload.name, file.error)
            card += sum(map(_bytes, _drawn("questions", file.questions, Item(sent, file))))
            for index in range(len(file.matches) or 1):
                item = Item(sent, file, index, opened)
                own, is_large = _item_size(item), not item.is_brief or bool(item.columns)
                # A page's matches are scored to be shown, so long ones get pages of their own.
                long = item.match.reading.hand_count if item.match and not item.is_brief else 0
                size += own + (0 if index else card)
                hands, count = hands + long, count + is_large
                if self.pages[-1] and (count > ITEMS or size > _ITEMS_SIZE or hands > limits.HANDS):
                    self.pages.append([])
                    size, hands, count = own + card, long, is_large
                self.pages[-1].append(item)

    def numbered(self) -> Iterator[tuple[int, Item]]:
        return ((number, item) for number, page in enumerate(self.pages, 1) for item in page)

    def problems(self) -> list[tuple[int, Item]]:
        return [(number, item) for number, item in self.numbered() if item.has_problem]

    def with_slips(self) -> list[Item]:
        return [item for _, item in self.numbered() if item.match and item.match.slips]

    def pointers(self, shown: int) -> dict[str, Pointer]:
        """For each kind of news that another page has."""
        tests: dict[str, Callable[[Item, MatchPreview], object]] = {
            "questions": lambda item, _: any(each.is_open for each in item.questions),
            "differences": lambda _, match: match.reading.outline.differences,
            "remarks": lambda item, match: not item.is_brief and match.reading.outline.remarks,
            "repeats": lambda _, match: match.is_repeat,
            "versions": lambda item, _: item.has_version,
        }
        kept = [(n, item) for n, item in self.numbered() if not _is_left_out(item)]
        news = {
            kind: [(n, item) for n, item in kept if item.match and has_news(item, item.match)]
            for kind, has_news in tests.items()
        }
        pointers = {}
        for kind, found in (news | {"problems": self.problems()}).items():
            if elsewhere := [each for each in found if each[0] != shown]:
                number, item = next((each for each in elsewhere if each[0] > shown), elsewhere[0])
                pointers[kind] = Pointer(len(found), item, number)
        return pointers

    def excerpts(self, page: int) -> dict[str, dict[str, Excerpt]]:
        """The start of every list, by its item's ``at``, or under "all" for the whole import."""
        overall = {
            kind: _excerpt(kind, self._overall[kind], None, most) for kind, most in _OVERALL.items()
        }
        left = _LISTS_SIZE - sum(_bytes(row) for each in overall.values() for row in each.rows)
        lists = [(item, item.lists()) for item in self.pages[page - 1]]
        # Each column comes with a menu, so an item that has them needs the room of several.
        shares = [any(kinds.values()) + 3 * bool(item.columns) for item, kinds in lists]
        excerpts = {"all": overall}
        for (item, kinds), share in zip(lists, shares, strict=True):
            room, excerpts[item.at] = left * share // (sum(shares) or 1), {}
            for kind, values in kinds.items():
                excerpts[item.at][kind] = excerpt = _excerpt(kind, values, item, room)
                room -= sum(map(_bytes, excerpt.rows))
        return excerpts

    def list_page(self, name: str, number: int) -> ListPage | None:
        kind, _, at = name.partition(" ")
        item = next((item for _, item in self.numbered() if item.at == at), None)
        lists = item.lists() if item else self._overall if at == "all" else {}
        if not (values := lists.get(kind)):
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

    @cached_property
    def _overall(self) -> dict[str, Sequence[Any]]:
        items = [item for _, item in self.numbered()]
        slips = islice((row for item in items for row in item.slips()), _MOST_SLIPS)
        return {"slips": list(slips), "corrections": list(corrections_in(items))}


def within(number: int, count: int) -> int:
    return max(1, min(number, count))


def suggestions(names: Iterable[str]) -> list[Markup]:
    options = (Markup('<option value="{}"></option>').format(name) for name in names)
    return _fitting(options, _NAMES_SIZE)


def _is_left_out(item: Item) -> bool:
    return bool(item.match and item.match.is_left_out)


def _excerpt(kind: str, values: Sequence[Any], item: Item | None, room: int) -> Excerpt:
    rows = _fitting(_drawn(kind, values[: _SHOWN[kind]], item), room)
    return Excerpt(f"{kind} {item.at if item else 'all'}", rows, len(values))


def _drawn(kind: str, values: Sequence[Any], item: Item | None) -> Iterator[Markup]:
    for number, value in enumerate(values, 1):
        yield get_template_attribute("transfer/preview_rows.html", kind)(value, number, item)


def _fitting(rows: Iterable[Markup], room: int) -> list[Markup]:
    kept = []
    for row in rows:
        if (room := room - _bytes(row)) < 0:
            break
        kept.append(row)
    return kept


def _item_size(item: Item) -> int:
    """In full, a name is in the totals, its side, its field, its hint, the hands and the result."""
    columns = _FILE_MARKUP + _size(*item.owners) if item.columns else 0
    if not (match := item.match):
        return _FILE_MARKUP + columns
    found = match.reading.outline
    if item.is_brief:
        sides = match.outline.side_names
        line = _LINE_MARKUP * (len(sides) + 2 * bool(match.slips))
        return line + columns + _size(found.where, *sides)
    names = 7 * _size(*match.names, *match.outline.teams) + 2 * _size(*found.match.players)
    said = (match.bad_answer, found.where, match.outline.rules.name)
    return (
        _MATCH_MARKUP + columns + names + _size(*said, match.repeat.first if match.repeat else None)
    )


def _size(*texts: str | None) -> int:
    return sum(_bytes(escape(text or "")) for text in texts)


def _bytes(row: Markup) -> int:
    return len(row.encode())
