import pytest

from scorekeeper.scoring import PRESETS, limits
from tests.support.house_rules import HANDS, Table, error_beside, filled, keeping, words

TOTALS = [263, 30]


@pytest.fixture
def table(member, script):
    return Table(member, script)


def test_a_change_shows_before_and_after_and_waits_to_be_applied(table):
    preview = table.preview(target="200")
    text = words(preview)
    assert "Before After Ann & Cat 263 3 bags 203 3 bags Bob & Dan 30 0 bags 10 0 bags" in text
    assert "No winner yet Ann & Cat won on hand 2 First to 200. 1 later hand not counted" in text
    assert table.view["revision"] == 1
    assert table.apply(preview).location == table.path
    assert table.view["sheet"]["result"]["hand"] == 2


def test_a_finished_match_can_be_played_on(member, script):
    table = Table(member, script, rules={"preset": "family", "end": {"target": 250}})
    assert table.view["sheet"]["result"]["winner"] == 0
    table.apply(table.preview(target="1,000"))
    assert (table.view["sheet"]["result"], table.view["sheet"]["totals"]) == (None, TOTALS)


def test_any_rule_can_be_changed_in_the_editor(table):
    preview = table.edit({"nil-points-pick": "50", "save": ""})
    again = table.member.submit(f"{table.path}/rules/edit", filled(preview))
    assert filled(again)["nil-points-pick"] == "50"
    table.apply(preview)
    assert table.view["sheet"]["totals"] == [213, 30]


def test_a_match_can_swap_to_rules_that_fit_its_table(member, script):
    table = Table(member, script, hands=HANDS[:2])
    assert "five_player" not in table.preview().text
    assert table.preview(rules="five_player").status_code == 422
    table.apply(table.preview(rules="beginner"))
    assert table.view["match"]["rules"] == PRESETS["beginner"].to_json()
    assert table.view["sheet"]["totals"] == [203, 80]  # the set now costs nothing


def test_a_change_that_leaves_a_hand_unscorable_is_refused_naming_it(table):
    edited = table.edit({"nil-points-pick": "off", "save": ""})
    assert (edited.status_code, filled(edited)["nil-points-pick"]) == (422, "off")
    assert "Hand 2: these rules have no nil." in words(edited)
    assert "Hand 3: these rules have no penalty “Misdeal”." in words(
        table.preview(rules="standard")
    )
    assert table.view["revision"] == 1


@pytest.mark.parametrize("typed", ["", "0", "soon", "1e9", "-5"])
def test_a_bad_target_is_refused_beside_the_field(table, typed):
    page = table.preview(target=typed)
    assert page.status_code == 422
    assert "whole number" in error_beside(page, "target")


def test_a_change_is_logged_once_and_can_be_taken_back_past_a_later_one(table):
    preview = table.preview(target="1000")
    table.apply(preview)
    table.apply(preview)
    assert "Play to 500 → becomes 1,000" in words(table.preview())
    (first,) = table.undos()
    table.apply(table.edit({"nil-points-pick": "50", "save": ""}))
    table.apply(table.preview(undo=first))
    rules = table.view["match"]["rules"]
    assert (rules["end"]["target"], rules["nil"]["points"]) == (500, 50)
    assert "can no longer be taken back" in words(table.preview(undo=first))


def test_take_back_is_not_offered_once_the_same_setting_has_changed_again(table):
    for target in ("1000", "750", "1000"):
        table.apply(table.preview(target=target))
    (newest,) = table.undos()
    table.apply(table.preview(undo=newest))
    assert table.view["match"]["rules"]["end"]["target"] == 750


