"""Hands that were dealt keep their dealers, whatever happens to the hands before them."""

import json
import random

from scorekeeper.scoring import parse_match, score
from tests.support.random_changes import attempt

# Nobody is near 500 after eight of these.
HAND = {"bids": [3, 3], "tricks": [7, 6]}
KEEP = """async (given) => {
  const { keepDealers } = await import("/static/any/js/scoring/dealers.js");
  return JSON.stringify(JSON.parse(given).map((each) => keepDealers(...each)));
}"""


def dealers(match):
    return [row.get("dealer") for row in score(parse_match(match)).to_json()["hands"]]


def test_any_strike_return_or_new_dealer_moves_no_other_hands_dealer(page):
    page.goto("/healthz")
    rng, cases = random.Random(0), []
    for _ in range(150):
        hands = [
            HAND | rng.choice([{}, {}, {}, {"void": True}, {"dealer": rng.randrange(4)}])
            for _ in range(6)
        ]
        before, place = parse_match({"hands": hands}), rng.randint(1, 6)
        was = hands[place - 1]
        now = was | rng.choice([{"void": not was.get("void")}, {"dealer": rng.randrange(4)}])
        after = attempt(before, {"hand": place, "was": was, "now": now})
        cases.append((before.to_json(), after.to_json(), place))
    kept = json.loads(page.evaluate(KEEP, json.dumps(cases)))
    for (before, after, place), changes in zip(cases, kept, strict=True):
        match = parse_match(after)
        for change in changes:
            match = attempt(match, change)
        expected = dealers(before)
        expected[place - 1] = dealers(after)[place - 1]
        assert dealers(match.to_json()) == expected
        assert sum(not change["now"].get("void") for change in changes) <= 1


def test_striking_out_hand_5_of_8_changes_one_other_hand_and_is_one_step(open_table, script):
    table = open_table(hands=[HAND] * 8)
    table.tap("Hand 5", "Strike out")
    table.expect_news("Hand 5 is struck out. Dan deals.")
    # The bag penalties fall on other hands now, which is no news.
    assert table.page.locator("#news").inner_text() == "Hand 5 is struck out. Dan deals."
    assert dealers(table.stored(script)) == [3, 0, 1, 2, None, 0, 1, 2]
    assert script.view(table.match_id)["revision"] == 3
    table.tap("Undo striking out hand 5")
    assert table.stored(script)["hands"] == [HAND] * 8

    table.tap("Hand 2", "Dealer", "Cat", "Done")
    assert dealers(table.stored(script)) == [3, 2, 1, 2, 3, 0, 1, 2]


def test_a_hand_that_comes_back_leaves_the_hands_played_since_alone(open_table, script):
    table = open_table(hands=[HAND | {"void": True}, HAND])
    table.tap("Hand 1", "Put it back", "Done")
    assert dealers(table.stored(script)) == [3, 3]

    # The last hand is struck out and dealt again on another phone, before the strike is undone.
    table = open_table(table.page, hands=[HAND, HAND])
    table.tap("Hand 2", "Strike out")
    table.expect_saved()
    script.change(table.match_id, hand=3, was=None, now=HAND)
    table.expect_totals(2 * 34, 2 * 33)
    table.tap("Undo striking out hand 2")
    assert dealers(table.stored(script)) == [3, 0, 0]
