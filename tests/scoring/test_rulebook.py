import random
import re

import pytest

from scorekeeper.scoring import PRESETS, Rules, parse_match, parse_rules, score
from scorekeeper.scoring.rulebook import headlines
from scorekeeper.scoring.rulebook.card import rule_card
from scorekeeper.scoring.rulebook.deal import deck
from scorekeeper.scoring.rulebook.differences import amendment, nearest_preset
from scorekeeper.scoring.rulebook.examples import group_examples, offer_examples
from scorekeeper.scoring.rulebook.merging import Merge
from scorekeeper.scoring.rulebook.problems import problems
from scorekeeper.scoring.rulebook.ready import ready_offers
from scorekeeper.scoring.rulebook.settings import GROUPS
from scorekeeper.scoring.rulebook.summary import summarise
from scorekeeper.scoring.rules.presets import amend
from tests.support.random_rules import random_rules, sound_rules

NO_NIL = {"points": None, "blind_points": None}
NO_POINTS = {"contract": {"per_trick": 0}, "bags": {"points": 0, "limit": None}, "nil": NO_NIL}
FLOOR = {"target": None, "floor": -9}
BONUS = {"key": "ace", "name": "Bag an ace", "points": 10, "bonus": True}
SLIP = {"key": "slip", "name": "Slip"}
MOON = {"key": "moon", "name": "Moon", "tricks": 9}
NEEDS_FOUR = {"first_hand_minimum": 4}


@pytest.mark.parametrize("key", PRESETS)
def test_a_preset_has_no_problems_and_is_its_own_nearest(key):
    assert list(problems(PRESETS[key])) == []
    assert nearest_preset(amend(PRESETS[key], {"notes": "Ours"})) == key


