import json
from io import BytesIO
from urllib.parse import urlsplit

import pytest

from scorekeeper.scoring import PRESETS
from scorekeeper.services.rules import rule_sets
from tests.support.clients import Script, Visitor
from tests.support.house_rules import error_beside, filled, words

GRANS = {"preset": "family", "name": "Gran’s <table>", "end": {"target": 300}}


@pytest.fixture
def grans(script):
    response = script.post("/rule-sets", GRANS)
    assert response.status_code == 201
    return response.json


def own(script):
    return [each for each in script.get("/rule-sets").json["rule_sets"] if not each["built_in"]]


def test_the_rules_page_lists_each_rule_set_with_a_summary(member, stranger, grans):
    assert "Gran’s <table> To 300 · nil 100" in words(member.get("/rules"))
    text = words(stranger.get("/rules"))
    assert all(rules.name in text for rules in PRESETS.values())
    assert "Gran’s" not in text


def test_every_card_offers_to_start_a_match(member, grans):
    for key in (grans["key"], "beginner"):
        assert f'href="/?rules={key}">Start a match' in member.get(f"/rules/{key}").text


def test_a_card_lists_what_differs_from_its_preset(member, grans):
    text = words(member.get(f"/rules/{grans['key']}"))
    assert "Changes from Family Play to 500 → becomes 300" in text
    assert "Changes from" not in words(member.get("/rules/family"))


def test_a_stranger_who_saves_rules_gets_a_club_and_is_offered_them(stranger):
    path = "/rules/beginner/copy"
    saved = stranger.submit(path, filled(stranger.get(path), {"save": ""}))
    assert f'selected value="{saved.location.rsplit("/")[-1]}"' in stranger.get("/").text


def test_editing_or_deleting_rules_never_changes_a_match(member, script, grans):
    key = grans["key"]
    match_id = member.submit("/", {"rules": key}).location.rsplit("/")[-1]
    before = script.change(match_id, hand=1, was=None, now={"bids": [6, 7], "tricks": [8, 5]}).json
    assert before["match"]["rules"] == grans["rules"]
    script.call("PATCH", f"/rule-sets/{key}", json={"contract": {"per_trick": 1}})
    assert script.view(match_id) == before
    member.submit(f"/rules/{key}/delete")
    assert (own(script), script.view(match_id)) == ([], before)


def test_rename_refuses_a_name_in_use(member, script, grans):
    path = f"/rules/{grans['key']}/rename"
    assert "already" in error_beside(member.submit(path, {"name": "FAMILY"}), "name")
    assert error_beside(member.submit(path, {"name": ""}), "name") == "Type a name."
    member.submit(path, {"name": " Sunday  rules "})
    assert own(script)[0]["rules"] == grans["rules"] | {"name": "Sunday rules"}


def test_the_default_is_offered_first_until_it_is_cleared(member):
    member.submit("/rules/beginner/default")
    member.submit("/", {"rules": "standard"})
    assert 'selected value="beginner"' in member.get("/").text
    member.submit("/rules/beginner/default", {"clear": ""})
    assert 'selected value="standard"' in member.get("/").text


@pytest.mark.parametrize(("method", "path"), [("PATCH", ""), ("PUT", "/default")])
def test_old_quick_changes_do_not_hide_a_rule_sets_values(member, script, grans, method, path):
    member.submit("/", {"rules": grans["key"], "target": "777"})
    assert filled(member.get("/"))["target"] == "777"
    script.call(method, f"/rule-sets/{grans['key']}{path}", json={"end": {"target": 400}})
    assert filled(member.get("/"))["target"] == ""


def test_a_link_lets_another_club_take_a_copy_of_its_own(app, script, grans):
    other, phone = Script(app), Visitor(app)
    phone.get(other.invite_url)
    link = urlsplit(grans["share_url"]).path
    assert "reaches 300 points" in words(phone.get(link))
    assert own(other) == []
    phone.submit(link)
    script.call("DELETE", f"/rule-sets/{grans['key']}")
    assert [(each["rules"], each["preset"]) for each in own(other)] == [(grans["rules"], "family")]
    assert phone.get(link).status_code == 404


