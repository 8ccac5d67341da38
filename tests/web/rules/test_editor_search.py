import re

import pytest

from scorekeeper.scoring import PRESETS
from scorekeeper.scoring.rules.presets import amend
from scorekeeper.web.rules.editor_search import Search
from scorekeeper.web.rules.forms import RulesForm
from tests.support.house_rules import filled, is_open, is_shown, words
from tests.support.random_rules import EVERY_SETTING

NEW = "/rules/standard/copy"


def found(query, preset="standard"):
    return Search(RulesForm(PRESETS[preset]), {"find": query}).found


@pytest.fixture
def edit(member):
    return lambda changes, page=None: member.submit(NEW, filled(page or member.get(NEW), changes))


@pytest.mark.parametrize(
    ("query", "places"),
    [
        ("books", "words-trick"),
        ("Board", "bidding-minimum words-minimum"),
        ("no sandbags", "bags words-bag"),
        ("jok", "table-jokers"),
        ("JJDD", "table-jokers"),
        ("clock", "end-minutes"),
        ("cutthroat", "table-sides"),
        ("wheels", "add-ten_for_two"),
        ("talking across the board", "add-table_talk"),
        ("bonus", "penalties add-last_trick_ace"),
        ("Board is four, game is 350.", "bidding-minimum end-target"),
        ("Three over is a set", "contract-over"),
        ("Forty minutes or 350", "end-minutes end-target"),
        ("Last book with an ace is 10 more", "add-last_trick_ace"),
        ("two sets and you’re out", "end-sets end-sets_in_a_row"),
        ("win by 200", "end-lead"),
        ("nil fails if partner is set", "nil-needs_bid"),
        ("no bidding 10", "bidding-barred"),
        ("You can’t bid nine", "bidding-barred"),
        ("no bids of 7", "bidding-barred"),
        ("xyzzy", ""),
        ("the, . or", ""),
    ],
)
def test_players_words_find_the_settings(query, places):
    assert found(query) == set(places.split())


@pytest.mark.parametrize("query", ["renege", "reneg", "revoke", "renig", "reneege"])
def test_a_penalty_is_found_however_it_is_spelt(query):
    assert "penalties-0" in found(query)


@pytest.mark.parametrize("preset", ["standard", "cookout"])
def test_every_setting_is_found_by_its_label(preset):
    form = RulesForm(PRESETS[preset])
    for field, holder in form.settings():
        if field.short_name != "name":
            label = field.setting.worded(form.rules, holder).label
            hits = Search(form, {"find": label}).found
            is_in_group = field.id.split("-")[0] in hits and field.setting.applies(
                form.rules, holder
            )
            assert field.id in hits or is_in_group, label


def test_every_need_names_a_setting():
    declared = {f"{group.name}.{each.name}" for group, each in EVERY_SETTING}
    assert {need.met_by for _, each in EVERY_SETTING for need in each.editing.needs} <= declared


def test_a_folded_setting_is_laid_open_and_the_rest_keep_their_values(edit, script):
    page = edit({"end-target-pick": "350", "find": "barred"})
    assert is_shown(page, "bidding-barred")
    assert (is_open(page, "bidding"), is_open(page, "bidding-more")) == (True, True)
    assert not is_shown(page, "end-target")
    edit({"bidding-barred-pick": "9", "save": ""}, page)
    changes = {"name": "Our rules", "end": {"target": 350}, "bidding": {"barred": 9}}
    saved = script.get("/rule-sets").json["rule_sets"][0]["rules"]
    assert saved == amend(PRESETS["standard"], changes).to_json()


def test_a_setting_that_does_not_apply_says_why_beside_the_one_to_change(edit):
    page = edit({"find": "nils together win"})
    assert "Nils together win Does not apply yet. It needs partners’ nils to be “All" in words(page)
    assert (is_shown(page, "nil-partners"), is_shown(page, "nil-both_win")) == (True, False)
    assert "Play without nil" not in words(page)
    page = edit({"nil-partners": "together"}, page)
    assert (is_shown(page, "nil-partners"), is_shown(page, "nil-both_win")) == (True, True)
    assert is_shown(edit({"clear": ""}, page), "end-target")


def test_an_option_of_a_special_bid_is_found_when_there_is_none(edit):
    page = edit({"find": "exactly that many"})
    assert is_open(page, "specials")
    assert "Add one first, and it will have “Exactly that many”." in words(page)
    assert is_shown(edit({"edit": "add specials ten_for_two"}, page), "specials-0-exact")


def test_what_was_found_stays_while_it_is_renamed(edit):
    page = edit({"penalties-0-name": "Oops"}, edit({"find": "renege"}))
    assert is_shown(page, "penalties-0-name")
    assert not is_shown(edit({"find": "clock"}, page), "penalties-0-name")


def test_a_search_hides_no_fault(edit):
    page = edit({"find": "clock", "bags-limit-pick": "other", "bags-limit": "x"})
    assert is_open(page, "bags")
    assert is_shown(page, "bags-limit")


def test_a_match_says_that_its_players_are_fixed(member, script):
    page = member.get(f"/matches/{script.create()['id']}/rules/edit?find=players")
    assert "A match keeps the players and sides that it started with." in words(page)
    assert not is_shown(page, "table-players")


def test_a_query_that_finds_nothing_stays_text(edit):
    page = edit({"find": "<qq>\x00" + "z" * 999})
    assert re.search(r"Nothing found for “<bdi>&lt;qq&gt; ?z+</bdi>”", page.text)
