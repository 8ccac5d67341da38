from scorekeeper.scoring import PRESETS
from tests.support.sheets import (
    ONE,
    SIDES,
    TWO,
    answering,
    csv,
    guided,
    read,
    read_all,
    refusal,
    sample,
    totals,
)

SPECIAL = (f"{SIDES},Us score,Them score", "1,10 for 2,10,3,3,200,30")


def test_with_no_rules_chosen_the_figures_choose():
    found = read(*SPECIAL, rules=None)
    assert (found.match.rules, totals(found)) == (PRESETS["family"], [200, 30])
    assert found.remarks == ("It fits Family rules best, so it was scored under those.",)
    assert read_all(sample("five.tsv"), rules=None)[0].match.rules == PRESETS["five_player"]


def test_rules_that_were_chosen_stay():
    assert guided(csv(*SPECIAL), "standard").matches[0].slips
    assert guided(csv(*SPECIAL), "standard", other_rules=PRESETS).rules_key == "family"


def test_a_wrong_total_is_no_reason_for_other_rules():
    found = read(f"{SIDES},Us total", "1,6,7,6,6,61", "2,5,5,7,8,121", rules=None)
    assert (found.match.rules, len(found.differences)) == (PRESETS["standard"], 1)


def test_an_exported_history_is_pointed_to_the_archive():
    assert "choose the club’s archive" in refusal(csv("Match id,Night,Side 1 bid", "a,,6"))


def test_scores_that_could_be_either_go_by_their_heading_and_are_asked_about():
    content = csv("Hand,Us score,Them score", "1,62,-70", "2,50,41", "3,70,70")
    [found] = guided(content).matches
    assert (totals(found), found.questions[0].is_open) == ([182, 41], True)
    assert "the figures cannot tell" in found.remarks[0]
    [found] = guided(content, answers=answering(found.questions[0], "Running totals")).matches
    assert totals(found) == [70, 70]


def test_hands_with_no_numbers_that_follow_a_win_may_be_another_game():
    header, short = SIDES.removeprefix("Hand,"), {"end": {"target": 100}}
    apart = read_all(csv(header, ONE, TWO, "", ONE, ONE, "", TWO), short)
    assert [totals(each) for each in apart] == [[111, 131], [122, 120], [50, 71]]
    together = csv(header, ONE, TWO, ONE, ONE, TWO)
    [found] = guided(together, short).matches
    assert (totals(found), found.questions[0].is_open) == ([111, 131], True)
    found = guided(together, short, answers=answering(found.questions[0], "Another game")).matches
    assert [totals(each) for each in found] == [totals(each) for each in apart]


def test_scores_that_no_bids_explain_are_running_totals_if_they_grow_large():
    assert totals(read("Us,Them", "52,-40", "113,31", "184,101")) == [184, 101]
