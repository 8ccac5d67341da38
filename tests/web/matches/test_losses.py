"""Whether the server still has what a phone's copy of a match holds."""

import re

import pytest

from tests.support.clients import Script
from tests.support.club_pages import form_action

HAND = {"bids": [6, 7], "tricks": [8, 5]}


@pytest.fixture
def club(member):
    return re.search("club=([a-z0-9]+)", form_action(member, "Leave club"))[1]


def losses(phone, *held):
    return phone.get("/api/v1/losses", query_string={"held": held}).json["losses"]


def test_a_copy_is_whole_while_the_log_has_its_last_change(script, member, club):
    assert script.create(id="m")["last_change"] is None
    assert script.change("m", id="a/b?", hand=1, now=HAND).json["last_change"] == "a/b?"
    script.change("m", id="later", hand=2, now=HAND)
    assert member.get("/api/v1/matches/m/revision?known=1").json["last_change"] == "later"
    for seen in ("", "a/b?", "later"):
        assert losses(member, f"{club}/m/{seen}") == {}
    held = f"{club}/m/undone-by-a-restore", f"{club}/other/", "no-such-club/third/x"
    assert losses(member, *held) == {"m": "changes", "other": "match", "third": "club"}


def test_a_match_that_left_on_purpose_is_not_lost(app, script, member, club):
    for match_id in ("deleted", "erased", "moved"):
        script.create(id=match_id)
    for match_id in ("deleted", "erased"):
        script.call("DELETE", f"/matches/{match_id}")
    member.submit("/history/deleted/erased/erase")
    assert losses(member, f"{club}/deleted/x", f"{club}/erased/x") == {}
    member.get(Script(app, "Other club").invite_url)
    assert member.submit(f"/club/move/{club}").status_code == 303
    assert losses(member, f"{club}/moved/") == {}


def test_an_outsider_cannot_tell_a_match_that_is_there_from_one_that_is_not(script, stranger, club):
    script.create(id="m")
    assert losses(stranger, f"{club}/m/x", f"{club}/other/x") == {}
