import random
import re

import pytest

from scorekeeper.scoring import PRESETS, limits
from tests.support.clients import Visitor
from tests.support.house_rules import error_beside, filled, is_open, is_shown, outside, words
from tests.support.nonsense import LENGTH
from tests.support.random_rules import sound_rules

NEW = "/rules/family/copy"


@pytest.fixture(scope="module")
def opened(empty_app):
    """The fields of the editor as it opens, which are slow to draw for every test."""
    return filled(Visitor(empty_app()).get(NEW), {"csrf_token": None})


@pytest.fixture
def edit(opened, member):
    """Sends the editor of a copy of Family back with some changes."""

    def send(changes, page=None):
        fields = (filled(page) if page else opened) | changes
        return member.submit(NEW, {name: each for name, each in fields.items() if each is not None})

    return send


@pytest.fixture
def save(edit, script):
    def saved(changes, page=None):
        response = edit(changes | {"save": ""}, page)
        assert response.status_code == 303, words(response)
        return script.get(response.location.replace("rules", "rule-sets")).json["rules"]

    return saved


def test_any_valid_rules_survive_the_form_unchanged(member, script):
    key = script.post("/rule-sets", {"name": "Draft"}).json["key"]
    # Between them, these make every choice of every setting.
    for seed in (*range(14 * LENGTH), 24):
        rules = sound_rules(random.Random(seed))
        script.call("PUT", f"/rule-sets/{key}", json=rules.to_json())
        fields = filled(member.get(f"/rules/{key}/edit"), {"save": ""})
        # With the stored rules reset, everything that is saved has to come from the form.
        script.call("PUT", f"/rule-sets/{key}", json={"name": "Draft"})
        assert member.submit(f"/rules/{key}/edit", fields | {"was": None}).status_code == 303
        assert script.get(f"/rule-sets/{key}").json["rules"] == rules.to_json(), f"seed {seed}"


@pytest.mark.parametrize("key", PRESETS)
def test_a_copy_of_a_preset_differs_only_in_name(member, script, key):
    path = f"/rules/{key}/copy"
    member.submit(path, filled(member.get(path), {"save": ""}))
    own = script.get("/rule-sets").json["rule_sets"][0]
    assert (own["preset"], own["rules"]) == (key, PRESETS[key].to_json() | {"name": "Our rules"})


def test_nothing_is_saved_until_save_and_then_only_once(edit, member, script):
    page = edit({"end-target-pick": "300"})
    assert len(script.get("/rule-sets").json["rule_sets"]) == len(PRESETS)
    assert edit({"save": ""}, page).location == edit({"save": ""}, page).location
    assert len(script.get("/rule-sets").json["rule_sets"]) == len(PRESETS) + 1


def test_what_differs_from_the_preset_is_marked(edit):
    text = words(edit({"end-target-pick": "other", "end-target": "1,250", "nil-tricks": "help"}))
    assert "Family, with 2 changes" in text
    assert "Ending · changed First to 1,250" in text
    assert "Play to · was 500" in text
    assert "Bags 1 point each; every 10 cost 100" in text


def test_examples_are_scored_under_the_values_in_the_form(edit):
    story = "Ann bids nil and takes 1. Cat bids 4 and takes 3. That scores"
    assert f"{story} −139." in words(edit({}))  # −100, set for −40, one bag
    assert f"{story} −10." in words(edit({"nil-tricks": "help", "nil-points-pick": "50"}))


@pytest.mark.parametrize(
    ("changes", "field"),
    [
        ({"bags-limit-pick": "off"}, "bags-penalty"),
        ({"nil-points-pick": "off"}, "nil-tricks"),
        ({"table-sides-pick": "4"}, "nil-partners"),
        ({"specials-0-replaces_bid": None}, "specials-0-overtricks"),
        ({"table-sides-pick": "4"}, "penalties-3-transfer"),
        ({"penalties-0-bonus": "y"}, "penalties-0-sets"),
    ],
)
def test_a_setting_that_does_not_apply_is_hidden(edit, changes, field):
    assert is_shown(edit({}), field)
    assert not is_shown(edit(changes), field)


def test_a_hidden_setting_keeps_its_value_and_its_mark(edit, save):
    page = edit({"bags-penalty-pick": "50", "bags-limit-pick": "off"})
    assert "Bag penalty: 100 → 50 (does not apply now)" in outside(page, "bags")
    assert save({"bags-limit-pick": "5"}, page)["bags"]["penalty"] == 50


def test_rare_settings_are_folded_unless_they_are_in_use(member):
    plain, new_york = member.get(NEW), member.get("/rules/new_york/copy")
    places = [plain.text.index(f'id="{each}"') for each in ("end", "rare", "play")]
    assert places == sorted(places)
    common, _, rare = plain.text.partition('id="bidding-more"')
    assert 'id="bidding-minimum-row"' in common
    assert 'id="bidding-maximum-row"' in rare
    assert (is_open(plain, "bidding-more"), is_open(new_york, "bidding-more")) == (False, True)


