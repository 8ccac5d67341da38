import re

from playwright.sync_api import expect

from scorekeeper.scoring import limits
from tests.browser.support.checks import assert_accessible, assert_fits
from tests.browser.support.editor import Editor
from tests.support.clients import NAMES

HANDS = [{"bids": [6, 7], "tricks": [8, 5]}, {"bids": [["nil", 4], 8], "tricks": [[0, 5], 8]}]
LONG_NAME = "طاولة جدتي 🃏 " + "W" * 45


def test_examples_follow_the_form_and_faults_stop_a_save(page):
    page.goto("/rules/family/copy")
    editor = Editor(page)
    nil = editor.open("Nil")
    expect(nil.get_by_text("That scores −139")).to_be_in_viewport()
    editor.pick("A failed nil’s tricks", "Help the partner")
    expect(nil).to_contain_text("That scores −60")
    editor.pick("A nil wins or loses", "Other")
    page.keyboard.type("75")
    expect(nil).to_contain_text("That scores −35")
    page.keyboard.type("0")  # the answer must have left the caret where it was
    expect(nil).to_contain_text("That scores −710")
    expect(nil.locator("summary").first).to_contain_text("changed")
    assert_accessible(page, "rules-editor")
    editor.pick("A nil wins or loses", "Off")
    expect(page.get_by_role("group", name="A failed nil’s tricks")).to_be_hidden()

    table = editor.open("Table")
    editor.pick("Players", "5")
    expect(table).to_contain_text("Deal 10 cards each")
    page.get_by_role("button", name="Save rules").tap()
    expect(page.locator("#specials-3-tricks")).to_be_focused()
    expect(page.locator("#specials-3-tricks-error")).to_contain_text("a hand has only 10")
    assert_accessible(page, "rules-editor-fault")
    page.get_by_role("button", name="Remove Boston").tap()
    expect(page.get_by_role("button", name="Add Boston")).to_be_visible()
    editor.save()
    expect(page.get_by_role("main")).to_contain_text("5 players, each alone")


def test_a_search_opens_what_it_finds_and_leads_to_a_setting_that_did_not_apply(page):
    page.goto("/rules/standard/copy")
    editor = Editor(page)
    editor.find("double nil")
    expect(page.get_by_role("searchbox")).to_be_focused()
    expect(page.get_by_text("Does not apply yet").first).to_be_visible()
    assert_accessible(page, "rules-editor-search")
    editor.pick("When partners both bid nil", "All or nothing")
    editor.pick("Nils together win", "400")
    editor.find("barred")
    editor.pick("Barred bid", "9")
    page.get_by_role("button", name="Show all").tap()
    expect(page.get_by_text("Nils together win: Their sum → 400").first).to_be_visible()
    expect(page.get_by_role("radio")).to_have_count(0)
    editor.save()
    expect(page.get_by_role("banner")).to_contain_text("Standard, with 3 changes")


def test_the_servers_answer_resets_a_control_but_not_the_notes_or_the_folds(page):
    as_it_opened = page.goto("/rules/standard/copy").text()
    page.route("**/copy", lambda route: route.fulfill(body=as_it_opened, content_type="text/html"))
    editor = Editor(page)
    editor.open("Notes").get_by_role("textbox").fill("Aces are ")
    ending = editor.open("Ending")
    editor.pick("Play to", "300")
    expect(ending.get_by_role("radio", name="500", exact=True).first).to_be_checked()
    expect(page.get_by_role("textbox", name="Notes")).to_have_value("Aces are ")


def test_the_editor_keeps_what_was_entered_while_the_server_is_away(page):
    page.goto("/rules/standard/copy")
    editor = Editor(page)
    editor.open("Ending")
    page.context.set_offline(True)
    editor.pick("Play to", "300")
    page.get_by_role("button", name="Save rules").tap()
    expect(page.get_by_text("Not saved. The server cannot be reached")).to_be_visible()
    page.context.set_offline(False)
    editor.open("Bags")
    editor.pick("Bag limit", "5")
    expect(page.get_by_text("Not saved. The server is back")).to_be_visible()
    editor.save()
    expect(page.get_by_role("main")).to_contain_text("reaches 300 points")


