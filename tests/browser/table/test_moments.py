"""What is shown and said as a hand finishes, and what is not."""

import json

import pytest
from playwright.sync_api import expect

from scorekeeper.scoring import parse_match
from tests.browser.support.checks import assert_accessible
from tests.browser.support.table import load_test_module
from tests.support.clients import NAMES

EXACT = {"bids": [7, 6], "tricks": [7, 6]}
BID = {"bids": [7, 6]}
SET = BID | {"tricks": [6, 7]}
NIL = {"bids": [["nil", 4], 9], "tricks": [[0, 4], 9]}
SWEEP = {"bids": [9, 4], "tricks": [13, 0]}
GRAND = {"bids": [None, 4], "tricks": [13, 0], "specials": [{"side": 0, "key": "grand"}]}
RULES = {"specials": [{"key": "grand", "name": "Grand", "tricks": 13, "win": 200}]}
WON = [EXACT] * 8

# The versions of a match that a phone is shown, and what the last of them brings.
MOMENTS = [
    ([[BID], [SET]], ["Set: Ann & Cat"]),
    ([[], [NIL, BID]], ["Nil: Ann made it"]),
    ([[], [SWEEP]], ["Every trick: Ann & Cat", "Set: Bob & Dan"]),
    ([[], [GRAND]], ["Grand: Ann & Cat", "Set: Bob & Dan"]),
    ([WON[:7], WON], ["win"]),
    ([[SET], {"hands": [SET], "ended": "called"}], ["win"]),
    ([[SET], {"hands": [SET], "ended": "abandoned"}], []),
    # Corrected, brought back, undone and redone, and caught up with.
    ([[EXACT], [SET]], []),
    ([[SET, *WON[1:]], WON], []),
    ([[SET | {"void": True}], [SET]], []),
    ([[SET], [BID], [SET]], []),
    ([WON, [*WON[:7], BID], WON], []),
    ([[], [EXACT, SET]], []),
]
# A set leaves −70 against 61.
STORIES = [
    ([EXACT] * 3, "3 hands · ahead all the way"),
    ([SET, {"points": [300, 0]}], "2 hands · back from 131 behind"),
    ([{"points": [0, 10]}, NIL], "2 hands · 1 nil made"),
    ([], "No hands played"),
]
VOICE = """() => {
  window.said = [];
  speechSynthesis.speak = ({ text }) => said.push(text);
}"""


def test_only_a_hand_that_has_just_finished_or_a_win_has_a_moment(page):
    page.goto("/healthz")
    load_test_module(page, "moments.js")

    def ask(name, *versions):
        matches = [each if isinstance(each, dict) else {"hands": each} for each in versions]
        full = [
            parse_match({"rules": RULES, "players": NAMES} | each).to_json() for each in matches
        ]
        return page.evaluate(
            "([name, all]) => test[name](...JSON.parse(all))", [name, json.dumps(full)]
        )

    for versions, expected in MOMENTS:
        assert ask("lastMoment", *versions) == expected, versions
    for hands, expected in STORIES:
        assert ask("storyOf", {"hands": hands, "ended": "called"}) == expected
    result = {"start": [{"score": 400}, {"score": 400}], "ended": "called"}
    assert ask("storyOf", result) == "Scored on paper"


@pytest.mark.usefixtures("real_touches")
def test_a_moment_lets_taps_through_and_the_phone_can_say_the_score(open_table, script):
    table = open_table(hands=[BID])
    page, moment = table.page, table.page.locator("#moment")
    page.evaluate(VOICE)
    expect(page.locator("#now")).to_contain_text("Ann & Cat: Need 7")
    table.tap("Menu", "Sound and screen")
    assert_accessible(page, "sound-and-screen")
    table.dialog.get_by_role("switch", name="Say the score").check()
    table.tap("Close", 6)
    expect(moment.locator("b")).to_have_attribute("data-deed", "Set")
    assert moment.evaluate("(all) => all.getAnimations({subtree: true}).length") == 0
    expect(moment).to_have_css("pointer-events", "none")
    table.tap("Undo")
    expect(moment).to_have_count(0)
    table.tap("Redo")
    table.expect_saved()

    page.emulate_media(reduced_motion="no-preference")
    script.change(table.match_id, hand=2, was=None, now={"points": [600, 0]})
    expect(page.locator("#panel.just-won .fan")).to_be_visible()
    expect(page.locator(".verdict")).to_contain_text("530 – 612 hands · back from 131 behind")
    assert page.evaluate("said") == [
        "Ann and Cat, 0. Bob and Dan, 0.",
        "Ann and Cat, minus 70. Bob and Dan, 61.",
        "Ann and Cat won. Ann and Cat, 530. Bob and Dan, 61.",
    ]
