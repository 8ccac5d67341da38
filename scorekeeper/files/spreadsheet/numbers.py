"""Whole numbers as people and spreadsheet programs write them."""

import re
import unicodedata
from decimal import Decimal

_LONGEST = 30
_DASHES = str.maketrans("−–—", "---")
_DECIMAL = re.compile(r"[0-9]+([.,][0-9]*)?(e[-+]?0?[0-9])?", re.IGNORECASE)
_GROUPED = re.compile(r"([1-9][0-9]{0,2}(?:[,.'][0-9]{3})+)(?:[.,]0{1,2})?")
_SIGNED = re.compile(r"\((?P<owed>.+)\)|(?P<trailing>.+)-|-(?P<leading>.+)|\+?(?P<plain>.+)")


def is_blank(text: str) -> bool:
    """Nothing, or a dash that stands for nothing."""
    return not text.isdigit() and not text.translate(_DASHES).strip("-")


def is_ruled_off(text: str) -> bool:
    """Nothing, or a line drawn across the cell."""
    return is_blank(text.strip(":=_"))


def is_error(text: str) -> bool:
    """What a formula gives when it has nothing to work on, such as #VALUE! or #N/A."""
    return bool(re.fullmatch(r"#[A-Z/0]{3,8}[!?]?|FALSE", text, re.IGNORECASE))


def read_count(text: str) -> int | None:
    """A bid, a trick count or a hand's number: "4", "4.0" or "4,0"."""
    return int(text) if _is_digits(text) else _whole(_plain(text))


def read_points(text: str) -> int | None:
    """A score: also "−230", "(230)" and "1,020"."""
    if _is_digits(text.removeprefix("-")):
        return int(text)
    found = _SIGNED.fullmatch(_plain(text).replace(" ", ""))
    if not found or not found.lastgroup:
        return None
    digits = found[found.lastgroup]
    grouped = _GROUPED.fullmatch(digits)
    value = int(re.sub("[,.']", "", grouped[1])) if grouped else _whole(digits)
    return value and (value if found.lastgroup == "plain" else -value)


def _is_digits(text: str) -> bool:
    """Nearly every cell is, and needs none of the slower readings."""
    return len(text) < _LONGEST and text.isascii() and text.isdigit()


def _plain(text: str) -> str:
    if len(text) > _LONGEST:
        return ""
    return unicodedata.normalize("NFKC", text).translate(_DASHES).strip().removeprefix("'")


def _whole(text: str) -> int | None:
    if not _DECIMAL.fullmatch(text):
        return None
    value = Decimal(text.replace(",", "."))
    return int(value) if value == value.to_integral_value() else None
