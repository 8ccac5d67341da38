"""Scores typed in a note, where only spaces keep the columns apart."""

import re
from collections.abc import Iterator
from io import StringIO
from itertools import chain, pairwise

from scorekeeper.files import limits
from scorekeeper.files.spreadsheet.headings import OWNED, hand_number, read_heading

_FIGURE = re.compile(r"[-−+(]?[0-9]{1,3}(?:[,.][0-9]{3}|[,.]0+)?\)?|\w{1,3}/[0-9]{1,2}")
_WIDE_GAP = re.compile(r"\s{2,}|\t")
_BETWEEN_SCORES = re.compile(r"(?<=[0-9])(?: [-–] | to |, ?|[-–](?=[0-9]+$))(?=[-−]?[0-9])")
_JOINERS = ("&", "and", "+", "/")
_NUMBERED = ("hand", "round", "game", "match", "team", "player", "blind")


def is_a_figure(cell: str) -> bool:
    return bool(_FIGURE.fullmatch(cell))


def note_records(text: str) -> Iterator[list[str]]:
    lines = (_cells(line.strip()) for line in StringIO(text, newline=None))
    for cells, below in pairwise(chain(lines, [[]])):
        # Nobody heads the hands' numbers in a note.
        is_short = len(below) == len(cells) + 1 > 2 and hand_number(below[0]) == 1
        yield [""] * is_short + cells


def _cells(line: str) -> list[str]:
    tokens = line.split(maxsplit=limits.COLUMNS)
    has_figures = any(is_a_figure(token.rstrip(",")) for token in tokens)
    if len(tokens) > limits.COLUMNS:
        return [line]
    if not has_figures and _WIDE_GAP.search(line):
        return _WIDE_GAP.split(line)
    if len(re.findall("[-–]", line)) < 3 and not re.search("[0-9]{4}|[A-Za-z]{3} [0-9]+,", line):
        tokens = _BETWEEN_SCORES.sub(" ", line).split()
    cells: list[str] = []
    for token in tokens:
        if cells and _belongs_with(cells[-1], token):
            cells[-1] += f" {token}"
        elif token.lower() not in ("v", "vs", "vs.") and (
            has_figures or token not in ("-", "–", ":")
        ):
            cells.append(token)
    return [cell.rstrip(":.") if cell[:-1][-1:].isdigit() else cell for cell in cells]


def _belongs_with(cell: str, token: str) -> bool:
    """ "Mom & Dad", "Hand 2" and "Us bid" are each one cell."""
    last = cell.rpartition(" ")[2].lower()
    if token.lower() in _JOINERS or last in _JOINERS:
        return True
    if last in _NUMBERED and (token.rstrip(":.").isdigit() or token.lower() == "nil"):
        return True
    is_a_name = read_heading(cell).role is None and cell[:1].isalpha() and last not in _NUMBERED
    return is_a_name and read_heading(token).role in OWNED and not read_heading(token).name
