"""Cutting a list into numbered pages, without dividing a match."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Generic, TypeVar

from scorekeeper.services.history.listing import PAGE_SIZE

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Paged(Generic[T]):
    items: list[T]
    number: int
    first: int  # of its lines, counted from 1
    last: int
    total: int


def paged(sized: Iterable[tuple[T, int]], number: int) -> Paged[T]:
    """Each item comes with how many lines it has. A page past the end gives the last one."""
    items: list[T] = []
    page, first, last, total = 1, 1, 0, 0
    for item, lines in sized:
        total += lines
        is_full = last - first + 1 >= PAGE_SIZE
        if not lines or (is_full and page >= number):
            continue
        if is_full:
            items, page, first = [], page + 1, last + 1
        items.append(item)
        last += lines
    return Paged(items, page, first, last, total)