def test_take_back_is_not_offered_where_a_hand_or_a_later_rule_needs_the_change(table):
    table.apply(table.edit({"nil-blind_points-pick": "200", "save": ""}))
    table.apply(table.preview(target="1000"))
    assert len(table.undos()) == 2
    blind = {"bids": [["blind_nil", 4], 8], "tricks": [[0, 5], 8]}
    assert table.script.change(table.id, hand=4, was=None, now=blind).status_code == 200
    assert len(table.undos()) == 1
    table.apply(table.edit({"end-floor-pick": "other", "end-floor": "600", "save": ""}))
    assert len(table.undos()) == 1  # the floor's own, as 500 would be beneath it


def test_a_change_to_one_penalty_is_taken_back_past_a_change_to_another(table):
    for place in (0, 1):
        table.apply(table.edit({f"penalties-{place}-points": "77", "save": ""}))
    table.apply(table.preview(undo=table.undos()[-1]))
    penalties = table.view["match"]["rules"]["penalties"]
    assert [each["points"] for each in penalties[:2]] == [50, 77]


@pytest.mark.parametrize(
    ("played_to", "changes", "warning"),
    [
        (250, {"end-target-pick": "500"}, "the change would leave it unfinished"),
        (500, {"end-target-pick": "200"}, "This change ends the match. Ann & Cat won on hand 2."),
        (500, {"end-hands-pick": "other", "end-hands": "3"}, "This change ends the match."),
        (500, {"end-target-pick": "300"}, None),
    ],
)
def test_a_preview_says_when_the_match_would_end_or_reopen(
    member, script, played_to, changes, warning
):
    table = Table(member, script, rules={"preset": "family", "end": {"target": played_to}})
    preview = table.edit(changes | {"save": ""})
    assert "Apply this change?" in words(preview)
    assert warning in words(preview) if warning else "notice problem" not in preview.text


def test_a_preview_is_in_the_tables_words_and_says_what_it_leaves_alone(member, script):
    hands = [{"points": [62, -70]}, {"bids": [4, 4], "tricks": [7, 6]}]
    table = Table(member, script, hands=hands, teams=["Us", "Them"], ended="forfeit 0")
    changes = {"words-trick": "book", "words-minimum": "board", "bidding-minimum-pick": "4"}
    more = {"contract-over-pick": "3", "penalties-3-tricks": "2", "save": ""}
    text = words(table.edit(changes | more))
    assert "Word for a trick Trick → becomes Book" in text
    assert "Board Any → becomes 4" in text
    assert "3 books taken off its count. → becomes The side has 2 books" in text
    assert "Us 105 3 bags 22 0 bags" in text  # 62, then 43 or, as three over is a set, −40
    assert "Hand 1 was typed in as points, so it is not scored again." in text
    assert "Us forfeited this match, so it stays over" in text


def test_a_change_with_no_effect_on_a_penalty_is_still_named(member, script):
    table = Table(member, script, hands=[], rules="tournament")
    text = words(table.edit({"penalties-0-tricks": "2", "save": ""}))
    assert "Renege Tricks lost: 0 → becomes Tricks lost: 2" in text


def test_two_phones_that_change_one_setting_do_not_overwrite_each_other(table):
    mine, theirs = table.preview(target="1000"), table.preview(target="750")
    table.apply(theirs)
    asked = table.apply(mine)
    assert "Play to Saved meanwhile 750 On this page 1,000" in words(asked)
    assert table.view["match"]["rules"]["end"]["target"] == 750
    table.apply(table.member.submit(f"{table.path}/rules/edit", keeping(asked, "mine")))
    assert table.view["match"]["rules"]["end"]["target"] == 1000


def test_a_preview_is_shown_again_with_a_rule_changed_meanwhile(table):
    mine = table.edit({"penalties-1-points": "11", "save": ""})
    table.apply(table.edit({"penalties-2-points": "22", "save": ""}))
    again = table.apply(mine)
    assert (again.status_code, table.apply(again).status_code) == (409, 303)
    assert [each["points"] for each in table.view["match"]["rules"]["penalties"][1:3]] == [11, 22]


