"""Who a seat's name stands for. Twin: static/js/scoring/names.js."""

import re
import unicodedata

_PLACEHOLDER = re.compile(r"player [1-6]", re.IGNORECASE)


def placeholder(seat: int) -> str:
    return f"Player {seat + 1}"


def is_placeholder(name: str) -> bool:
    """Whether a seat with this name is still unnamed."""
    return _PLACEHOLDER.fullmatch(name) is not None


def name_key(name: str) -> str:
    """Names that differ only in case or spacing are one player."""
    return "".join(unicodedata.normalize("NFKC", name).casefold().split())
