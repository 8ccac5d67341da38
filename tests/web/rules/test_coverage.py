"""A new setting fails these until the editor and the rule card know it."""

import pytest

from scorekeeper.scoring import Rules, parse_rules
from scorekeeper.scoring.rulebook.card import rule_card
from scorekeeper.scoring.rulebook.settings import GROUPS, LOOSE
from tests.support.house_rules import EVERY_SETTING, controls

EVERYTHING_APPLIES = parse_rules(
    {
        "bidding": {"first_hand": "bids_itself"},
        "blind": {"numbers": True},
        "specials": [{"key": "run", "name": "Run", "tricks": 9}],
        "stakes": {"cents": 100},
    }
)


def paths_in(written, above=()):
    """Taken from the rules' JSON, so that it does not rely on the list under test."""
    if isinstance(written, dict):
        return [path for key in written for path in paths_in(written[key], (*above, key))]
    return paths_in(written[0], (*above, "0")) if isinstance(written, list) else [above]


PATHS = paths_in(EVERYTHING_APPLIES.to_json())


def test_every_setting_is_listed():
    listed = [(group, each.name) for group, each in EVERY_SETTING] + [(n, n) for n in LOOSE]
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
    return [(value or 0) + 2] + ([None] if setting.nullable and value is not None else [])


@pytest.mark.parametrize(
    ("group", "setting"),
    # A key is only what a match file calls a special bid or penalty.
    [pytest.param(g, s, id=f"{g}.{s.name}") for g, s in EVERY_SETTING if s.name != "key"],
)
def test_every_setting_changes_the_rule_card(group, setting):
    written = EVERYTHING_APPLIES.to_json()
    holder = written[group][0] if GROUPS[group].is_list else written[group]
    cards = [rule_card(EVERYTHING_APPLIES)]
    for value in other_values(setting, holder[setting.name]):
        holder[setting.name] = value
        card = rule_card(Rules.model_validate(written))
        assert card not in cards
        cards.append(card)


def test_the_name_and_notes_are_on_the_rule_card(member, script):
    made = script.post("/rule-sets", {"name": "Gran’s", "notes": "Loser washes up."}).json
    page = member.get(f"/rules/{made['key']}").text
    assert "<h1><bdi>Gran’s</bdi></h1>" in page
    assert ">Loser washes up.</li>" in page