def test_a_preview_reached_by_back_does_not_pass_for_applied(table):
    old = table.preview(target="1000")
    table.apply(old)
    table.apply(table.preview(target="500"))
    again = table.apply(old)
    assert (again.status_code, table.apply(again).status_code) == (409, 303)
    assert table.view["match"]["rules"]["end"]["target"] == 1000


def test_an_editor_reached_by_back_can_put_a_setting_back(table):
    path = f"{table.path}/rules/edit"
    opened = table.member.get(path)
    table.apply(table.member.submit(path, filled(opened, {"end-target-pick": "300", "save": ""})))
    asked = table.member.submit(path, filled(opened, {"save": ""}))
    table.apply(table.member.submit(path, keeping(asked, "mine")))
    assert table.view["match"]["rules"]["end"]["target"] == 500


def test_a_hand_entered_during_the_preview_is_shown_before_applying(table):
    preview = table.preview(target="300")
    table.script.change(table.id, hand=4, was=None, now={"bids": [6, 7], "tricks": [6, 7]})
    again = table.apply(preview)
    assert (again.status_code, table.view["sheet"]["result"]) == (409, None)
    assert "Ann & Cat won on hand 4" in words(again)
    assert table.apply(again).status_code == 303


def test_what_if_shows_both_results_and_changes_nothing(table):
    before = table.view
    listed = words(table.member.get(f"{table.path}/what-if"))
    assert "Beginner 203 · 80 Ann & Cat won on hand 2" in listed
    assert "Five players" not in listed
    text = words(table.member.get(f"{table.path}/what-if?rules=beginner"))
    assert "As played What if Ann & Cat 263 3 bags 203 3 bags Bob & Dan 30 0 bags 80 0 bags" in text
    assert table.view == before


def test_what_if_scores_as_played_what_the_other_rules_lack_and_says_so(table):
    text = words(table.member.get(f"{table.path}/what-if?rules=tournament"))
    assert "Ann & Cat 263 3 bags 260 Bob" in text  # bags earn nothing
    assert "Scored as played: nil; Misdeal." in text


def test_what_if_says_why_other_rules_cannot_score_a_match(member, script):
    bets = [{"key": f"b{n}", "name": f"Bet {n}", "tricks": 9} for n in range(limits.OFFERS)]
    key = script.post("/rule-sets", {"name": "Bets", "specials": bets}).json["key"]
    boston = {"bids": [None, 1], "tricks": [13, 0], "specials": [{"side": 0, "key": "boston"}]}
    table = Table(member, script, hands=[boston, HANDS[0]])
    text = words(member.get(f"{table.path}/what-if?rules={key}"))
    assert "cannot score this match" in text
    assert f"at most {limits.OFFERS}" in text


def test_a_matchs_card_shows_its_own_rules_which_can_be_kept(member, script):
    table = Table(member, script, rules={"preset": "family", "end": {"target": 750}})
    assert "reaches 750 points" in words(member.get(f"{table.path}/rules"))
    for page in ("rules", "what-if"):
        assert "Family, with 1 change" in words(member.get(f"{table.path}/{page}"))
    assert "Keep this for next time" in words(member.get(f"{table.path}/rules"))
    member.submit(f"{table.path}/rules/keep")
    assert "Keep this for next time" not in words(member.get(f"{table.path}/rules"))
    assert script.get("/rule-sets").json["rule_sets"][0]["rules"]["end"]["target"] == 750


def test_only_the_club_reaches_a_matchs_rules(table, stranger):
    for page in ("rules", "rules/change", "rules/edit", "rules/keep", "what-if"):
        assert stranger.get(f"{table.path}/{page}").status_code == 404
    fields = filled(table.preview(target="1000"), {"csrf_token": None})
    assert stranger.submit(f"{table.path}/rules/change", fields).status_code == 404
    assert table.member.submit(f"{table.path}/rules/change", {"now": "{"}).status_code == 422
    assert table.view["revision"] == 1
