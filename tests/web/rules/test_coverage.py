"""A new setting fails these until the editor and the rule card know it."""

import random

import pytest

from scorekeeper.scoring import PRESETS, Rules
from scorekeeper.scoring.rulebook.card import rule_card
from scorekeeper.scoring.rulebook.settings import LOOSE
from scripts.generators import ROOT
from tests.support.house_rules import controls
from tests.support.random_rules import EVERY_SETTING, holders, random_rules


def paths_in(written, above=()):
    """Taken from the rules' JSON, so that it does not rely on the list under test."""
    if isinstance(written, dict):
        return [path for key in written for path in paths_in(written[key], (*above, key))]
    return paths_in(written[0], (*above, "0")) if isinstance(written, list) else [above]


PATHS = paths_in(PRESETS["family"].to_json())


def test_every_setting_is_listed():
    listed = [(group.name, each.name) for group, each in EVERY_SETTING] + [(n, n) for n in LOOSE]
    assert sorted(listed) == sorted((path[0], path[-1]) for path in PATHS)


def test_every_setting_is_in_the_editor(stranger):
    names = {
        name.removesuffix("-pick") for name in controls(stranger.get("/rules/family/copy")).names
    }
    assert {"-".join(path) for path in PATHS} - names == set()


def other_values(setting, value):
    if setting.kind == "choice":
        return [choice for choice in setting.choices if choice != value]
    if setting.kind in ("switch", "text"):
        return [not value if setting.kind == "switch" else "Other"]
    other = setting.least + (2 if value == setting.least + 1 else 1)
    return [other] + ([None] if setting.nullable and value is not None else [])


def shows_on_the_card(written, holder, setting):
    """Whether each value gives a card of its own."""
    value = holder[setting.name]
    cards = []
    for each in (value, *other_values(setting, value)):
        holder[setting.name] = each
        cards.append(tuple(rule_card(Rules.model_validate(written))))
    return len(set(cards)) == len(cards)


@pytest.mark.parametrize(
    ("group", "setting"),
    # A key is only what a match file calls a special bid or penalty.
    [pytest.param(g, s, id=f"{g.name}.{s.name}") for g, s in EVERY_SETTING if s.name != "key"],
)
def test_every_setting_changes_the_rule_card(group, setting):
    # A setting may apply only beside certain others, so many rules are tried.
    tried = (random_rules(random.Random(seed)) for seed in range(300))
    assert any(
        shows_on_the_card(written, holder, setting)
        for written in tried
        for holder in holders(written, group)
    ), "Give it a sentence in scoring/rulebook/card.py"


def test_the_name_and_notes_are_on_the_rule_card(member, script):
    made = script.post("/rule-sets", {"name": "Gran’s", "notes": "Loser washes up."}).json
    page = member.get(f"/rules/{made['key']}").text
    assert "<h1><bdi>Gran’s</bdi></h1>" in page
    assert ">Loser washes up.</li>" in page


def test_every_preset_is_in_the_manual():
    manual = (ROOT / "docs/playing/house-rules.md").read_text(encoding="utf-8")
    assert [each.name for each in PRESETS.values() if f"| {each.name} |" not in manual] == []
