import pytest

from scorekeeper.scoring import ScoringError, parse_match, score
from tests.support.cases import REFUSED, SCORED, assert_sheet_says, by_name


@pytest.mark.parametrize("case", SCORED, ids=by_name)
def test_worked_case(case):
    assert_sheet_says(score(parse_match(case["match"])).to_json(), case["expect"])


@pytest.mark.parametrize("case", REFUSED, ids=by_name)
def test_refusal_names_the_hand(case):
    with pytest.raises(ScoringError) as refusal:
        parse_match(case["match"])
    hand = case["refused"]["hand"]
    assert refusal.value.hand == hand
    assert str(refusal.value).startswith(f"Hand {hand}: ") == (hand is not None)


def test_when_every_side_would_be_out_the_result_blames_nobody():
    both_set = {"bids": [8, 9], "tricks": [7, 6]}
    match = parse_match({"rules": "tournament", "teams": ["Us", "Them"], "hands": [both_set] * 2})
    assert score(match).result.text == "Us had 2 sets. Them had 2 sets. The highest total wins."
