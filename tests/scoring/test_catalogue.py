import pytest

from scorekeeper.scoring import PRESETS, parse_rules
from scorekeeper.scoring.rules.catalogue import CATALOGUE, is_found

ALONE = "five_player solo three_player two_player"


def found(query):
    return {key for key, rules in PRESETS.items() if is_found(query, key, rules)}


def test_every_preset_is_in_one_group():
    assert sorted(key for group in CATALOGUE.values() for key in group) == sorted(PRESETS)


@pytest.mark.parametrize(
    ("query", "keys"),
    [
        ("Cutthroat", ALONE),
        ("cut-throat Spades", ALONE),
        ("no partners", ALONE),
        ("JJDD", "cookout new_york"),
        ("joker joker deuce", "cookout new_york joker_joker_deuce"),
        ("books", "cookout new_york timed"),
        ("board", "cookout new_york timed tournament joker_joker_deuce suicide"),
        ("no nil", "cookout new_york tournament joker_joker_deuce"),
        ("kids", "beginner"),
        ("2 player", "two_player"),
        ("three-handed", "three_player"),
        ("6 people with partners", "six_player"),
        ("timed", "timed"),
        ("tournaments", "tournament timed"),
        ("NYC rules", "new_york"),
        ("canasta", ""),
        ("🂡", ""),
    ],
)
def test_presets_are_found_by_what_people_call_them(query, keys):
    assert found(query) == set(keys.split())


def test_a_preset_stays_found_while_its_name_is_typed():
    for key, rules in PRESETS.items():
        for end in range(len(rules.name) + 1):
            assert is_found(rules.name[:end], key, rules), rules.name[:end]


def test_a_word_does_not_find_its_opposite():
    assert not found("partners") & set(ALONE.split())
    assert not found("nil") & found("no nil")


@pytest.mark.parametrize("query", ["grans", "Gran's", "friday", "jjdd", "friday books"])
def test_own_rules_are_found_by_name_and_by_how_they_play(query):
    rules = parse_rules({"preset": "cookout", "name": "Gran’s Friday"})
    assert is_found(query, "own", rules)
    assert not is_found(query, "own", PRESETS["standard"])
