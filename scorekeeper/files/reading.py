"""Telling what a file is by its contents, whatever it is called, and reading it."""

import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import PurePath

from scorekeeper.files import limits
from scorekeeper.files.archive import is_archive
from scorekeeper.files.budget import Budget, OverBudgetError
from scorekeeper.files.found import Found, Reading
from scorekeeper.files.guidance import Guidance
from scorekeeper.files.match_file import find_match
from scorekeeper.files.spreadsheet.delimited import read_delimited, write_csv
from scorekeeper.files.spreadsheet.grid import Grid
from scorekeeper.files.spreadsheet.read.layouts.halves import join_halves
from scorekeeper.files.spreadsheet.read.sheets import read_grids
from scorekeeper.files.text import decode
from scorekeeper.scoring import PRESETS, MalformedError, Rules, ScoringError

_LISTED = 20
LARGEST_SIDE = 30_000  # in bytes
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
    """The likeliest reading of a match file or a spreadsheet, or a refusal that lists its slips.

    With no ``rules``, a spreadsheet that carries none gets the preset that its figures agree with.
    """
    guidance = Guidance(other_rules={} if rules else PRESETS)
    reading = _read(content, rules, name, budget or Budget(), guidance)
    if reading.error:
        raise MalformedError(reading.error)
    if slips := [slip.message for found in reading.matches for slip in found.slips]:
        more = [f"And {len(slips) - _LISTED:,} more."] if slips[_LISTED:] else []
        raise MalformedError(" ".join(slips[:_LISTED] + more))
    return list(reading.matches)


def read_file(
    content: bytes, rules: Rules, name: str, budget: Budget, guidance: Guidance
) -> Reading:
    """With what can be put right, or asked. It raises only OverBudgetError.

    ``rules`` is for a spreadsheet that carries none, and ``name`` may supply its date.
    ``budget`` is shared by the files of one import.
    """
    try:
        return _read(content, rules, name, budget, guidance)
    except OverBudgetError:
        raise
    except ScoringError as error:
        return Reading(error=str(error))


def join_sides(files: Sequence[tuple[str, bytes]]) -> list[tuple[str, bytes, tuple[int, ...]]]:
    """Each file with its index, but those that each hold one side of a match as one."""
    joined: dict[int, tuple[str, bytes, tuple[int, ...]]] = {
        at: (name, content, (at,)) for at, (name, content) in enumerate(files)
    }
    grids, budget = [], Budget()
    for name, content in files if files[1:] else ():
        tabs: list[Grid] = []
        if len(content) <= LARGEST_SIDE and is_spreadsheet(content):
            with suppress(ScoringError):  # reading it alone will say why
                tabs = [grid for grid in _grids(content, budget) if grid.rows]
        grids.append((PurePath(name).stem, tabs[0] if len(tabs) == 1 else Grid("", [])))
    for indexes, grid in join_halves(grids):
        name = " + ".join(joined.pop(at)[0] for at in indexes)
        joined[indexes[0]] = name, write_csv(row.cells for row in grid.rows), indexes
    return [joined[at] for at in sorted(joined)]


def _read(
    content: bytes, rules: Rules | None, name: str, budget: Budget, guidance: Guidance
) -> Reading:
    limits.require_size(len(content), limits.FILE_BYTES, "a match file or a spreadsheet")
    for signature, what in _UNREADABLE.items():
        if content.startswith(signature):
            raise MalformedError(f"this is {what}.")
    if not content.startswith(_ZIP):
        text = decode(content)
        if not text.strip() or _LOOKS_LIKE_JSON.match(text) or _is_broken_json(text, name):
            return Reading((find_match(content, budget),))
    return read_grids(_grids(content, budget), rules, name, budget, guidance)


def _grids(content: bytes, budget: Budget) -> list[Grid]:
    if not content.startswith(_ZIP):
        return [read_delimited(decode(content), budget)]
    # openpyxl takes longer to load than a CSV takes to score.
    from scorekeeper.files.spreadsheet.read.xlsx import read_workbook

    return read_workbook(content, budget)


def is_spreadsheet(content: bytes) -> bool:
    """Whether it could be one, going by how it starts."""
    opening = content[:200].decode("utf-8-sig", "replace")
    is_other = is_archive(content) or content.startswith(tuple(_UNREADABLE))
    return bool(opening.strip()) and not is_other and not _LOOKS_LIKE_JSON.match(opening)


def _is_broken_json(text: str, name: str) -> bool:
    return name.lower().endswith(".json") and ("{" in text or "\n" not in text.strip())
