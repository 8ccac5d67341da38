"""Fits words into a picture, where text neither wraps nor can be measured."""

import math
import re
import unicodedata
from dataclasses import dataclass

# In ems. They err on the wide side of the display face, and of what a device puts in its place.
_WIDTHS = (
    (" .,:;!'’·|", 0.32),
    ("fijlrtI()-", 0.47),
    ("mw%&@æœ", 0.98),
    ("MWÆŒ…", 1.14),
)


@dataclass(frozen=True, slots=True)
class Lettering:
    lines: tuple[str, ...]
    size: float

    @property
    def width(self) -> float:
        return round(self.size * max(map(_ems, self.lines)), 1)


def fit(text: str, room: float, size: float, smallest: float) -> Lettering:
    """One line, made smaller if need be, and cut short if it is still too long."""
    return _fit_lines((text,), room, size, smallest)


def fit_or_wrap(text: str, room: float, size: float, smallest: float) -> Lettering:
    """Two lines, where one would be smaller than they can be in the same height."""
    halved = size * 0.62
    if _ems(text) * halved <= room:
        return fit(text, room, size, smallest)
    breaks = [gap.end() for gap in re.finditer("& ", text)]
    breaks = breaks or [gap.end() for gap in re.finditer("[ -]", text)]
    if not breaks:
        return fit(text, room, size, smallest)
    at = min(breaks, key=lambda at: max(_ems(text[:at]), _ems(text[at:])))
    return _fit_lines((text[:at].rstrip(), text[at:]), room, halved, smallest)


def _fit_lines(lines: tuple[str, ...], room: float, size: float, smallest: float) -> Lettering:
    widest = max(*map(_ems, lines), 1)
    size = max(smallest, min(size, math.floor(10 * room / widest) / 10))
    return Lettering(tuple(_cut(line, room / size) for line in lines), size)


def _cut(text: str, ems: float) -> str:
    if _ems(text) <= ems:
        return text
    end = max(end for end in range(len(text)) if not end or _ems(text[:end] + "…") <= ems)
    return text[:end].rstrip(" \u200d") + "…"


def _ems(text: str) -> float:
    return sum(map(_width, text))


def _width(character: str) -> float:
    category = unicodedata.category(character)
    if category in ("Mn", "Me", "Cf"):
        return 0
    if category == "So" or unicodedata.east_asian_width(character) in "WF":
        return 1.3
    for characters, width in _WIDTHS:
        if character in characters:
            return width
    if unicodedata.bidirectional(character) in ("R", "AL"):
        return 0.7
    if character > "\u024f":
        return 0.95
    return 0.86 if category == "Lu" else 0.68
