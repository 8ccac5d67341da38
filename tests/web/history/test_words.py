"""Every record of a match is in the table's own words, and reads well whatever a side is called."""

import re

import pytest
from bs4 import BeautifulSoup

from tests.support.clients import NAMES
from tests.support.club_pages import watch_path, words
from tests.support.season import ONE_HAND, board

THEIRS = {"trick": "book", "bag": "sandbag", "minimum": "board"}
RULES = {
    "words": THEIRS,
    "bidding": {"minimum": 4},
    "contract": {"over": 4},
    "bags": {"limit": 4, "to_others": True},
    "stakes": {"cents": 25},
    "penalties": [
        {"key": "renege", "name": "Renege", "tricks": 3},
        {"key": "ace", "name": "Last ace", "points": 10, "bonus": True},
    ],
}
HANDS = [
    {"bids": [[3, 2], [3, 3]], "tricks": [[4, 3], [3, 3]]},
    {"bids": [3, 6], "tricks": [7, 6], "penalties": [{"side": 1, "key": "ace"}]},
    {"points": [40, 60]},
    {"bids": [["nil", 4], 6], "tricks": [[1, 5], 7], "penalties": [{"side": 1, "key": "renege"}]},
]
OURS = re.compile(r".{0,30}\b(?:tricks?|bags?|minimum)\b.{0,30}", re.IGNORECASE)
# A possessive, or a present-tense verb, which cannot agree with both "Us" and "Ann".
CLUMSY = re.compile(r"\b(?:Us|Them)(?:’| (?:is|are|has|have|(?:pay|owe|win|lead|need|get)s?)\b)")


def said(response):
    """All that is shown or read out."""
    assert response.status_code == 200
    page = BeautifulSoup(response.text, "html.parser")
    spoken = [each.get(key, "") for each in page.find_all() for key in ("alt", "aria-label")]
    return " ".join([words(response), *spoken])


@pytest.fixture
def view(script):
    made = script.create(players=NAMES, teams=["Us", "Them"], played_at="2025-03-07T20:00:00Z")
    changes = [
        {"field": "rules", "was": "family", "now": RULES | {"words": {}}},
        {"field": "rules", "was": RULES | {"words": {}}, "now": RULES},
        {"field": "start", "now": [{"bags": 1}, {"score": 20}]},
        *({"hand": place, "now": hand} for place, hand in enumerate(HANDS, 1)),
        {"field": "ended", "now": "forfeit 0"},
    ]
    assert {script.change(made["id"], **each).status_code for each in changes} == {200}
    return made


def test_no_page_has_our_words_or_gives_a_side_a_verb(script, member, view):
    match, ann = f"/matches/{view['id']}", board(script)["Ann"]["id"]
    expected = {
        f"{match}/review": ["Sandbags", "Typed score", "Bonus: Last ace", "leave out 1 typed hand"],
        f"{match}/recap": ["Us to pay Them"],
        f"{match}/recap.svg": ["too many books", "sandbag penalty"],
        f"{match}/log": ["Books for Us: 7", "Starting sandbags for Us", "Sandbag limit"],
        watch_path(view): ["sandbags", "Us to pay Them"],
        "/history": ["Forfeit · "],
        "/history/2025-03-07": ["to pay"],
        "/history/year/2025": ["won the year"],
        "/players": ["Books taken less books bid"],
        f"/players/{ann}": ["Sandbags per hand", "1 book more than bid"],
        f"/players/{ann}/hands?figure=bags_per_hand": ["Sandbags per hand"],
    }
    for path, phrases in expected.items():
        # Only the change of words itself has to name the old ones.
        text = re.sub(r"Word for [^:]+: \w+ to", "", said(member.get(path)))
        assert OURS.findall(text) + CLUMSY.findall(text) == [], path
        assert [phrase for phrase in phrases if phrase not in text] == [], path


def test_what_people_typed_is_never_reworded(script, member):
    view = script.create(rules=RULES, teams=["Bag of tricks", "Them"], start=[{"bags": 3}, {}])
    script.change(view["id"], hand=1, now={"bids": [4, 6], "tricks": [7, 6]})
    assert "Books for Bag of tricks: 7" in words(member.get(f"/matches/{view['id']}/log"))
    review = words(member.get(f"/matches/{view['id']}/review"))
    assert "Bag of tricks took the sandbag penalty" in review


def test_a_table_that_plays_without_bags_is_shown_none(script, member):
    view = script.create(rules={"bags": {"points": 0, "limit": None}}, hands=ONE_HAND)
    for path in (f"/matches/{view['id']}/review", watch_path(view)):
        assert OURS.findall(said(member.get(path)).replace("no bags", "")) == [], path


def test_the_players_pages_use_the_words_most_played_with(script, member):
    def hint_after(words_played_with):
        script.create(
            rules={"words": words_played_with}, players=NAMES, hands=ONE_HAND, ended="called"
        )
        return re.search(r"(\w+) taken less", words(member.get("/players")))[1]

    # A tie goes to the latest.
    assert list(map(hint_after, [THEIRS, THEIRS, {}, {}])) == ["Books", "Books", "Books", "Tricks"]
