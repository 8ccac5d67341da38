"""“Keep this for next time”."""

import re

import pytest

from scorekeeper.scoring import PRESETS
from scorekeeper.scoring.rules.presets import amend
from tests.support.house_rules import Table, error_beside, filled, words

FROM_PAPER = {
    "rules": {"preset": "cookout", "bidding": {"first_hand": "bid", "first_hand_minimum": None}},
    "start": [{"score": 120}, {"score": 40}],
    "hands": [{"bids": [6, 7], "tricks": [6, 7]}],
    "carried_on": True,
    "waived_minimum": 4,
}


def offer(table):
    return table.member.get(f"{table.path}/rules/keep")


def keep(table, changes=None, page=None):
    page = page or offer(table)
    ticked = re.findall(r'name="change" value="([^"]*)" checked', page.text)
    fields = filled(page, {"change": ticked} | (changes or {}))
    return table.member.submit(f"{table.path}/rules/keep", fields)


def own(script):
    return [
        each for each in script.get("/rule-sets").json["rule_sets"] if each["key"] not in PRESETS
    ]


def offered_next(member):
    return re.search(r'<option selected value="([^"]*)"', member.get("/").text)[1]


@pytest.fixture
def ours(script):
    return script.post("/rule-sets", {"preset": "family", "name": "Ours"}).json


def test_a_change_to_a_preset_is_kept_as_new_rules_and_a_second_change_joins_it(member, script):
    table = Table(member, script)
    applied = table.apply(table.preview(target="750"), keep="on")
    assert applied.location == f"{table.path}/rules/keep"
    page = offer(table)
    for _ in range(2):  # a double tap
        keep(table, {"name": "Gran’s"}, page)
    assert "The next match starts with “Gran’s”" in words(member.get(f"{table.path}/rules"))
    table.apply(table.edit({"nil-points-pick": "50", "save": ""}))
    assert "Update Gran’s" in words(offer(table))
    keep(table, {"update": ""})
    (kept,) = own(script)
    changes = {"name": "Gran’s", "end": {"target": 750}, "nil": {"points": 50}}
    assert kept["rules"] == amend(PRESETS["family"], changes).to_json()
    assert offered_next(member) == kept["key"]
    assert "Keep this for next time" not in words(table.preview())


def test_updating_a_rule_set_leaves_what_was_changed_in_it_meanwhile(member, script, ours):
    table = Table(member, script, rules=ours["rules"] | {"end": {"target": 750}})
    script.call("PATCH", f"/rule-sets/{ours['key']}", json={"bags": {"limit": 5}})
    script.post("/rule-sets", {"name": "Newer"})
    table.apply(table.edit({"penalties-1-points": "11", "edit": "remove specials 0", "save": ""}))
    assert "Bag limit 5 → becomes 10 Not changed during this match." in words(offer(table))
    keep(table, {"update": ""})
    rules = own(script)[0]["rules"]
    assert (rules["bags"]["limit"], rules["end"]["target"]) == (5, 750)
    assert (rules["penalties"][1]["points"], rules["specials"]) == (
        11,
        ours["rules"]["specials"][1:],
    )
    assert offered_next(member) == ours["key"]


def test_a_renamed_rule_set_is_still_the_one_to_update(member, script, ours):
    rules = script.call("PATCH", f"/rule-sets/{ours['key']}", json={"bags": {"limit": 5}}).json
    table = Table(member, script, rules=rules["rules"])
    script.call("PATCH", f"/rule-sets/{ours['key']}", json={"name": "Gran’s"})
    table.apply(table.preview(target="750"))
    assert "Update Gran’s" in words(offer(table))


def test_only_what_was_listed_is_kept(member, script, ours):
    table = Table(member, script, rules=ours["rules"])
    table.apply(table.preview(target="750"))
    page = offer(table)
    table.apply(table.preview(target="1000"))
    assert "changed meanwhile" in words(keep(table, {"update": ""}, page))
    assert own(script)[0]["rules"] == ours["rules"]


def test_what_came_of_carrying_on_from_paper_is_not_kept(member, script):
    table = Table(member, script, **FROM_PAPER)
    assert "Keep this" not in words(member.get(f"{table.path}/rules"))
    table.apply(table.preview(target="500"))
    keep(table)
    changes = {"name": "Our rules", "end": {"target": 500}}
    assert own(script)[0]["rules"] == amend(PRESETS["cookout"], changes).to_json()


def test_a_match_from_paper_swaps_to_rules_whose_first_hand_bids_itself(member, script):
    table = Table(member, script, **FROM_PAPER)
    table.apply(table.preview(rules="new_york"))
    assert table.view["sheet"]["totals"] == [180, 110]
    assert "Play New York next time" in words(offer(table))
    keep(table)
    assert (own(script), offered_next(member)) == ([], "new_york")


@pytest.mark.parametrize(("default", "follows"), [("family", True), ("beginner", False)])
def test_the_default_follows_only_from_the_rules_that_were_changed(
    member, script, default, follows
):
    member.submit(f"/rules/{default}/default")
    table = Table(member, script)
    table.apply(table.preview(target="750"))
    keep(table)
    said = "next match starts with “Our rules”" if follows else "with your default, “Beginner”"
    assert said in words(member.get(f"{table.path}/rules"))
    assert offered_next(member) == (own(script)[0]["key"] if follows else default)


def test_what_cannot_be_kept_is_refused_with_the_reason(member, script):
    table = Table(member, script)
    higher = {"end-target-pick": "1000", "end-floor-pick": "other", "end-floor": "600"}
    table.apply(table.edit(higher | {"save": ""}))
    assert "already rules with that name" in error_beside(keep(table, {"name": "family"}), "name")
    assert error_beside(keep(table, {"name": " "}), "name") == "Type a name."
    assert "at least one change" in words(keep(table, {"change": None}))
    assert "floor must be below the target of 500" in words(keep(table, {"change": "end floor"}))
    assert own(script) == []