def test_the_editor_asks_about_a_clash_and_outlasts_a_deletion(blank_member, script):
    key = script.post("/rule-sets", {"name": "Ours"}).json["key"]
    page = blank_member()
    page.goto(f"/rules/{key}/edit")
    editor = Editor(page)
    editor.open("Ending")
    editor.pick("Play to", "300")
    script.call("PATCH", f"/rule-sets/{key}", json={"end": {"target": 750}})
    page.get_by_role("button", name="Save rules").tap()
    expect(page.get_by_role("radio", name="Saved meanwhile 750")).to_be_focused()
    assert_accessible(page, "rules-editor-clash")
    script.call("DELETE", f"/rule-sets/{key}")
    page.get_by_role("radio", name="On this page 300").tap()
    page.get_by_role("button", name="Restore and save").tap()
    expect(page.get_by_role("main")).to_contain_text("reaches 300 points")


def test_the_editor_works_without_script(new_page):
    page = new_page(java_script_enabled=False)
    page.goto("/rules/standard/copy")
    editor = Editor(page)
    editor.open("Special bids")
    page.get_by_role("button", name="Add Big Mo").tap()
    page.locator("#specials-0-tricks").fill("99")
    page.get_by_role("button", name="Save rules").tap()
    expect(page.locator("#specials-0-tricks")).to_be_focused()
    expect(page.get_by_role("alert").filter(has_text="from 1 to 13")).to_be_in_viewport()
    page.locator("#specials-0-tricks").fill("8")
    page.get_by_role("searchbox").fill("clock")
    page.keyboard.press("Enter")
    editor.pick("Minutes on the clock", "40")
    editor.save()
    expect(page.get_by_role("main")).to_contain_text("Take the first 8 tricks")


def test_a_new_target_is_two_taps(blank_member, script):
    view = script.create(players=NAMES, hands=HANDS)
    page = blank_member()
    page.goto(f"/matches/{view['id']}/rules/change")
    page.get_by_role("link", name="200", exact=True).tap()
    expect(page.get_by_role("table")).to_contain_text("Ann & Cat won on hand 2")
    assert_accessible(page, "rules-preview")
    page.get_by_role("button", name="Apply").tap()
    page.wait_for_url(f"**/matches/{view['id']}")
    assert script.view(view["id"])["sheet"]["result"]["winner"] == 0
    page.goto(f"/matches/{view['id']}/rules/change")
    assert_accessible(page, "rules-change")


def test_the_pages_are_accessible_and_fit_a_small_phone_with_large_text(blank_member, script):
    key = script.post("/rule-sets", {"preset": "family", "name": LONG_NAME}).json["key"]
    played = {"preset": "family", "name": LONG_NAME, "bags": {"limit": 5}}
    match = f"/matches/{script.create(players=NAMES, hands=HANDS, rules=played)['id']}"
    page = blank_member()
    for name, path in {
        "list": "/rules",
        "card": f"/rules/{key}",
        "share": f"/rules/{key}/share",
        "keep": f"{match}/rules/keep",
        "what-ifs": f"{match}/what-if",
        "what-if": f"{match}/what-if?rules=beginner",
        "": f"/rules/{key}/edit",
    }.items():
        page.set_viewport_size({"width": 360, "height": 640})
        page.goto(path)
        if name:
            assert_accessible(page, f"rules-{name}")
        page.set_viewport_size({"width": 320, "height": 568})
        page.evaluate("""() => {
          document.documentElement.style.fontSize = "200%";
          for (const fold of document.querySelectorAll("details")) fold.open = true;
        }""")
        assert_fits(page)


def crowded(offers, notes):
    names = [f"Rule number {place} of the house" for place in range(offers)]
    return {
        "preset": "family",
        "blind": {"numbers": True},
        "specials": [
            {"key": name, "name": name, "tricks": 9, "overtricks": True} for name in names
        ],
        "penalties": [{"key": name, "name": name, "points": 20, "tricks": 2} for name in names],
        "stakes": {"cents": 25},
        "notes": ("Whoever loses washes up, and the winner dries. " * 90)[:notes],
    }


def test_a_rule_card_prints_on_one_sheet(blank_member, script):
    sizes = [(2, 300), (8, 1100), (18, 2400), (limits.OFFERS, limits.NOTES)]
    keys = [script.post("/rule-sets", crowded(*size)).json["key"] for size in sizes]
    page = blank_member()
    for key in ("family", *keys):
        page.goto(f"/rules/{key}")
        for paper in ("A4", "Letter"):
            assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1
