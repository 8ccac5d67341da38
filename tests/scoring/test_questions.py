import random

import pytest

from scorekeeper.scoring import PRESETS, parse_rules
from scorekeeper.scoring.questions.answering import QUESTIONS, answer
from scorekeeper.scoring.rulebook.differences import amendment
from scorekeeper.scoring.rulebook.problems import problems


def answers(text):
    return dict(pair.split("=") for pair in text.split())


def offered(text, key):
    return [each.key for each in answer(answers(text)).replies[key].offered]


RENEGE = {"key": "renege", "name": "Renege"}
SAID = {
    "nothing": ("", {}),
    "Joker, joker, deuce, deuce. Board is four, first hand bids itself, no nil, no sandbags, "
    "two sets and you're out, game is 350.": (
        "jokers=deuces board=4 first=itself nil=none bags=none out=2 game=350",
        {
            "table": {"jokers": "deuces"},
            "bidding": {"minimum": 4, "first_hand": "bids_itself"},
            "nil": {"points": None, "blind_points": None},
            "bags": {"points": 0, "limit": None},
            "end": {"sets": 2, "target": 350},
        },
    ),
    "Three over is a set. Double nil together is 400. Last book with an ace is 10 more.": (
        "words=books over=3 both_nil=400_200 last_ace=yes",
        {
            "words": {"trick": "book", "bag": "sandbag", "minimum": "board"},
            "contract": {"over": 3},
            "nil": {"partners": "together", "both_win": 400, "both_lose": 200},
            "penalties": [
                RENEGE | {"tricks": 3},
                {"key": "last_ace", "name": "Last book with an ace", "points": 10, "bonus": True},
            ],
        },
    ),
    "Forty minutes or 350. A renege is a set, and the second one forfeits.": (
        "minutes=40 game=350 renege=second",
        {
            "end": {"minutes": 40, "target": 350},
            "penalties": [RENEGE | {"sets": True, "forfeits": 2}],
        },
    ),
    "Three of us, to 425. Board is three, and under it on the first hand is a set.": (
        "players=three_player board=3 first=set game=425",
        {
            "preset": "three_player",
            "bidding": {
                "minimum": 3,
                "first_hand": "bids_itself",
                "first_hand_minimum": 3,
                "first_hand_short": "set",
            },
            "end": {"target": 425},
        },
    ),
}


@pytest.mark.parametrize(("given", "meant"), SAID.values(), ids=list(SAID))
def test_answers_make_the_rules_that_were_meant(given, meant):
    assert amendment(parse_rules(meant), answer(answers(given)).rules).keys() == {"name"}


@pytest.mark.parametrize("key", QUESTIONS)
def test_each_answer_is_offered_and_makes_rules_of_its_own(key):
    made = [answer({"board": "4", key: each.key}) for each in QUESTIONS[key].answers]
    assert all(outcome.replies[key].is_given for outcome in made)
    assert len({outcome.rules for outcome in made}) == len(made)


def test_any_answers_make_sound_rules():
    chance = random.Random(1)
    for _ in range(20):
        given = {key: chance.choice(each.answers).key for key, each in QUESTIONS.items()}
        assert not list(problems(answer(given).rules)), given


def test_what_a_table_cannot_play_is_not_asked():
    assert not {"bids", "both_nil"} & answer({"players": "solo"}).replies.keys()
    assert "both_nil" not in answer({"nil": "none"}).replies
    assert offered("board=none", "first") == ["bid", "itself"]
    assert offered("players=five_player", "board") == ["none", "2"]
    assert "handed" not in offered("players=three_player", "renege")


@pytest.mark.parametrize("given", ["jokers=maybe", "game=0", "game=1000001", "game=²", "first=set"])
def test_an_answer_that_does_not_fit_counts_as_none(given):
    outcome = answer(answers(given))
    assert not any(reply.is_given for reply in outcome.replies.values())
    assert amendment(PRESETS["standard"], outcome.rules) == {"name": "Our rules"}
