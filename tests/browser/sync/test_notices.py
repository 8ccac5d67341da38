"""A phone is told what others change of what it showed."""

from playwright.sync_api import expect

from tests.browser.support.checks import assert_accessible

FIRST = {"bids": [[3, 3], [4, 2]], "tricks": [7, 6]}
MISDEAL = {"penalties": [{"side": 1, "key": "misdeal", "seat": 3}]}


def notices(table):
    return table.page.locator("#notices li")


def test_a_correction_is_told_and_ordinary_play_is_not(open_table, script):
    table = open_table(hands=[FIRST])
    table.tap("Hand 1", "Ann & Cat took", 8, "Done")
    counted = table.stored(script)["hands"][0]
    script.change(table.match_id, hand=2, was=None, now=FIRST)
    table.expect_totals(62 + 61, -60 + 60)
    expect(notices(table)).to_have_count(0)

    script.change(table.match_id, hand=1, was=counted, now=counted | {"bids": [[4, 3], [4, 2]]})
    expect(notices(table)).to_have_text(["Hand 1: the bid for Ann changed from 3 to 4."])
    table.page.reload()
    expect(notices(table)).to_have_count(1)
    table.tap("OK")
    expect(notices(table)).to_have_count(0)


def test_a_phone_that_was_closed_is_told_of_every_kind_of_change(open_table, script):
    table = open_table(hands=[FIRST | MISDEAL, FIRST])
    match_id, address = table.match_id, table.page.url
    table.page.goto("/healthz")
    for change in (
        {"hand": 1, "was": FIRST | MISDEAL, "now": FIRST | {"tricks": [6, 7], "dealer": 0}},
        {"hand": 2, "was": FIRST, "now": FIRST | {"void": True}},
        {
            "field": "players",
            "was": ["Ann", "Bob", "Cat", "Dan"],
            "now": ["Ann", "Bo", "Cat", "Dan"],
        },
        {"field": "start", "now": [{"score": 20, "bags": 1}, {"score": 0, "bags": 0}]},
        {"field": "ended", "now": "called"},
    ):
        assert script.change(match_id, **change).status_code == 200
    table.page.goto(address)
    expect(notices(table)).to_have_text(
        [
            "The match was called early.",
            "The starting score for Ann & Cat changed from 0 to 20 with 1 bag.",
            "The name in seat 2 changed from Bob to Bo.",
            "Hand 2 changed from counted to struck out.",
            "Hand 1: the dealer changed from Dan to Ann.",
            "Hand 1: a penalty (Dan: Misdeal) was removed.",
            "Hand 1: the tricks for Bo & Dan changed from 6 to 7.",
            "Hand 1: the tricks for Ann & Cat changed from 7 to 6.",
        ]
    )


def test_starting_scores_that_carry_a_match_on_are_one_notice(open_table, script):
    table = open_table(rules="joker_joker_deuce")
    start = [{"score": 210, "bags": 0}, {"score": 90, "bags": 0}]
    bid = {"preset": "joker_joker_deuce", "bidding": {"first_hand": "bid"}}
    script.change(table.match_id, field="start", now=start)
    script.change(table.match_id, field="rules", was="joker_joker_deuce", now=bid)
    table.expect_prompt("Ann & Cat bid")
    script.change(table.match_id, field="carried_on", now=True)
    scores = "Ann & Cat from 0 to 210, Bob & Dan from 0 to 90"
    expect(notices(table)).to_have_text(
        [f"The starting scores changed ({scores}), and the first hand is bid."]
    )


def test_a_change_of_rules_is_told_with_its_effect_until_it_is_put_away(open_table, script):
    table = open_table(hands=[FIRST])
    table.page.clock.install()
    now = {"preset": "family", "end": {"target": 300}, "bags": {"points": 0}}
    script.change(table.match_id, field="rules", was="family", now=now)
    expect(notices(table)).to_contain_text("500 to 300")
    expect(notices(table)).to_contain_text("Totals: Ann & Cat from 61 to 60.")
    assert_accessible(table.page, "table-rules-changed")
    table.page.clock.fast_forward("10:00")
    table.tap(3)
    table.expect_saved()
    table.page.locator("#notices").get_by_role("link", name="Rules").tap()
    table.page.wait_for_url("**/rules")


def test_typed_scores_bonuses_and_a_forfeit_are_told_in_the_tables_words(open_table, script):
    ace = {"key": "ace", "name": "Last book with an ace", "points": 10, "bonus": True}
    rules = {"words": {"trick": "book"}, "penalties": [ace]}
    typed = {"points": [62, -70]}
    table = open_table(rules=rules, teams=["Us", "The Aces"], hands=[FIRST, typed])
    bonus = {"penalties": [{"side": 0, "key": "ace"}]}
    script.change(table.match_id, hand=1, was=FIRST, now=FIRST | bonus | {"tricks": [6, 7]})
    script.change(table.match_id, hand=2, was=typed, now={"points": [62, 70]})
    script.change(table.match_id, field="ended", now="forfeit 1")
    expect(notices(table).first).to_have_text("The match was forfeited by The Aces.")
    for sentence in (
        "Hand 2: the typed score for The Aces changed from −70 to +70.",
        "Hand 1: the books for Us changed from 7 to 6.",
        "Hand 1: a bonus (Us: Last book with an ace) was added.",
    ):
        expect(table.page.locator("#notices")).to_contain_text(sentence)