@pytest.mark.parametrize(
    ("written", "path"),
    [
        ({"end": {"floor": 500}}, ("end", "floor")),
        ({"bidding": {"minimum": 4, "maximum": 3}}, ("bidding", "maximum")),
        ({"bidding": {"barred": 14}}, ("bidding", "barred")),
        ({"bidding": {"minimum": 4, "maximum": 4, "barred": 4}}, ("bidding", "barred")),
        ({"bidding": {"table_minimum": 11, "maximum": 5}}, ("bidding", "table_minimum")),
        ({"bidding": {"table_minimum": 11, "table_maximum": 10}}, ("bidding", "table_maximum")),
        ({"bidding": {"minimum": 4, "table_maximum": 7}}, ("bidding", "table_maximum")),
        (
            {"bidding": {"table_minimum": 13, "table_maximum": 13, "table_even": False}},
            ("bidding", "table_even"),
        ),
        (
            {"bidding": {"first_hand_minimum": 7, "first_hand_short": "always_loses"}},
            ("bidding", "first_hand_minimum"),
        ),
        ({"preset": "solo", "bidding": {"forced": "suicide"}}, ("bidding", "forced")),
        ({"preset": "whiz", "nil": NO_NIL}, ("bidding", "forced")),
        ({"contract": {"over": 13}}, ("contract", "over")),
        ({"penalties": [BONUS | {"points": 0}]}, ("penalties", 0, "points")),
        (NO_POINTS | {"end": {"target": None, "lead": 100}}, ("end", "lead")),
        (NO_POINTS | {"penalties": [BONUS], "end": FLOOR}, ("end", "floor")),
        (NO_POINTS | {"bags": {"points": 0, "to_others": True}, "end": FLOOR}, ("end", "floor")),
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
        {"bidding": {"first_hand_minimum": 13}},  # it does nothing, as the first hand is bid
        NO_POINTS | {"penalties": [BONUS]},
        NO_POINTS | {"bags": {"points": 0, "to_others": True}},
        NO_POINTS | {"contract": {"per_trick": 0, "set": "flat"}, "end": FLOOR},
        NO_POINTS
        | {"nil": {"points": 0, "blind_points": 0, "partners": "together", "both_win": 9}},
        NO_POINTS | {"end": {"minutes": 40}},
        {"end": {"target": None, "lead": 100}},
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
        ("cookout", "Use one deck with two jokers, and take out the 2♥ and 2♣."),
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
        ({"bidding": {"minimum": 4}}, "Bidding", "at least 4, unless both partners bid nil"),
        ("standard", "Nil", "even if the side is set"),
        ("solo", "Blind bids", "100 points or more behind the leader"),
        ("joker_joker_deuce", "Blind bids", "one bid for the whole side"),
        ("joker_joker_deuce", "How it ends", "out with under 4 tricks on the first hand"),
        ("family", "Special bids", "It wins 250 or loses 250. No bags."),
        ("family", "Special bids", "takes the place of the side’s bid"),
        ("family", "Penalties", "also fails Little Mo, Big Mo or a whole side’s nils"),
        ({"preset": "family", "end": {"target": None}}, "How it ends", "Making Boston wins"),
        ("tournament", "How it ends", "unless a penalty costs the side tricks"),
        ("cookout", "Jokers", "Big Joker, Little Joker, 2♦, 2♠, A♠"),
        ("cookout", "Bidding", "Board is 4"),
        ("cookout", "Bidding", "fewer than 4 on that hand is set instead, and loses 40 points"),
        ("cookout", "Scoring", "There are no sandbags"),
        ("new_york", "Scoring", "3 or more books over your bid, and you are set too"),
        ("new_york", "Scoring", "not go for a blind number or a special bid"),
        ("timed", "Penalties", "The second time in one match, the side forfeits."),
        ("timed", "How it ends", "40 minutes from the first bid"),
        ("suicide", "Bidding", "A side must have one player bid nil."),
        ("whiz", "Bidding", "spades in your hand, or else nil"),
        ("mirrors", "Bidding", "spades in your hand, with no choice"),
        (
            {"bidding": NEEDS_FOUR | {"first_hand_short": "always_loses"}},
            "How it ends",
            "under 4 tricks on the first hand (bid or not, unless all of it bid nil)",
        ),
        ({"contract": {"set": "shortfall", "double": True}}, "Scoring", "too, losing 10 points"),
        ({"bags": {"to_others": True}}, "Scoring", "the other side gains 100 points"),
        ({"penalties": [BONUS]}, "Bonuses", "The side gains 10 points."),
        ({"penalties": [SLIP | {"concedes": True}]}, "Penalties", "other side is given its bid"),
        ({"penalties": [SLIP | {"forfeits": 1}]}, "Penalties", "The side forfeits the match."),
        ({"specials": [MOON | {"exact": True}]}, "Special bids", "Take exactly 9 tricks."),
        (
            {"specials": [MOON | {"lose": 90, "decides": True, "only_wins": True}]},
            "Special bids",
            "fail and you lose 90 points and play goes on",
        ),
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
        ("cookout", "bidding", [-40, 30]),
        ({"contract": {"set": "flat", "flat": 75}}, "contract", [60, -75]),
        ({"contract": {"over": 3, "double": True}}, "contract", [60, -70, -60, -20]),
        ({"contract": {"over": 3}}, "bags", [60 + 1, 60 + 2 - 100]),  # 3 over would be a set
        ({"bags": {"to_others": True}}, "bags", [60 + 1, 60 + 3]),
        ({"bidding": {"barred": 6, "maximum": 6}}, "contract", [50, -50]),
        ({"nil": {"failed": "sets_side"}}, "nil", [-100 - 40 + 1, 200 + 40, -100 + 100 + 1]),
        ({"nil": {"needs_bid": True}}, "nil", [-100 - 40 + 1, 200 + 40, -100 - 40, 1]),
        ({"nil": {"partners": "together", "both_win": 400}}, "nil", [-139, 240, -200, 400]),
        ("suicide", "contract", [100 + 60, 100 - 70]),
    ],
)
def test_examples_score_as_the_rules_say(written, group, points):
    assert [each.points for each in group_examples(parse_rules(written), group)] == points


@pytest.mark.parametrize(
    ("written", "phrases"),
    [
        ("cookout", ["joker, joker, deuce, deuce", "no sandbags", "board is 4", "out on 2 sets"]),
        ("new_york", ["bid at most 10", "3 over is a set", "out on 2 sets in a row"]),
        ("timed", ["To 350 or 40 minutes", "out on 3 sets or 2 in a row", "Renege twice forfeits"]),
        ({"end": {"target": None, "lead": 200}}, ["To a lead of 200"]),
        ({"nil": {"partners": "together", "both_win": 400}}, ["nils together 400"]),
    ],
)
def test_the_summary_names_what_sets_rules_apart(written, phrases):
    assert set(phrases) <= set(summarise(parse_rules(written)).split(" · "))


@pytest.mark.parametrize("short", ["loses", "set"])
def test_a_first_hand_minimum_that_does_nothing_is_not_mentioned(short):
    rules = parse_rules({"bidding": NEEDS_FOUR | {"first_hand_short": short}})
    assert all_wording(rules) == all_wording(PRESETS["standard"])


