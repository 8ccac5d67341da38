"""Money as people type it. Twin: static/js/matches/home/amounts.js."""

import re

from scorekeeper.scoring.model import clean_line

_AMOUNT = re.compile(r"[$€£]? ?(?=[.,]?[0-9])([0-9]{0,9})(?:[.,]([0-9]{0,2}))? ?[$€£]?")


def read_cents(typed: str) -> int | None:
    """Takes "1", "$.50" and "0,5 €". None if it is no amount."""
    amount = _AMOUNT.fullmatch(clean_line(typed))
    return amount and 100 * int(amount[1] or 0) + int((amount[2] or "").ljust(2, "0"))


def sign_in(typed: str) -> str:
    return next((sign for sign in "$€£" if sign in typed), "")


def as_typed(cents: int) -> str:
    whole, part = divmod(cents, 100)
    return f"{whole}.{part:02}" if part else str(whole)
