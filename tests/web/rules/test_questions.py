import re
from html import unescape

import pytest

from scorekeeper.services import clubs
from scorekeeper.services.rules import rule_sets
from tests.support.clients import Visitor
from tests.support.house_rules import error_beside, filled, words

START = "/rules/questions"
END = f"{START}?step=end"


def follow(visitor, page, *labels):
    for label in labels:
        links = re.findall(r'(?s)<a [^>]*?href="([^"]*)"[^>]*>(.*?)</a>', page.text)
        page = visitor.get(unescape(next(href for href, text in links if label in text)))
    return page


def press(visitor, page, **fields):
    return visitor.submit(START, filled(page, fields), follow_redirects="save" not in fields)


def chosen(page):
    return re.findall(r'aria-current="true">\s*<strong>([^<]*)', page.text)


def own(script):
    listed = script.get("/rule-sets").json["rule_sets"]
    return [script.get(f"/rule-sets/{it['key']}").json for it in listed if not it["built_in"]]


def count_clubs(app):
    with app.app_context():
        return len(clubs.all_clubs())


def test_a_stranger_answers_and_nothing_is_stored_until_the_end(app, stranger):
    page = follow(stranger, stranger.get("/rules"), "How does your table play?", "We say books")
    assert "2 of 8 Jokers?" in words(page)
    page = follow(stranger, page, "deuce, deuce", "One bid", "Board is 4", "No nil", "No sandbags")
    page = follow(stranger, page, "It bids itself", "350")
    assert count_clubs(app) == 0
    saved = press(stranger, page, out="2", save="start")
    assert count_clubs(app) == 1
    key = saved.location.removeprefix("/?rules=")
    assert "Saved as “Our JJDD rules”." in words(stranger.get(saved.location))
    rules = stranger.get(f"/rules/{key}/export.json").text
    assert all(re.search(each, rules) for each in ('"target": ?350', '"sets": ?2', '"deuces"'))


def test_going_back_keeps_every_answer(stranger):
    page = follow(stranger, stranger.get(START), "We say tricks", "No jokers", "One bid")
    page = follow(stranger, page, "Back", "Back")
    assert chosen(page) == ["No jokers"]
    assert chosen(follow(stranger, page, "Joker, joker")) == ["One bid for the team"]


def test_changing_an_answer_from_the_end_keeps_the_name_and_extras(stranger):
    page = press(stranger, stranger.get(END), name="Gran’s <b>", boston="yes", change="board")
    fields = filled(follow(stranger, page, "Minimum is 4"))
    assert (fields["name"], fields["boston"], fields["board"]) == ("Gran’s <b>", "yes", "4")


def test_players_with_no_partners_are_not_asked_who_bids(stranger):
    page = follow(stranger, stranger.get(START), "Change", "Three players", "tricks", "No jokers")
    assert "3 of 7 Is there a minimum?" in words(page)


def test_another_number_can_be_typed(stranger):
    page = stranger.get(f"{START}?step=game&nil=none&number=1,500", follow_redirects=True)
    assert (filled(page)["game"], filled(page)["nil"]) == ("1500", "none")
    assert filled(press(stranger, page, step="game"))["number"] == "1500"


@pytest.mark.parametrize("typed", ["", "0", "-5", "lots", "2000000"])
def test_a_bad_number_is_refused_and_loses_nothing(stranger, typed):
    page = stranger.get(f"{START}?step=game&nil=none&number={typed}")
    assert error_beside(page, "number") == "Type a whole number from 1 to 1,000,000."
    assert (page.status_code, filled(page)["nil"], filled(page)["number"]) == (422, "none", typed)


@pytest.mark.parametrize("name", ["Our rules", "", "Standard", "x" * 60], ids=lambda name: name[:9])
def test_sending_the_end_twice_makes_one_rule_set(member, script, name):
    script.post("/rule-sets", {"name": "x" * 56})
    page = member.get(f"{END}&game=350")
    first, second = (press(member, page, name=name, save="card") for _ in range(2))
    assert first.location == second.location
    assert len(own(script)) == 2


def test_other_answers_are_saved_beside_the_first_under_a_free_name(member, script):
    page = member.get(END)
    press(member, page, save="card")
    saved = press(member, page, minutes="40", save="edit")
    assert [each["name"] for each in own(script)] == ["Our rules", "Our rules 2"]
    assert saved.location == f"/rules/{own(script)[1]['key']}/edit"


def test_a_full_club_is_told_so_and_keeps_the_page(member, monkeypatch):
    monkeypatch.setattr(rule_sets, "MOST_RULE_SETS", 0)
    page = press(member, member.get(END), name="Ours", minutes="40", save="start")
    assert "Delete one first." in words(page)
    assert (page.status_code, filled(page)["name"], filled(page)["minutes"]) == (422, "Ours", "40")


def test_a_closed_server_says_so_before_the_questions(make_app):
    stranger = Visitor(make_app(SCOREKEEPER_NEW_CLUBS="off"))
    for refused in (stranger.get(START), stranger.submit(START, {"save": "start"})):
        assert refused.status_code == 403
        assert "not taking new clubs" in refused.text