def test_rules_without_bags_show_none_in_examples_or_the_nil_headline():
    rules = PRESETS["timed"]
    assert "bags" not in {line.kind for each in all_examples(rules) for line in each.lines}
    assert headlines.headline(rules, "nil") == "Nil is worth 100"


def all_examples(rules, groups=GROUPS):
    examples = [each for group in groups for each in group_examples(rules, group)]
    for offer in (*rules.specials, *rules.penalties):
        examples += offer_examples(rules, offer)
    return examples


def all_wording(rules):
    texts = [summarise(rules), *(headlines.headline(rules, group) for group in GROUPS)]
    for section in rule_card(rules):
        texts += [section.title, *section.sentences, *map(": ".join, section.offers)]
    for each in all_examples(rules):
        texts += [each.story, each.sequel, *(line.text for line in each.lines)]
    texts += [each.name for name in ("specials", "penalties") for each in ready_offers(rules, name)]
    return "\n".join([*texts, *(cause for _, cause in problems(rules))])


def test_any_rules_are_told_in_the_tables_words_and_keep_their_own_names():
    for seed in range(40):
        written = random_rules(random.Random(seed))
        written["words"] = {"trick": "book", "bag": "sandbag", "minimum": "board"}
        for offer in (offers := written["specials"] + written["penalties"]):
            offer["name"] = "Bag of tricks"
        text = all_wording(Rules.model_validate(written))
        assert ("Bag of tricks" in text) == bool(offers), f"seed {seed}"
        stray = r"\b(?:trick|bag|minimum)s?\b|bag of books"
        assert re.findall(stray, text.replace("Bag of tricks", ""), re.I) == [], f"seed {seed}"


def test_only_the_examples_of_bidding_show_a_bid_that_is_warned_about():
    narrow = {"minimum": 5, "maximum": 7, "barred": 6, "table_maximum": 12, "table_even": False}
    for rules in (*PRESETS.values(), parse_rules({"preset": "family", "bidding": narrow})):
        examples = all_examples(rules, GROUPS.keys() - {"bidding"})
        assert [each for each in examples if "warned" in each.sequel] == []
    shown = " ".join(each.sequel for each in group_examples(rules, "bidding"))
    for warning in ("at least 5", "at most 7", "not bid 6", "12 or less"):
        assert warning in shown


@pytest.mark.parametrize(
    ("end", "sequel"),
    [
        ({"lead": 200}, "First to lead by 200. Ann & Cat win the match."),
        ({"minutes": 40}, "Highest total after the last hand. Ann & Cat win the match."),
    ],
)
def test_an_example_of_a_lead_or_the_clock_ends_the_match(end, sequel):
    (example,) = group_examples(parse_rules({"end": end | {"target": None}}), "end")
    assert example.sequel == sequel


def test_examples_of_an_exact_special_a_concession_and_a_forfeit():
    offers = [each for name in ("specials", "penalties") for each in ready_offers(Rules(), name)]
    shown = {offer.key: offer_examples(Rules(), offer) for offer in offers}
    assert [each.points for each in shown["exact_ten"]] == [200, -200]
    assert shown["exact_ten"][1].story.endswith("take 11.")
    assert shown["boston_only_wins"][1].sequel == "Play goes on."
    assert "who bid 7, count 7 tricks instead of 6" in shown["renege_concede"][0].sequel
    assert shown["renege_forfeit"][1].sequel.endswith("Bob & Dan win the match.")


def test_a_ready_bonus_is_named_in_the_tables_word_and_is_gained():
    bonus = ready_offers(PRESETS["timed"], "penalties")[-1]
    assert bonus.name == "Last book with an ace"
    hand = {"bids": [6, 7], "tricks": [6, 7], "penalties": [{"side": 0, "key": bonus.key}]}
    match = parse_match({"rules": {"penalties": [bonus.model_dump()]}, "hands": [hand]})
    assert score(match).totals == (70, 70)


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

    assert keys("standard", "specials") > {"ten_for_two", "little_mo", "big_mo", "boston"}
    assert keys("family", "specials") == {"boston_only_wins", "exact_ten"}
    reneges = {f"renege_{kind}" for kind in ("transfer", "set", "forfeit", "concede")}
    assert keys("family", "penalties") == reneges | {"table_talk", "last_trick_ace"}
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