def test_a_shut_fold_tells_its_differences_and_faults(edit):
    changes = {"bidding-barred-pick": "9", "penalties-3-tricks": "99", "edit": "remove specials 0"}
    page = edit(changes)
    assert outside(page, "bidding") == outside(page, "bidding-more") == ["Barred bid: None → 9"]
    assert outside(page, "specials") == ["10 for 2 · removed"]
    assert outside(page, "penalties") == ["Renege · Tricks lost: Type a whole number from 0 to 13."]
    assert [is_open(page, each) for each in ("bidding", "penalties-3", "end")] == [
        True,
        True,
        False,
    ]


def test_labels_and_help_are_in_the_tables_words_but_its_names_are_as_typed(edit):
    theirs = {"words-trick": "book", "words-bag": "sandbag", "words-minimum": "board"}
    text = words(edit(theirs | {"specials-0-name": "Hat trick"}))
    for said in ("Sandbag limit", "Board Any 3 4", "Books lost", "Remove Hat trick", "Trick Book"):
        assert said in text
    choosing = text[text.index("Word for a trick") : text.index("Less often changed")]
    ours = text.replace(choosing, "").replace("Hat trick", "")
    assert re.findall(r"(?i).{20}\b(?:trick|bag|minimum)s?\b", ours) == []


def test_no_bags_and_no_nil_are_one_tap_each(edit, save):
    page = edit({"edit": ["without bags", "without nil"], "nil-blind_points-pick": "200"})
    assert "Play without" not in words(page)
    rules = save({}, page)
    assert (rules["bags"]["points"], rules["bags"]["limit"]) == (0, None)
    assert (rules["nil"]["points"], rules["nil"]["blind_points"]) == (None, None)


def test_another_kind_of_renege_replaces_the_one_in_the_rules(edit, save):
    assert "Add Renege" not in edit({}).text
    page = edit({"edit": "vary penalties renege_forfeit"})
    *_, renege = penalties = save({}, page)["penalties"]
    assert len(penalties) == len(PRESETS["family"].penalties)
    terms = [renege[each] for each in ("key", "name", "tricks", "sets", "forfeits")]
    assert terms == ["renege", "Renege", 0, True, 2]


def test_a_bonus_is_added_as_one(edit, save):
    page = edit({"edit": "add penalties bonus"})
    assert "Points gained" in words(page)
    bonus = save({"penalties-4-name": "Last ace"}, page)["penalties"][4]
    assert (bonus["key"], bonus["points"], bonus["bonus"]) == ("last_ace", 10, True)


@pytest.mark.parametrize(
    ("players", "sides", "tricks", "deck"),
    [
        ("2", "2", "13", "keeping one card of every two"),
        ("3", "3", "17", "take out three deuces"),  # 54 cards with Family's jokers, less 51
        ("5", "5", "10", "take out the four lowest cards"),
        ("6", "3", "17", "Use two decks with two jokers, and take out four deuces"),
    ],
)
def test_a_player_count_proposes_the_sides_tricks_and_deck(edit, players, sides, tricks, deck):
    page = edit({"table-players-pick": players})
    assert (filled(page)["table-sides-pick"], filled(page)["table-tricks-pick"]) == (sides, tricks)
    assert deck in words(page)


def test_helping_the_partner_is_not_offered_without_partners(edit):
    assert "Help the partner" in words(edit({}))
    assert "Help the partner" not in words(edit({"table-sides-pick": "4"}))
    assert filled(edit({"table-sides-pick": "4", "nil-tricks": "help"}))["nil-tricks"] == "help"


def test_tricks_that_were_chosen_are_not_proposed_over(edit):
    page = edit({"table-players-pick": "6", "table-tricks-pick": "other", "table-tricks": "16"})
    assert filled(edit({}, page))["table-tricks"] == "16"


def test_switching_stakes_on_proposes_a_dollar_for_ten_points(save):
    assert save({"stakes-cents-on": "on"})["stakes"] == {
        "cents": 100,
        "per_points": 10,
        "symbol": "$",
    }


@pytest.mark.parametrize(
    ("typed", "cents"),
    [("1", 100), ("0.50", 50), ("0,50", 50), (".5", 50), (" $2.05 ", 205), ("0,29 $", 29)],
)
def test_stakes_are_typed_as_money(save, typed, cents):
    assert save({"stakes-cents-on": "on", "stakes-cents": typed})["stakes"]["cents"] == cents


def test_a_stake_may_be_typed_with_the_tables_own_sign(save):
    typed = {"stakes-cents-on": "on", "stakes-cents": "0,29 €", "stakes-symbol": "€"}
    assert save(typed)["stakes"] == {"cents": 29, "per_points": 10, "symbol": "€"}


