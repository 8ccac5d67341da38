import re

import pytest
from bs4 import BeautifulSoup

from scorekeeper.services.clubs.device_names import distinct_name
from scorekeeper.web.core.user_agents import name_device
from tests.support.clients import Script
from tests.support.club_pages import IPHONE, change, join, open_form, press, signatures, words
from tests.support.shared_app import one_app_for_the_module

app = one_app_for_the_module()


def note(phone, match_id, text):
    was = phone.get(f"/api/v1/matches/{match_id}").json["match"].get("notes")
    change(phone, match_id, text, field="notes", was=was, now=text)


@pytest.mark.parametrize(
    ("user_agent", "name"),
    [
        (IPHONE, "Safari on iPhone"),
        ("Mozilla/5.0 (Linux; Android 14) Chrome/126.0 Safari/537.36", "Chrome on Android"),
        ("Mozilla/5.0 (Windows NT 10.0) Chrome/126.0 Safari/537.36 Edg/126.0", "Edge on Windows"),
        ("", "A device"),
    ],
)
def test_a_device_is_first_named_after_its_browser(user_agent, name):
    assert name_device(user_agent) == name


def test_two_phones_of_one_make_sign_the_log_differently(app, script):
    first, second = join(app, script.invite_url), join(app, script.invite_url)
    match_id = script.create()["id"]
    note(first, match_id, "a")
    note(second, match_id, "b")
    assert signatures(first, match_id) == ["Safari on iPhone", "Safari on iPhone 2"]


def test_a_new_phone_is_not_taken_for_one_that_has_left(app, script):
    first, match_id = join(app, script.invite_url), script.create()["id"]
    note(first, match_id, "a")
    press(first, "Leave club")
    second = join(app, script.invite_url)
    note(second, match_id, "b")
    assert signatures(second, match_id) == ["Safari on iPhone", "Safari on iPhone 2"]


def test_a_phone_that_brings_a_taken_name_from_another_club_is_numbered(app, script):
    join(app, script.invite_url)
    late, match_id = join(app, Script(app).invite_url), script.create()["id"]
    for _ in range(2):
        late.get(script.invite_url)
    note(late, match_id, "a")
    assert signatures(late, match_id) == ["Safari on iPhone 2"]


def test_a_new_name_reaches_this_devices_earlier_entries_and_no_others(app, script):
    first, second = join(app, script.invite_url), join(app, script.invite_url)
    elsewhere = Script(app)
    namesake, other_match = join(app, elsewhere.invite_url), elsewhere.create()["id"]
    match_id = script.create()["id"]
    note(first, match_id, "a")
    note(second, match_id, "b")
    note(namesake, other_match, "c")
    press(first, "Save device name", device_name="Ann’s phone")
    assert signatures(first, match_id) == ["Ann’s phone", "Safari on iPhone 2"]
    assert signatures(namesake, other_match) == ["Safari on iPhone"]


def test_a_device_cannot_take_anothers_name_but_can_keep_its_own(app, script, member):
    phone = join(app, script.invite_url)
    refused = press(member, "Save device name", device_name="safari  ON iphone")
    assert "Another device or token has that name" in words(refused)
    assert press(phone, "Save device name", device_name="Safari on iPhone").status_code == 200


def test_a_numbered_name_stays_within_the_limit():
    assert distinct_name("x" * 60, ["x" * 60]) == "x" * 58 + " 2"


def test_what_cannot_be_undone_is_never_one_tap_away(app, script, member):
    join(app, script.invite_url)
    script.create(id="kept")
    script.call("DELETE", f"/matches/{script.create()['id']}")
    pages = "".join(member.get(p).text for p in ("/club", "/matches/kept/log", "/history/deleted"))
    drastic = re.compile("/(sign-out|invite|leave|watch-link|erase)")
    forms = BeautifulSoup(pages, "html.parser").find_all("form", action=drastic)
    assert len(forms) == 6  # a device and a token can be signed out
    for form in forms:
        assert (form.parent.name, form.parent.has_attr("open")) == ("details", False)


def test_a_page_left_open_signs_out_only_the_one_that_it_listed(app, script, member):
    phone = join(app, script.invite_url)
    sign_out = open_form(member, member.get("/club"), "Sign out Safari on iPhone")
    assert "is no longer in" in words(sign_out())
    phone.get(script.invite_url)
    assert "already signed out" in words(sign_out())
    assert "Friday Club" in words(phone.get("/club"))
