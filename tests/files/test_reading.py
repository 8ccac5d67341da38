import pytest

from scorekeeper.files.writing import export_match
from scorekeeper.scoring import parse_match
from tests.support.clients import NAMES
from tests.support.sheets import read_all, refusal, totals


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_match_file_is_known_by_its_contents_and_keeps_its_rules(encoding):
    text = '\r\n {"rules": "beginner", "hands": [{"bids": [6, 7], "tricks": [8, 5]}]}'
    [found] = read_all(text.encode(encoding), "family", "scores.csv")
    assert totals(found) == [62, 0]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "nothing in it"),
        (b"[1, 2]", "not a match file from Scorekeeper"),
        (b'{"hand": []}', 'Did you mean "hands"?'),
        (b'{"format": 2}', "in format 2"),
        (b'// From Gran\n{"hands": []}', "JSON cannot hold comments"),
        (b"\xff\xd8\xff\xe0", "This is a picture"),
        (b"%PDF-1.7", "This is a PDF"),
        (b"\xd0\xcf\x11\xe0\xa1", "Save it as .xlsx or CSV"),
    ],
)
def test_other_files_are_refused_with_the_cause(content, cause):
    assert cause in refusal(content)


def test_a_player_renamed_under_an_export_but_not_in_its_header_is_named():
    hands = [{"bids": [[3, 3], 7], "tricks": [8, 5]}]
    exported = export_match(parse_match({"players": NAMES, "hands": hands}), "csv").content
    assert "“Bob” is not one of this sheet’s players" in refusal(
        exported.replace(b",Bob,", b",Rob,")
    )