def test_a_replaced_link_stops_working(member, stranger, script, grans):
    member.submit(f"/rules/{grans['key']}/share")
    assert stranger.get(urlsplit(grans["share_url"]).path).status_code == 404
    assert stranger.get(urlsplit(own(script)[0]["share_url"]).path).status_code == 200


def test_a_download_does_not_say_rules_twice(member, script):
    key = script.post("/rule-sets", {"name": "House rules"}).json["key"]
    named = member.get(f"/rules/{key}/export.json").headers["Content-Disposition"]
    assert named == "attachment; filename=house.rules.json"


def test_a_download_uploads_in_another_club(member, stranger, grans):
    file = member.get(f"/rules/{grans['key']}/export.json")
    assert file.headers["Content-Disposition"] == "attachment; filename=grans-table.rules.json"
    saved = stranger.submit("/rules/upload", {"file": (BytesIO(file.data), "rules.json")})
    assert stranger.get(f"{saved.location}/export.json").json == grans["rules"]
    assert "Family, with 1 change" in words(stranger.get(saved.location))


@pytest.mark.parametrize(
    ("content", "name", "message"),
    [
        (b"", "", "Choose a file"),
        (b"Ann,Bob\n1,2", "scores.csv", "not valid JSON"),
        (json.dumps({"end": {"floor": 900}}).encode(), "r.json", "below the target"),
    ],
)
def test_a_bad_upload_is_refused_beside_the_field(member, script, content, name, message):
    page = member.submit("/rules/upload", {"file": (BytesIO(content), name)})
    assert (page.status_code, own(script)) == (422, [])
    assert message in error_beside(page, "file")


def test_another_clubs_rules_are_not_found(app, stranger, script, grans):
    other, phone, key = Script(app), Visitor(app), grans["key"]
    phone.get(other.invite_url)
    for visitor in (phone, stranger):
        for page in ("", "/edit", "/copy", "/rename", "/delete", "/share", "/export.json"):
            assert visitor.get(f"/rules/{key}{page}").status_code == 404
        for page in ("/edit", "/copy", "/rename", "/delete", "/share", "/default"):
            assert visitor.submit(f"/rules/{key}{page}", {"name": "Mine"}).status_code == 404
    for method in ("GET", "PUT", "PATCH", "DELETE"):
        assert other.call(method, f"/rule-sets/{key}", json={}).status_code == 404
    assert stranger.get("/api/v1/rule-sets").status_code == 401
    assert own(script) == [grans]


def test_patch_merges_and_put_replaces(script, grans):
    path = f"/rule-sets/{grans['key']}"
    rules = script.call("PATCH", path, json={"end": {"hands": 8}}).json["rules"]
    assert (rules["end"]["target"], rules["end"]["hands"]) == (300, 8)
    rules = script.call("PUT", path, json={"name": "Plain"}).json["rules"]
    assert rules == PRESETS["standard"].to_json() | {"name": "Plain"}


def test_a_name_in_use_is_numbered_and_the_same_rules_are_kept_once(script):
    for rules in ("family", "family", {"preset": "family", "end": {"target": 300}}):
        script.post("/rule-sets", rules)
    assert [each["name"] for each in own(script)] == ["Family 2", "Family 3"]


@pytest.mark.parametrize(
    ("method", "path", "body", "message"),
    [
        ("POST", "", {"end": {"floor": 900}}, "below the target"),
        ("POST", "", {"bags": {"limit": True}}, "whole number"),
        ("POST", "", [1], "not a list"),
        ("PATCH", "/KEY", {"end": {"floor": 300}}, "below the target"),
        ("PATCH", "/KEY", "family", "send an object"),
        ("PATCH", "/family", {}, "preset cannot be changed"),
        ("DELETE", "/family", None, "preset cannot be changed"),
    ],
)
def test_the_api_refuses_with_a_sentence(script, grans, method, path, body, message):
    response = script.call(method, f"/rule-sets{path}".replace("KEY", grans["key"]), json=body)
    assert (response.status_code, own(script)) == (422, [grans])
    assert message in response.json["error"].lower()


def test_a_club_keeps_only_so_many(script, grans, monkeypatch):
    monkeypatch.setattr(rule_sets, "MOST_RULE_SETS", 1)
    assert "Delete one first" in script.post("/rule-sets", {"name": "More"}).json["error"]