@pytest.mark.parametrize("typed", ["", "0", "1,000", "0.125", "25¢", "-1", "NaN", "10001", "."])
def test_an_unclear_stake_is_refused_and_kept(edit, typed):
    page = edit({"stakes-cents-on": "on", "stakes-cents": typed, "save": ""})
    assert page.status_code == 422
    assert error_beside(page, "stakes-cents").startswith("Type an amount")
    assert filled(page)["stakes-cents"] == typed


@pytest.mark.parametrize(
    ("changes", "field", "message"),
    [
        (
            {"table-players-pick": "5"},
            "specials-3-tricks",
            "needs 13 tricks, but a hand has only 10",
        ),
        (
            {"table-sides-pick": "4", "penalties-3-transfer": "y"},
            "penalties-3-transfer",
            "two sides",
        ),
        ({"end-floor-pick": "other", "end-floor": "600"}, "end-floor", "below the target of 500"),
        ({"table-sides-pick": "3"}, "table-sides", "cannot make 3 equal sides"),
        ({"specials-1-automatic": "y"}, "specials-1-automatic", "must be announced"),
        ({"specials-1-name": "BOSTON"}, "specials-3-name", "Two are called"),
        ({"end-target-pick": "other", "end-target": "lots"}, "end-target", "from 1 to 1,000,000"),
        ({"specials-0-tricks": "99"}, "specials-0-tricks", "from 1 to 13."),
        ({"penalties-3-tricks": "-1"}, "penalties-3-tricks", "from 0 to 13."),
        ({"end-floor-pick": "other", "end-floor": "low"}, "end-floor", "to 499."),
        ({"table-sides-pick": "7"}, "table-sides", "from 2 to 4."),
        ({"end-target-pick": "other", "end-target": ""}, "end-target", "from 1 to 1,000,000"),
        ({"table-players-pick": "9"}, "table-players", "from 2 to 6"),
        ({"nil-tricks": "eaten"}, "nil-tricks", "Choose one"),
        ({"stakes-cents-on": "on", "stakes-cents": "€1"}, "stakes-symbol", "typed in €"),
        ({"name": " "}, "name", "Type a name"),
        ({"name": "standard"}, "name", "already rules with that name"),
        ({"notes": "x" * 4001}, "notes", "at most 4,000"),
    ],
)
def test_a_fault_is_named_beside_its_field_and_nothing_is_lost(edit, changes, field, message):
    page = edit(changes | {"bags-limit-pick": "5", "save": ""})
    assert page.status_code == 422
    assert message in error_beside(page, field)
    assert filled(page)["bags-limit-pick"] == "5"


def test_the_save_bar_says_where_the_faults_are(edit):
    page = edit({"table-players-pick": "5", "name": ""})
    assert "To fix before saving: Name, Special bids." in words(page)


def test_having_no_ending_is_allowed_and_explained(edit, save):
    page = edit({"end-target-pick": "off"})
    assert "the table must call the match" in words(page)
    assert save({}, page)["end"]["target"] is None


def test_specials_are_removed_and_added_from_the_ready_list(edit, save):
    page = edit({"edit": ["remove specials 0", "remove specials 3"], "table-players-pick": "5"})
    boston = save({}, edit({"edit": "add specials boston"}, page))["specials"]
    assert [(each["key"], each["tricks"]) for each in boston] == [
        ("little_mo", 6),
        ("big_mo", 8),
        ("boston", 10),
    ]


def test_a_new_offer_takes_its_key_from_its_name_and_an_old_one_keeps_its_key(edit, save):
    page = edit({"edit": "add penalties own"}, edit({"edit": "add penalties own"}))
    names = {"penalties-3-name": "Revoke", "penalties-4-name": "Renege", "penalties-5-name": "📱"}
    keys = [penalty["key"] for penalty in save(names, page)["penalties"]]
    assert keys[3:] == ["renege", "renege_2", "own"]


def test_a_full_list_takes_no_more(member, script):
    many = [{"key": f"p{n}", "name": f"P{n}"} for n in range(limits.OFFERS)]
    path = f"/rules/{script.post('/rule-sets', {'penalties': many}).json['key']}/edit"
    page = member.submit(path, filled(member.get(path), {"edit": "add penalties own"}))
    assert f"penalties-{limits.OFFERS}-name" not in filled(page)
    assert "Your own penalty" not in words(page)


@pytest.mark.parametrize(
    "fields",
    [
        {},
        {"specials-²-name": "x"},
        {"edit": "remove specials 99", "seen": "a b c"},
        {"specials-7": ""},
    ],
)
def test_a_mangled_form_is_refused(member, fields):
    assert member.submit(NEW, fields | {"save": ""}).status_code == 422
