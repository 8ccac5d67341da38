import pytest

from scorekeeper.services.codes import read_invite
from tests.support.clients import Script
from tests.support.club_pages import invite_code, words
from tests.support.shared_app import one_app_for_the_module

app = one_app_for_the_module()


@pytest.mark.parametrize(
    "typed",
    [
        "01V1A-BCDEF",
        "01v1abcdef",
        " oluI a – bc def.\n",
        "０１Ｖ１Ａ－ＢＣＤＥＦ",  # noqa: RUF001
        "\u200e01V1A\u00a0BCDEF\u200b",
        "http://192.168.1.20:8000/join/01V1A-BCDEF/?match=a/b",
        "http://192.168.1.20:8000/join/01V1A-BCDEF#top",
    ],
)
def test_a_code_is_read_whatever_its_case_spacing_and_look_alikes(typed):
    assert read_invite(typed) == "01V1ABCDEF"


def test_a_link_joins_and_leaves_the_address_bar(script, stranger):
    view = script.create()
    answer = stranger.get(script.invite_url)
    assert (answer.status_code, answer.location) == (303, "/")
    assert stranger.get(view["url"]).status_code == 200


def test_a_link_from_the_table_leads_to_its_match(script, stranger):
    answer = stranger.get(script.invite_url, query_string={"match": "friday"})
    assert answer.location == "/matches/friday"


def test_the_tables_qr_code_answers_with_the_table_itself(app, script, member, stranger):
    view = script.create(players=["Ann", "Bob", "Cat", "Dan"])
    link = f"{script.invite_url}?table={view['id']}"
    assert link in member.get(f"{view['url']}/share").text
    assert "Ann" in words(stranger.get(link))
    assert stranger.get(view["url"]).status_code == 200
    elsewhere = Script(app).create()["id"]
    assert stranger.get(f"{script.invite_url}?table={elsewhere}").location.endswith(elsewhere)


def test_a_typed_code_joins(member, stranger):
    assert stranger.submit("/join", {"code": invite_code(member).lower()}).status_code == 303
    assert "Friday Club" in words(stranger.get("/club"))


@pytest.mark.parametrize(
    ("typed", "why"), [("", "Type the club’s code."), ("NOPE1", "No club has that code.")]
)
def test_a_wrong_code_is_kept_with_the_reason(script, stranger, typed, why):
    page = stranger.submit("/join", {"code": typed})
    assert page.status_code == 422
    assert why in words(page)
    assert f'value="{typed}"' in page.text
    assert stranger.client.get_cookie("scorekeeper_device") is None


def test_a_dead_link_offers_the_form(stranger):
    page = stranger.get("/join/AAAAA-AAAAA")
    assert page.status_code == 404
    assert "That invite no longer works" in words(page)
    assert 'name="code"' in page.text


def test_joining_twice_is_one_device(script, member):
    member.get(script.invite_url)
    page = words(member.get("/club"))
    assert "1 device" in page
    assert "now plays in" not in page


def test_joining_a_second_club_keeps_the_first_and_says_so(app, script, member):
    view = script.create()
    page = member.get(Script(app, "Work").invite_url, follow_redirects=True)
    assert "now plays in “Work”" in words(page)
    assert member.get(view["url"]).status_code == 200
