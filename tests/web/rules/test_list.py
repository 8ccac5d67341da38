import re

from tests.support.house_rules import words


def test_presets_are_grouped_with_a_line_each(stranger):
    text = words(stranger.get("/rules"))
    assert "Forced bids Suicide For pairs who like a risk" in text
    assert "Your club’s" not in text


def test_the_start_form_s_list_leads_back_with_what_was_found(stranger):
    page = stranger.get("/rules?pick=1&q=jjdd").text
    assert re.findall(r'href="/\?rules=(\w+)"', page) == ["cookout", "new_york"]
    assert 'name="pick"' in page


def test_a_search_shows_only_what_it_finds(member, script):
    script.post("/rule-sets", {"name": "Tournament <b>night"})
    text = words(member.get("/rules?q=tournament"))
    assert "3 found Your club’s Tournament <b>night" in text
    assert "Everyday games" not in text


def test_a_search_that_finds_nothing_says_what_to_do(stranger):
    text = words(stranger.get("/rules?q=<i>canasta"))
    assert "Nothing found for" in text
    assert "<i>canasta" in text
    assert "Answer the questions Show all rules" in text
