import pytest

from scorekeeper.scoring import ScoringError, parse_match, score
from tests.support.cases import REFUSED, SCORED, assert_sheet_says, by_name
from tests.support.random_rules import EVERY_SETTING, holders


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


@pytest.fixture(scope="module")
def in_full():
    return [(parse_match(case["match"]).to_json(), case["expect"]) for case in SCORED]


def fails(match, expected):
    try:
        assert_sheet_says(score(parse_match(match)).to_json(), expected)
    except (AssertionError, ScoringError):
        return True
    return False


@pytest.mark.parametrize(
    ("group", "setting"),
    [
        pytest.param(group, setting, id=f"{group.name}.{setting.name}")
        for group, setting in EVERY_SETTING
        if setting.documentation.scored and setting.default is not ...
    ],
)
def test_every_scoring_setting_decides_a_worked_case(in_full, group, setting):
    """The twin runs the cases too, so this also keeps it from ignoring a setting."""
    shown = set()
    for match, expected in in_full:
        for holder in holders(match["rules"], group):
            value = holder[setting.name]
            if value != setting.default and value not in shown:
                holder[setting.name] = setting.default
                shown |= {value} if fails(match, expected) else set()
                holder[setting.name] = value
    advice = "Add a case to tests/support/scoring-cases.json that would fail under the default"
    assert shown, advice
    assert shown >= setting.choices.keys() - {setting.default, *setting.documentation.unscored}, (
        advice
    )


def test_when_every_side_would_be_out_the_result_blames_nobody():
    both_set = {"bids": [8, 9], "tricks": [7, 6]}
    match = parse_match({"rules": "tournament", "teams": ["Us", "Them"], "hands": [both_set] * 2})
    assert score(match).result.text == "Us had 2 sets. Them had 2 sets. The highest total wins."
