from datetime import timedelta
from urllib.parse import urlsplit

import pytest
from sqlalchemy import select, update

from scorekeeper.services.rules import rule_sets
from scorekeeper.store.database import db
from scorekeeper.store.models import RuleSet, now
from tests.support.archives import MOMENT, archive_of, lines_of
from tests.support.house_rules import words


@pytest.fixture
def grans(script):
    made = script.post("/rule-sets", {"name": "Gran’s", "end": {"target": 300}}).json
    assert script.call("DELETE", f"/rule-sets/{made['key']}").status_code == 204
    return made


def names(script):
    listed = script.get("/rule-sets").json["rule_sets"]
    return [each["name"] for each in listed if not each["built_in"]]


def test_each_page_tells_the_club_and_no_one_else(member, stranger, grans):
    for page in ("", "/edit", "/copy", "/rename", "/delete", "/share", "/export.json"):
        path = f"/rules/{grans['key']}{page}"
        answer = member.get(path)
        assert answer.status_code == 404
        assert "“Gran’s” can be restored for 30 more days. Restore" in words(answer)
        assert "Gran’s" not in words(stranger.get(path))
    assert "Deleted rules Gran’s Erased in 30 days Restore" in words(member.get("/rules"))


def test_it_is_in_no_offer_link_or_archive(member, script, grans):
    assert "Gran’s" not in words(member.get("/"))
    assert member.get(urlsplit(grans["share_url"]).path).status_code == 404
    archive = script.get("/archive", buffered=True).data
    assert [line for line in lines_of(archive) if "rule_set" in line] == []
    for method, end in (
        ("GET", ""),
        ("PUT", ""),
        ("PATCH", ""),
        ("DELETE", ""),
        ("PUT", "/default"),
    ):
        answer = script.call(method, f"/rule-sets/{grans['key']}{end}", json={})
        assert (answer.status_code, answer.json["code"]) == (404, "rule_set_deleted")
    assert names(script) == []


def test_its_blank_scoresheet_offers_to_restore_it_too(member, grans):
    assert f"/rules/{grans['key']}/restore" in member.get(f"/blank?rules={grans['key']}").text


def test_restoring_brings_it_back_whole_and_twice_is_harmless(member, script, grans):
    for _ in range(2):
        assert member.submit(f"/rules/{grans['key']}/restore").status_code == 303
    assert script.get(f"/rule-sets/{grans['key']}").json == grans


def test_restoring_numbers_a_name_taken_meanwhile(member, script, grans):
    script.post("/rule-sets", {"name": "Gran’s"})
    card = member.get(member.submit(f"/rules/{grans['key']}/restore").location)
    assert "Restored as “Gran’s 2”" in words(card)


def test_it_takes_no_room_until_it_is_restored(member, script, grans, monkeypatch):
    monkeypatch.setattr(rule_sets, "MOST_RULE_SETS", 1)
    script.post("/rule-sets", {"name": "More"})
    assert "Delete one first" in words(member.submit(f"/rules/{grans['key']}/restore"))
    assert names(script) == ["More"]


def test_it_is_erased_after_thirty_days(app, member, script, grans):
    with app.app_context():
        db.session.execute(update(RuleSet).values(deleted_at=now() - timedelta(days=30, hours=1)))
        db.session.commit()
    assert member.submit(f"/rules/{grans['key']}/restore").status_code == 404
    assert "Gran’s" not in words(member.get("/rules"))
    with app.app_context():
        assert db.session.scalars(select(RuleSet)).all() == []


def test_an_archive_that_has_it_brings_it_back_and_no_name_is_doubled(script, grans):
    facts = {"preset": "standard", "rules": grans["rules"], "created_at": MOMENT}
    archive = archive_of(*({"rule_set": facts | {"id": key}} for key in ("other", grans["key"])))
    assert script.call("POST", "/archive", data=archive).status_code == 200
    assert names(script) == ["Gran’s 2", "Gran’s"]


@pytest.mark.parametrize("chosen_since", [None, "solo"])
def test_a_restored_default_is_the_default_unless_another_was_chosen(member, script, chosen_since):
    key = script.post("/rule-sets", {"name": "Gran’s"}).json["key"]
    script.call("PUT", f"/rule-sets/{key}/default")
    script.call("DELETE", f"/rule-sets/{key}")
    assert key not in str(lines_of(script.get("/archive", buffered=True).data))
    if chosen_since:
        script.call("PUT", f"/rule-sets/{chosen_since}/default")
    member.submit(f"/rules/{key}/restore")
    listed = script.get("/rule-sets").json["rule_sets"]
    assert [each["key"] for each in listed if each["default"]] == [chosen_since or key]
