"""Telling what a file is by its contents, whatever it is called, and reading it."""

import re

from scorekeeper.files import limits
from scorekeeper.files.archive import is_archive
from scorekeeper.files.budget import Budget, OverBudgetError
from scorekeeper.files.found import Found, Reading
from scorekeeper.files.guidance import Guidance
from scorekeeper.files.match_file import find_match
from scorekeeper.files.spreadsheet.delimited import read_delimited
from scorekeeper.files.spreadsheet.read.matches import read_grids
from scorekeeper.files.text import decode
from scorekeeper.scoring import MalformedError, Rules, ScoringError

_ZIP = b"PK\x03\x04"
_UNREADABLE = {
    b"\xd0\xcf\x11\xe0": "an old .xls workbook, or one with a password. Save it as .xlsx or CSV",
    b"%PDF": "a PDF. Choose the spreadsheet that it was made from",
    b"\xff\xd8\xff": "a picture. Type its hands into a blank scoresheet",
    b"\x89PNG": "a picture. Type its hands into a blank scoresheet",
}
_LOOKS_LIKE_JSON = re.compile(r'\s*(```\w*\s*|(?://|#).*\n\s*(?=\{\s*"))?(\{|\[\s*[\[\]{"\d])')


def read_matches(
    content: bytes, rules: Rules | None = None, name: str = "", budget: Budget | None = None
) -> list[Found]:
    """The matches in a match file or a spreadsheet.

    ``rules`` is for a spreadsheet that carries none, and ``name`` may supply its date.
    ``budget`` is shared by the files of one import.
    """
    budget = budget or Budget()
    limits.require_size(len(content), limits.FILE_BYTES, "a match file or a spreadsheet")
    for signature, what in _UNREADABLE.items():
        if content.startswith(signature):
            raise MalformedError(f"this is {what}.")
    if content.startswith(_ZIP):
        # openpyxl takes longer to load than a CSV takes to score.
        from scorekeeper.files.spreadsheet.read.xlsx import read_workbook

        return read_grids(read_workbook(content, budget), rules, name, budget)
    text = decode(content)
    if not text.strip() or _LOOKS_LIKE_JSON.match(text) or _is_broken_json(text, name):
        return [find_match(content, budget)]
    return read_grids([read_delimited(text, budget)], rules, name, budget)


def read_file(
    content: bytes, rules: Rules, name: str, budget: Budget, _guidance: Guidance
) -> Reading:
    """Raises only OverBudgetError."""
    try:
        return Reading(tuple(read_matches(content, rules, name, budget)))
    except OverBudgetError:
        raise
    except ScoringError as error:
        return Reading(error=str(error))


def is_spreadsheet(content: bytes) -> bool:
    """Whether it could be one, going by how it starts."""
    opening = content[:200].decode("utf-8-sig", "replace")
    is_other = is_archive(content) or content.startswith(tuple(_UNREADABLE))
    return bool(opening.strip()) and not is_other and not _LOOKS_LIKE_JSON.match(opening)


def _is_broken_json(text: str, name: str) -> bool:
    return name.lower().endswith(".json") and ("{" in text or "\n" not in text.strip())
