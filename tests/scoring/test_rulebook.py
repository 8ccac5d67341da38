import random

import pytest

from scorekeeper.scoring import PRESETS, parse_rules
from scorekeeper.scoring.rulebook import headlines
from scorekeeper.scoring.rulebook.card import rule_card
from scorekeeper.scoring.rulebook.deal import deck
from scorekeeper.scoring.rulebook.differences import amendment, nearest_preset
from scorekeeper.scoring.rulebook.examples import group_examples, offer_examples
from scorekeeper.scoring.rulebook.merging import Merge
from scorekeeper.scoring.rulebook.problems import problems
from scorekeeper.scoring.rulebook.ready import ready_offers
from scorekeeper.scoring.rules.presets import amend
from tests.support.random_rules import sound_rules

NO_NIL = {"points": None, "blind_points": None}


@pytest.mark.parametrize("key", PRESETS)
def test_a_preset_has_no_problems_and_is_its_own_nearest(key):
    assert list(problems(PRESETS[key])) == []
    assert nearest_preset(amend(PRESETS[key], {"notes": "Ours"})) == key


@pytest.mark.parametrize(
    ("written", "path"),
    [
        ({"end": {"floor": 500}}, ("end", "floor")),
        ({"end": {"sets": 2, "sets_in_a_row": 3}}, ("end", "sets_in_a_row")),
        ({"contract": {"per_trick": 0}, "bags": {"points": 0}, "nil": NO_NIL}, ("end", "target")),
        (
            {"preset": "beginner", "nil": NO_NIL, "end": {"target": None, "floor": -9}},
            ("end", "floor"),
        ),
        ({"bidding": {"minimum": 14}}, ("bidding", "minimum")),
        (
            {"preset": "joker_joker_deuce", "bidding": {"first_hand_minimum": 7}},
            ("bidding", "first_hand_minimum"),
        ),
        ({"blind": {"numbers": True, "minimum": 14}}, ("blind", "minimum")),
        ({"penalties": [{"key": "a", "name": "A", "tricks": 14}]}, ("penalties", 0, "tricks")),
    ],
)
def test_rules_that_make_no_sense_name_the_setting(written, path):
    assert [found for found, _ in problems(parse_rules(written))] == [path]


@pytest.mark.parametrize(
    "written",
    [
        {"end": {"target": None}},
        {"end": {"floor": 499}},
        {"blind": {"minimum": 14}},
        {"contract": {"per_trick": 0}, "bags": {"points": 0}, "nil": NO_NIL, "end": {"hands": 8}},
    ],
)
def test_odd_rules_that_work_are_allowed(written):
    assert list(problems(parse_rules(written))) == []


@pytest.mark.parametrize(
    ("key", "sentence"),
    [
        ("standard", "Use one deck."),
        ("two_player", "Use one deck."),
        ("family", "Use one deck with two jokers, and take out the 2♥ and 2♦."),
        ("three_player", "Use one deck, and take out one deuce (not the 2♠)."),
        ("five_player", "Use one deck, and take out the 2♥ and 2♦."),
        ("six_player", "Use two decks, and take out two deuces (not the 2♠)."),
    ],
)
def test_the_deck_comes_out_even(key, sentence):
    assert deck(PRESETS[key].table) == sentence


def test_the_card_speaks_only_of_what_is_played():
    def text(key):
        return " ".join(line for section in rule_card(PRESETS[key]) for line in section.sentences)

    assert "a side that bid Little Mo or Big Mo can lead it" in text("family")
    assert "identical cards" in text("six_player")
    for absent in ("Joker", "identical", "partner", "pays", "sides left", "special"):
        assert absent not in text("three_player")
    assert "Call a special bid" not in text("tournament")  # its only one needs no announcing


@pytest.mark.parametrize(
    ("written", "title", "phrase"),
    [
        ({"bidding": {"minimum": 4}}, "Bidding", "at least 4, unless all of it bids nil"),
        ("standard", "Nil", "even if the side is set"),
        ("solo", "Blind bids", "100 points or more behind the leader"),
        ("joker_joker_deuce", "Blind bids", "one bid for the whole side"),
        ("joker_joker_deuce", "How it ends", "out with under 4 tricks on the first hand"),
        ("family", "Special bids", "It wins 250 or loses 250. No bags."),
        ("family", "Special bids", "takes the place of the side’s bid"),
        ("family", "Penalties", "also fails Little Mo, Big Mo or a whole side’s nils"),
        ({"preset": "family", "end": {"target": None}}, "How it ends", "Making Boston wins"),
        ("tournament", "How it ends", "unless a penalty costs the side tricks"),
    ],
)
def test_the_card_settles_what_tables_argue_about(written, title, phrase):
    (section,) = (each for each in rule_card(parse_rules(written)) if each.title == title)
    assert phrase in " ".join([*section.sentences, *(terms for _, terms in section.offers)])


