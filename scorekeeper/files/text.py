"""Turning a file's bytes into text, and JSON text into values."""

import json
import logging
from collections.abc import Callable
from typing import Any

from bs4 import UnicodeDammit

from scorekeeper.files import limits
from scorekeeper.scoring import MalformedError
from scorekeeper.scoring.model import shown

JSON_DEPTH = 20
ENCODINGS = ["utf-8", "cp1252"]
_CONTAINERS = (dict, list)

# It logs a warning for an empty or binary file, and the user is told of those already.
logging.getLogger("bs4.dammit").setLevel(logging.ERROR)


def decode(content: bytes) -> str:
    decoded = UnicodeDammit(content, user_encodings=ENCODINGS)
    text = decoded.unicode_markup or ""
    # Any other reading is a guess at a damaged file, and would garble names without a word.
    meant = [marked] if (marked := decoded.detector.sniffed_encoding) else ENCODINGS
    is_exact = decoded.original_encoding in meant and not decoded.contains_replacement_characters
    if "\0" in text or (text and not is_exact):
        raise MalformedError("this file is not text that can be read. Save it as UTF-8.")
    return text


def count_values(content: bytes, most: int, what: str) -> int:
    """The values and keys that parsing would build, or a few more. Refuses past ``most``."""
    count = len(content) - len(content.translate(None, b",:[{"))
    if count > most:
        raise MalformedError(
            f"{what} can hold at most {most:,} values, and this has about {count:,}, which is "
            "more than any match needs. Check that it is the right file, or export it again."
        )
    return count


def read_json(content: bytes) -> Any:
    return _parse(content, _without_repeats)


def read_json_file(content: bytes) -> Any:
    """For JSON that is larger than a request may be, once ``count_values`` has passed it."""
    return _parse(content, _with_few_keys)


def _parse(content: bytes, make_object: Callable[[list[tuple[str, Any]]], Any]) -> Any:
    text = decode(content)
    if not text.strip():
        raise MalformedError("there is nothing in it.")
    too_deep = MalformedError(f"this JSON is nested more than {JSON_DEPTH} levels deep.")
    try:
        value = json.loads(text, object_pairs_hook=make_object)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise MalformedError(f"this is not valid JSON at {where}: {_hint(error)}.") from None
    except RecursionError:
        raise too_deep from None
    except MalformedError:
        raise
    except ValueError:
        raise MalformedError("this JSON has a number that is far too long.") from None
    if _is_deeper_than(value, JSON_DEPTH):
        raise too_deep
    return value


def _with_few_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Checking an object costs a kilobyte for each key that does not belong."""
    if len(pairs) > limits.OBJECT_KEYS:
        raise MalformedError(
            f"an object in {{ }} can have at most {limits.OBJECT_KEYS} keys, and one here has "
            f"{len(pairs):,}. Check that it is the right file."
        )
    members = dict(pairs)
    return members if len(members) == len(pairs) else _without_repeats(pairs)


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    members: dict[str, Any] = {}
    for key, value in pairs:
        if key in members:
            raise MalformedError(f"{shown(key)} is given twice in one object.")
        members[key] = value
    return members


def _hint(error: json.JSONDecodeError) -> str:
    before, found = error.doc[: error.pos].rstrip(), error.doc[error.pos : error.pos + 1]
    if not found:
        return "it stops before the end"
    if found in "]}" and before.endswith(","):
        return "there is a comma too many"
    if found in "'‘’“”":
        return 'text needs straight double quotes (")'
    if found in "/#":
        return "JSON cannot hold comments"
    if found == "`":
        return "take out the ``` marks around it"
    return error.msg[:1].lower() + error.msg[1:]


def _is_deeper_than(value: Any, depth: int) -> bool:
    level: list[Any] = [[value]]
    for _ in range(depth + 1):
        level = [
            inner
            for outer in level
            for inner in (outer.values() if isinstance(outer, dict) else outer)
            if isinstance(inner, _CONTAINERS)
        ]
    return bool(level)
