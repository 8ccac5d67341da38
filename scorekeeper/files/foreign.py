"""Telling another app's file from one of ours with a slip in it."""

import gzip
import zlib
from difflib import get_close_matches
from io import BytesIO
from typing import Any

from scorekeeper.files.archive import is_archive
from scorekeeper.scoring import PRESETS, Hand, MalformedError, Match

_WHAT_IS_READ = (
    "Scorekeeper reads its own match files and club archives, and spreadsheets in CSV or xlsx"
)
# At difflib's usual 0.6, "games" would pass for a slip of "teams".
_SLIP = 0.75
_OPENING = 1000


def refuse_foreign_json(data: Any) -> None:
    """For JSON that failed as a match. Naming its first odd key would be no help."""
    if not (isinstance(data, dict) and (_has_our_marks(data) or _has_one_slip_at_most(data))):
        raise MalformedError(
            f"this is not a match file from Scorekeeper. {_WHAT_IS_READ}. If it is from another "
            "app, export a spreadsheet from there, or copy the scores into one."
        )


def refuse_foreign_gzip(content: bytes) -> None:
    try:
        opening = gzip.GzipFile(fileobj=BytesIO(content)).read(_OPENING)
    except (OSError, EOFError, zlib.error):
        return  # not packed, or damaged, which the archive's reader reports
    if not is_archive(opening):
        raise MalformedError(
            f"this packed file is not a club archive. {_WHAT_IS_READ}. If it holds a match file "
            "or a spreadsheet, unpack it first."
        )


def _has_our_marks(data: dict[str, Any]) -> bool:
    rules = data.get("rules")
    is_preset = rules in list(PRESETS) or (isinstance(rules, dict) and "preset" in rules)
    is_versioned = type(data.get("format")) is int and bool(data.keys() & {"rules", "hands"})
    return is_preset or is_versioned or any(map(_is_our_hand, _objects_in(data, "hands")))


def _is_our_hand(hand: dict[str, Any]) -> bool:
    has_lists = any(isinstance(hand.get(key), list) for key in ("bids", "tricks", "points"))
    return has_lists and hand.keys() <= Hand.model_fields.keys()


def _has_one_slip_at_most(data: dict[str, Any]) -> bool:
    if _objects_in(data, "players") or _objects_in(data, "teams"):
        return False
    in_hands = {key for hand in _objects_in(data, "hands") for key in hand}
    odd = [
        (key, known)
        for keys, known in ((data.keys(), Match.model_fields), (in_hands, Hand.model_fields))
        for key in keys - known.keys()
    ]
    return len(odd) < 2 and all(get_close_matches(k.lower(), known, 1, _SLIP) for k, known in odd)


def _objects_in(data: dict[str, Any], key: str) -> list[dict[str, Any]]:
    listed = data.get(key)
    return [each for each in listed if isinstance(each, dict)] if isinstance(listed, list) else []
