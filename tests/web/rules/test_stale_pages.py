"""A rules page that was left open while something changed."""

import re
from html import unescape

import pytest

from tests.support.clients import Script
from tests.support.house_rules import error_beside, filled, keeping, words


class Ours:
    """A copy of Family, whose specials are 10 for 2, Little Mo, Big Mo and Boston."""

    def __init__(self, member, script):
        self.member, self.script = member, script
        self.key = script.post("/rule-sets", {"preset": "family", "name": "Ours"}).json["key"]
        self.path = f"/rules/{self.key}/edit"

    def open(self, edit=None):
        page = self.member.get(self.path)
        return self.send(filled(page, {"edit": edit})) if edit else page

    def send(self, fields):
        return self.member.submit(self.path, fields)

    def save(self, page, changes=None):
        return self.send(filled(page, (changes or {}) | {"save": ""}))

    def delete(self):
        self.script.call("DELETE", f"/rule-sets/{self.key}")

    @property
    def rules(self):
        return self.script.get(f"/rule-sets/{self.key}").json["rules"]


@pytest.fixture
def ours(member, script):
    return Ours(member, script)


def action_of(page):
    return unescape(re.search(r'<form [^>]*action="([^"]*)"', page.text)[1])


def test_changes_to_different_settings_and_entries_are_all_kept(ours, member):
    first, second = ours.open("add penalties own"), ours.open("remove specials 0")
    ours.save(first, {"name": "Gran’s", "specials-3-win": "900", "penalties-4-name": "Late"})
    saved = ours.save(second, {"specials-2-lose": "7", "bags-limit-pick": "5"})
    assert "changed meanwhile: Name, Boston, Late." in words(member.get(saved.location))
    rules = ours.rules
    assert (rules["name"], rules["bags"]["limit"]) == ("Gran’s", 5)
    assert [each["name"] for each in rules["specials"]] == ["Little Mo", "Big Mo", "Boston"]
    assert (rules["specials"][2]["win"], rules["specials"][2]["lose"]) == (900, 7)
    assert rules["penalties"][4]["name"] == "Late"


@pytest.mark.parametrize("whose", ["theirs", "mine"])
@pytest.mark.parametrize(
    ("field", "label"), [("name", "Name"), ("specials-3-win", "Boston: Points if made")]
)
def test_the_later_of_two_changes_to_one_setting_is_asked(ours, field, label, whose):
    late = ours.open()
    ours.save(ours.open(), {field: "111"})
    before = ours.rules
    asked = ours.save(late, {field: "222", "notes": "Typed"})
    assert (asked.status_code, ours.rules) == (422, before)
    assert f"{label} Saved meanwhile 111 On this page 222" in words(asked)
    ours.send(keeping(asked, whose))
    kept = filled(ours.open())
    assert (kept[field], kept["notes"]) == ({"theirs": "111", "mine": "222"}[whose], "Typed")


def test_an_answer_lapses_if_the_setting_is_changed_yet_again(ours):
    late = ours.open()
    ours.save(ours.open(), {"notes": "One"})
    answered = keeping(ours.save(late, {"notes": "Mine"}), "mine")
    ours.save(ours.open(), {"notes": "Two"})
    assert "Saved meanwhile Two On this page Mine" in words(ours.send(answered))


def test_removing_an_entry_that_someone_else_changed_is_asked(ours):
    late = ours.open("remove specials 3")
    ours.save(ours.open(), {"specials-3-win": "900"})
    asked = ours.save(late)
    assert "On this page Not played" in words(asked)
    ours.send(keeping(asked, "theirs"))
    assert ours.rules["specials"][3]["win"] == 900


def test_two_new_entries_with_one_key_both_survive_under_names_of_their_own(ours):
    pages = [ours.open("add penalties own") for _ in range(2)]
    ours.save(pages[0], {"penalties-4-name": "📱"})
    same_name = ours.save(pages[1], {"penalties-4-name": "📱", "penalties-4-points": "5"})
    assert "Two are called “📱”" in words(same_name)
    ours.save(same_name, {"penalties-4-name": "🍺"})
    added = [(each["key"], each["name"], each["points"]) for each in ours.rules["penalties"][4:]]
    assert added == [("own", "📱", 50), ("own_2", "🍺", 5)]


def test_a_page_reached_by_back_never_says_saved_for_what_it_did_not_store(ours):
    page = ours.open()
    for _ in range(2):
        assert ours.save(page, {"end-target-pick": "300"}).status_code == 303
    asked = ours.save(page, {"end-target-pick": "500"})
    assert "Play to Saved meanwhile 300 On this page 500" in words(asked)
    ours.send(keeping(asked, "mine"))
    assert ours.rules["end"]["target"] == 500


def test_a_copy_is_saved_under_the_name_on_the_page_though_its_source_is_deleted(ours, script):
    path = f"/rules/{ours.key}/copy"
    page = ours.member.get(path)
    script.post("/rule-sets", {"preset": "family", "name": "Quick 2"})
    ours.delete()
    saved = ours.member.submit(path, filled(page, {"name": "Quick", "save": ""}))
    assert filled(ours.member.get(f"{saved.location}/edit"))["name"] == "Quick"


def test_an_editor_whose_rules_were_deleted_offers_to_restore_them(ours, script):
    page = ours.open()
    ours.delete()
    script.post("/rule-sets", {"name": "Ours"})
    told = ours.save(page, {"name": "Mine", "notes": "Typed"})
    assert (told.status_code, "Restore and save" in words(told)) == (422, True)
    assert "already" in error_beside(ours.save(told, {"name": "Ours"}), "name")
    ours.save(told)
    assert (ours.rules["name"], ours.rules["notes"]) == ("Mine", "Typed")


def test_an_editor_whose_rules_are_gone_for_good_offers_to_save_new_ones(ours, member):
    told = member.submit("/rules/erased/edit", filled(ours.open(), {"name": "Mine", "save": ""}))
    assert "no longer in this club" in words(told)
    saved = member.submit(action_of(told), filled(told, {"save": ""}))
    assert "Mine Family, with no changes" in words(member.get(saved.location))


def test_renaming_what_was_renamed_meanwhile_is_asked(ours, member):
    path = f"/rules/{ours.key}/rename"
    page = member.get(path)
    member.submit(path, filled(page, {"name": "Theirs"}))
    asked = member.submit(path, filled(page, {"name": "Mine"}))
    assert "now called “Theirs”" in error_beside(asked, "name")
    member.submit(path, filled(asked))
    assert ours.rules["name"] == "Mine"


def test_a_page_stays_with_its_club_when_the_device_joins_another(app, ours, member, script):
    page, other = member.get("/rules/standard/copy"), Script(app)
    member.get(other.invite_url)
    assert "Ours" not in words(member.get("/rules"))
    member.submit(action_of(page), filled(page, {"save": ""}))
    assert script.get("/rule-sets").json["rule_sets"][1]["name"] == "Our rules"
    assert "Ours" in words(member.get(member.get(f"/rules/{ours.key}").location))
