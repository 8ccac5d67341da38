"""Files are refused by a count of what they would cost, and the largest real ones are not."""

import gzip
import json

import pytest

from scorekeeper.files import archive, limits, text
from scorekeeper.files.archive import Archive
from scorekeeper.files.budget import Budget, Cost, OverBudgetError
from scorekeeper.files.match_file import write_match
from scorekeeper.files.reading import read_matches
from scorekeeper.files.rules_file import read_rules
from scorekeeper.files.spreadsheet.read.match import matches
from scorekeeper.scoring import MalformedError, parse_match
from scorekeeper.scoring import limits as match_limits
from tests.support.archives import HAND, MOMENT, OPENING, archive_of, match_line
from tests.support.sheets import ONE, SIDES, csv, workbook

SHEET = csv(SIDES, f"1,{ONE}")
BOOK = workbook(Scores=[SIDES.split(","), [1, 6, 7, 6, 6]])
RENAMED = {"id": "c", "at": MOMENT, "device": "iPhone", "field": "place", "after": "Home"}
ARCHIVE = archive_of(match_line(log=[RENAMED]))


def read(content, budget):
    budget.next_file()
    if archive.is_archive(content):
        return Archive(content).count_against(budget)
    return read_matches(content, budget=budget)


def fail(*_arguments, **_options):
    pytest.fail("The work was done before the refusal.")


@pytest.mark.parametrize("reader", [read_matches, read_rules])
def test_json_with_too_many_values_is_never_parsed(monkeypatch, reader):
    monkeypatch.setattr(text, "_parse", fail)
    with pytest.raises(MalformedError, match="at most 700,000 values"):
        reader(b'{"hands":[' + b"[]," * 400_000 + b"[]]}")


def test_no_line_of_an_archive_is_parsed_if_a_later_one_costs_too_much(monkeypatch):
    lines = [json.dumps(OPENING), json.dumps(match_line()), "[" + "[]," * 1_000_000 + "[]]"]
    sent = Archive(gzip.compress("\n".join(lines).encode(), 1))
    monkeypatch.setattr(text, "_parse", fail)
    with pytest.raises(MalformedError, match=r"Line 3 .* at most 2,000,000 values"):
        next(sent.records())


def test_an_object_with_a_great_many_keys_is_not_checked_key_by_key():
    with pytest.raises(MalformedError, match="at most 100 keys"):
        read_matches(json.dumps(dict.fromkeys(range(101), 0)).encode())


@pytest.mark.parametrize(
    ("limit", "cost", "content"),
    [
        ("MATCHES", Cost.MATCHES, b"{}"),
        ("MATCHES", Cost.MATCHES, SHEET),
        ("IMPORT_HANDS", Cost.HANDS, json.dumps({"hands": [HAND]}).encode()),
        ("IMPORT_HANDS", Cost.HANDS, SHEET),
        ("IMPORT_ROWS", Cost.ROWS, SHEET),
        ("IMPORT_CELLS", Cost.CELLS, SHEET),
        ("IMPORT_BLANKS", Cost.BLANKS, SHEET),
        ("IMPORT_BLANKS", Cost.BLANKS, BOOK),
        ("IMPORT_ELEMENTS", Cost.ELEMENTS, BOOK),
        ("IMPORT_VALUES", Cost.VALUES, b"{}"),
        ("IMPORT_VALUES", Cost.VALUES, ARCHIVE),
        ("IMPORT_ENTRIES", Cost.ENTRIES, ARCHIVE),
        ("IMPORT_EDITS", Cost.EDITS, ARCHIVE),
        ("ARCHIVE_RECORDS", Cost.RECORDS, ARCHIVE),
        ("ARCHIVE_UNPACKED_BYTES", Cost.UNPACKED, ARCHIVE),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_files_that_fit_alone_share_each_limit(monkeypatch, limit, cost, content):
    budget = Budget()
    read(content, budget)
    monkeypatch.setattr(limits, limit, budget.this_file[cost] * 2)
    read(content, budget)
    monkeypatch.setattr(matches, "parse_match", fail)
    with pytest.raises(OverBudgetError, match=f"{cost}. Import this file afterwards"):
        read(content, budget)
    with pytest.raises(OverBudgetError):
        budget.next_file()


def test_the_densest_match_file_that_can_be_exported_meets_the_limit_on_bytes_first():
    hand = {"bids": [[1, 1]] * 3, "tricks": [[0, 0]] * 3, "void": True}
    exported = write_match(parse_match({"rules": "six_player", "hands": [hand] * 200}))
    values = text.count_values(exported, limits.FILE_VALUES, "it")
    assert values * limits.FILE_BYTES / len(exported) < limits.FILE_VALUES


def test_the_longest_match_of_six_logged_tap_by_tap_fits_a_line_of_an_archive():
    bid = {"bids": [[2, 2]] * 3}
    versions = [bid] * 6 + [bid | {"tricks": [[3, 3], [3, 3], [3, 2]]}] * 6
    change = {"id": "c", "at": MOMENT, "device": "iPhone", "hand": 1}
    log = [change | {"before": each, "after": each} for each in versions]
    one_hand = json.dumps([versions[-1], *log]).encode()
    values = text.count_values(one_hand, limits.ARCHIVE_LINE_VALUES, "it")
    assert values * match_limits.HANDS < limits.ARCHIVE_LINE_VALUES
