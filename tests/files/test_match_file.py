import json
import random

import pytest

from scorekeeper.files.match_file import find_match, write_match
from scorekeeper.files.writing import export_match
from scorekeeper.scoring import parse_match
from tests.support.random_matches import random_match
from tests.support.sheets import read_all, refusal, totals


def test_any_match_comes_back_unchanged():
    for seed in range(50):
        match = parse_match(random_match(random.Random(seed)))
        assert find_match(write_match(match)).match == match


def test_a_written_match_holds_its_rules_in_full():
    rules = json.loads(write_match(parse_match({"rules": "family"})))["rules"]
    assert "preset" not in rules
    assert (rules["bags"]["limit"], rules["specials"][0]["name"]) == (10, "10 for 2")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_match_file_is_known_by_its_contents_and_keeps_its_rules(encoding):
    text = '\r\n {"rules": "beginner", "hands": [{"bids": [6, 7], "tricks": [8, 5]}]}'
    [found] = read_all(text.encode(encoding), "family", "scores.csv")
    assert totals(found) == [62, 0]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "nothing in it"),
        (b"[1, 2]", "must be an object"),
        (b'{"hand": []}', 'Did you mean "hands"?'),
        (b'{"format": 2}', "in format 2"),
        (b"%PDF-1.7", "This is a PDF"),
        (b"\xd0\xcf\x11\xe0\xa1", "Save it as .xlsx or CSV"),
    ],
)
def test_other_files_are_refused_with_the_cause(content, cause):
    assert cause in refusal(content)


def test_a_downloads_name_is_plain_whatever_the_players_are_called():
    players = ['../Zoë"', "שרה", "C\\t", "D;n"]
    match = parse_match({"players": players, "played_at": "2026-12-18T19:30:00Z"})
    assert export_match(match, "json").name == "spades-2026-12-18-zoe-c-t-v-d-n.json"
