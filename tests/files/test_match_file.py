import json
import random

from scorekeeper.files.budget import Budget
from scorekeeper.files.match_file import find_match, write_match
from scorekeeper.scoring import parse_match
from tests.support.random_matches import random_match


def test_any_match_comes_back_unchanged():
    for seed in range(50):
        match = parse_match(random_match(random.Random(seed)))
        assert find_match(write_match(match), Budget()).match == match


def test_a_written_match_holds_its_rules_in_full():
    rules = json.loads(write_match(parse_match({"rules": "family"})))["rules"]
    assert "preset" not in rules
    assert (rules["bags"]["limit"], rules["specials"][0]["name"]) == (10, "10 for 2")
