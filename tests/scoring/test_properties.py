import json
import random
from typing import get_args

import pytest

from scorekeeper.scoring import PRESETS, Match, Rules, parse_match, parse_rules, score
from scorekeeper.scoring.fold import score_after
from scorekeeper.scoring.sheet import LineKind, Reason
from tests.support.random_changes import random_steps
from tests.support.random_matches import random_match
from tests.support.random_rules import EVERY_SETTING, holders

MATCHES = [random_match(random.Random(seed)) for seed in range(400)]


@pytest.fixture(scope="module")
def sheets():
    return [score(parse_match(match)).to_json() for match in MATCHES]


def test_the_random_matches_reach_every_ending(sheets):
    reasons = {sheet["result"]["reason"] for sheet in sheets if sheet["result"]}
    assert reasons == set(get_args(Reason))


def test_the_random_matches_reach_every_kind_of_line(sheets):
    sides = (side for sheet in sheets for hand in sheet["hands"] for side in hand.get("sides", []))
    assert {line["kind"] for side in sides for line in side["lines"]} == set(get_args(LineKind))


def test_settings_that_are_declared_unscored_change_no_score(sheets):
    unscored = [(group, each) for group, each in EVERY_SETTING if not each.documentation.scored]
    for match, sheet in zip(MATCHES, sheets, strict=True):
        plain = parse_match(match).to_json()
        for group, setting in unscored:
            for holder in holders(plain["rules"], group):
                holder[setting.name] = setting.default
        rescored = score(parse_match(plain))
        assert (list(rescored.totals), list(rescored.out)) == (sheet["totals"], sheet["out"])


def test_lines_sum_to_points_and_points_to_totals(sheets):
    for match, sheet in zip(MATCHES, sheets, strict=True):
        running = [start.score for start in parse_match(match).start]
        for hand in sheet["hands"]:
            for side, scored in enumerate(hand.get("sides", [])):
                assert sum(line["points"] for line in scored["lines"]) == scored["points"]
                running[side] += scored["points"]
                assert scored["total"] == running[side]
        assert sheet["totals"] == running


def test_a_match_survives_json():
    for data in MATCHES:
        match = parse_match(data)
        assert parse_match(json.loads(json.dumps(match.to_json()))) == match


@pytest.mark.parametrize("key", PRESETS)
def test_a_preset_written_in_full_does_not_lean_on_any_preset(key):
    written = PRESETS[key].to_json()
    assert written.keys() == Rules.model_fields.keys()
    assert parse_rules({"preset": "tournament", **written}) == PRESETS[key]


def turn(values):
    return [values[-1], *values[:-1]]


def turn_the_seats(match):
    """Everyone moves one seat to the left, so each side becomes the next."""
    table = match["rules"]["table"]
    players, sides = table["players"], table["sides"]

    def turn_entries(entries):
        wrapped, *rest = turn(entries)
        return [turn(wrapped) if isinstance(wrapped, list) else wrapped, *rest]

    def turn_item(item):
        seat = {"seat": (item["seat"] + 1) % players} if "seat" in item else {}
        return item | seat | {"side": (item["side"] + 1) % sides}

    hands = []
    for hand in match["hands"]:
        turned = dict(hand)
        for key in {"bids", "tricks", "points"} & hand.keys():
            turned[key] = turn_entries(hand[key])
        for key in {"specials", "penalties", "adjustments"} & hand.keys():
            turned[key] = [turn_item(item) for item in hand[key]]
        if "dealer" in hand or all(earlier.get("void") for earlier in hands):
            turned["dealer"] = (hand.get("dealer", players - 1) + 1) % players
        hands.append(turned)
    lists = {key: turn(match[key]) for key in {"players", "teams", "start"} & match.keys()}
    how, _, side = (match.get("ended") or "").partition(" ")
    if side:
        lists["ended"] = f"{how} {(int(side) + 1) % sides}"
    return match | lists | {"hands": hands}


def test_turning_the_seats_turns_the_sheet():
    def figures(row):
        return [(side.points, side.total, side.bags, side.set, side.warnings) for side in row.sides]

    for match in MATCHES:
        table = match["rules"]["table"]
        sheet, turned = score(parse_match(match)), score(parse_match(turn_the_seats(match)))
        assert list(turned.totals) == turn(sheet.totals)
        for before, after in zip(sheet.hands, turned.hands, strict=True):
            assert after.state == before.state
            if before.sides:
                assert after.dealer == (before.dealer + 1) % table["players"]
                assert figures(after) == turn(figures(before))
        assert (turned.result is None) == (sheet.result is None)
        if result := sheet.result:
            moved = None if result.winner is None else (result.winner + 1) % table["sides"]
            assert (turned.result.winner, turned.result.reason) == (moved, result.reason)
            assert sorted((each.payer, each.cents) for each in turned.result.payments) == sorted(
                ((each.payer + 1) % table["sides"], each.cents) for each in result.payments
            )


def test_scoring_on_from_an_earlier_sheet_gives_what_scoring_afresh_does():
    reused = 0
    for seed in range(40):
        earlier, steps = random_steps(random.Random(seed), 25)
        for match in (step.outcome for step in steps if isinstance(step.outcome, Match)):
            known = score(earlier)
            sheet = score_after(match, earlier, known)
            assert sheet == score(match)
            reused += any(new is old for new, old in zip(sheet.hands, known.hands, strict=False))
            earlier = match
    assert reused > 50
