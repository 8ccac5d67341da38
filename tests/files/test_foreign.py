import gzip
import json

import pytest
from click.testing import CliRunner

from scorekeeper.cli import main
from scorekeeper.files.budget import Budget
from scorekeeper.files.match_file import find_match
from scorekeeper.scoring import MalformedError

HAND = {"bids": [4, 6], "tricks": [6, 7]}
WHAT_IS_READ = "reads its own match files and club archives, and spreadsheets"


def refusal(data):
    with pytest.raises(MalformedError) as caught:
        find_match(json.dumps(data).encode(), Budget())
    return str(caught.value)


@pytest.mark.parametrize(
    "data",
    [
        [{"round": 1, "us": 62}],
        {"games": []},
        {"team1": "Us", "team2": "Them"},
        {"id": 7, "players": ["Ann", "Bob"], "rounds": [HAND]},
        {"players": [{"name": "Ann", "score": 62}]},
        {"hands": [{"team1Bid": 4, "team2Bid": 6}]},
        {"format": "spades-v2", "rules": {"winAt": 500}, "scores": []},
    ],
)
def test_another_apps_json_is_told_what_can_be_read(data):
    assert WHAT_IS_READ in refusal(data)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ({"plyers": ["Ann"]}, 'Did you mean "players"?'),
        ({"rules": "family", "hnads": [HAND], "nots": ""}, 'Did you mean "hands"?'),
        ({"hands": [{"bid": [4, 6], "tricks": [6, 7]}]}, 'Did you mean "bids"?'),
        ({"hands": [HAND], "weather": "wet"}, 'no "weather" in the match'),
        ({"format": 2, "hands": [], "decks": 2}, "in format 2"),
        ({"rules": "famly"}, "famly"),
    ],
)
def test_a_match_file_with_a_slip_is_told_of_the_slip(data, cause):
    assert cause in refusal(data)


def test_packed_json_is_told_what_can_be_read(tmp_path):
    path = tmp_path / "backup.json.gz"
    path.write_bytes(gzip.compress(b'{"games": []}'))
    assert WHAT_IS_READ in CliRunner().invoke(main, ["score", str(path)]).output