@pytest.mark.parametrize("end", [{"floor": -200}, {"sets": 2}, {"sets_in_a_row": 2}])
@pytest.mark.parametrize("preset", ["standard", "solo", "five_player", "six_player"])
def test_an_example_of_going_out_ends_the_match_at_any_table(preset, end):
    rules = parse_rules({"preset": preset, "end": end | {"target": None}})
    assert group_examples(rules, "end")[0].sequel.endswith(" the match.")


def test_an_example_of_a_failed_run_has_enough_tricks_but_not_the_first():
    failed = offer_examples(PRESETS["family"], PRESETS["family"].special("little_mo"))[1]
    assert failed.story.endswith("take 6, but not the first 6.")
    assert failed.points == -250


@pytest.mark.parametrize(
    ("written", "group", "points"),
    [
        ({"contract": {"set": "shortfall"}}, "contract", [60, -20]),
        ({"bags": {"limit": 5, "penalty": 50}}, "bags", [60 + 1, 60 + 3 - 50]),
        ({"nil": {"tricks": "help", "partners": "together"}}, "nil", [-100 + 40, 200 + 40, -200]),
        ({"bidding": {"minimum": 8}}, "contract", [80, -90]),  # no example bids under the board
        ("five_player", "blind", [20 + 100, -20 - 100]),
        ("joker_joker_deuce", "bidding", [30, 30]),
    ],
)
def test_examples_score_as_the_rules_say(written, group, points):
    assert [each.points for each in group_examples(parse_rules(written), group)] == points


def test_examples_of_a_special_a_penalty_and_stakes():
    rules = parse_rules({"preset": "family", "stakes": {"cents": 25}})
    assert [each.points for each in offer_examples(rules, rules.specials[0])] == [201, -100]
    assert [each.points for each in offer_examples(rules, rules.penalty("renege"))] == [-60]
    assert group_examples(rules, "stakes")[0].sequel == "Bob & Dan pay $3."  # 12 whole tens


@pytest.mark.parametrize(
    ("group", "changed", "line"),
    [
        ("bags", {}, "As in Standard"),
        (
            "bags",
            {"points": -10, "carry": False},
            "Points per bag: −10; extra bags carry over: off",
        ),
        ("bags", {"limit": None, "penalty": 50}, "Bag limit: no limit"),  # so no penalty applies
        ("bidding", {"by": "side", "zero": True}, "Who bids: each side; plain zero"),
    ],
)
def test_a_setting_without_wording_is_headlined_by_its_label(monkeypatch, group, changed, line):
    monkeypatch.delitem(headlines._PHRASES, group)
    assert headlines.headline(parse_rules({group: changed}), group) == line


def test_the_ready_list_leaves_out_what_is_there_or_cannot_fit():
    def keys(preset, group):
        return {offer.key for offer in ready_offers(PRESETS[preset], group)}

    assert keys("standard", "specials") == {"ten_for_two", "little_mo", "big_mo", "boston"}
    assert keys("family", "penalties") == {"renege_transfer", "renege_set", "table_talk"}
    assert "renege_transfer" not in keys("five_player", "penalties")


def test_an_amendment_turns_one_rule_set_into_another():
    for seed in range(100):
        rules = sound_rules(random.Random(seed))
        assert amend(PRESETS["family"], amendment(PRESETS["family"], rules)) == rules, (
            f"seed {seed}"
        )


@pytest.mark.parametrize("seed", range(30))
def test_a_merge_with_one_side_unchanged_or_both_alike_is_the_change(seed):
    base, changed = (sound_rules(random.Random(each)) for each in (seed, seed + 100))
    for theirs, mine in ((base, changed), (changed, base), (changed, changed)):
        merge = Merge(base, theirs, mine)
        assert (merge.clashes, merge.rules()) == ([], changed)
