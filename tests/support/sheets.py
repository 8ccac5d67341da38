"""Spreadsheets for tests, and short ways to read them."""

from datetime import date
from io import BytesIO
from pathlib import Path

import pytest
from openpyxl import Workbook

from scorekeeper.files.budget import Budget
from scorekeeper.files.guidance import Guidance
from scorekeeper.files.reading import read_file, read_matches
from scorekeeper.scoring import ScoringError, parse_rules, score

SAMPLES = Path(__file__).parents[1] / "files" / "samples"
SIDES = "Hand,Us bid,Us tricks,Them bid,Them tricks"
PLAYERS = "Hand,Ann bid,Ann tricks,Bob bid,Bob tricks,Cat bid,Cat tricks,Dan bid,Dan tricks"
ONE, TWO = "6,7,6,6", "5,5,7,8"  # under SIDES: 61 to 60, and 50 to 71


def sample(name):
    return (SAMPLES / name).read_bytes()


def csv(*lines):
    return "\n".join(lines).encode()


def workbook(**tabs):
    book = Workbook()
    book.remove(book.active)
    for title, rows in tabs.items():
        tab = book.create_sheet(title)
        for row in rows:
            tab.append(row)
    written = BytesIO()
    book.save(written)
    return written.getvalue()


def read_all(content, rules="family", name=""):
    return read_matches(content, rules and parse_rules(rules), name)


def read(*lines, rules="family"):
    [found] = read_all(csv(*lines), rules)
    return found


def totals(found):
    return list(score(found.match).totals)


def refusal(content, rules="family"):
    with pytest.raises(ScoringError) as caught:
        read_all(content, rules)
    return str(caught.value)


def guided(content, rules="family", name="", **guidance):
    """As the preview reads it."""
    guidance.setdefault("today", date(2026, 3, 1))
    return read_file(content, parse_rules(rules), name, Budget(), Guidance(**guidance))


def answering(question, label):
    [value] = [option.value for option in question.options if option.label == label]
    return {question.key: value}
