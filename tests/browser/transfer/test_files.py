import re

from playwright.sync_api import expect

from tests.browser.support.checks import assert_accessible, assert_fits
from tests.support.archives import HAND, archive_of, match_line
from tests.support.clients import NAMES
from tests.support.sheets import PLAYERS, csv, sample


def choose(page, files):
    page.goto("/import")
    payloads = [
        {"name": name, "mimeType": "text/csv", "buffer": each} for name, each in files.items()
    ]
    page.get_by_label("Files").set_input_files(payloads)
    page.get_by_role("button", name="Preview").click()
    expect(page.get_by_role("heading", name="Check the import")).to_be_visible()


def test_old_sheets_are_looked_over_and_saved(blank_member, script):
    script.create(players=["Ann", "Bobb", "", ""])
    page = blank_member()
    page.goto("/import")
    assert_accessible(page, "import")
    odd = csv(f"{PLAYERS},Ann & Cat total,Weather", "1,3,4,3,3,3,3,3,3,62,Rain")
    choose(page, {"odd.csv": odd, "teams.csv": sample("teams.csv"), "five.tsv": sample("five.tsv")})
    five = page.get_by_role("region", name="five.tsv")
    five.get_by_label("House rules").select_option("family")
    five.get_by_role("button", name="Score again").click()
    expect(page.get_by_role("alert")).to_contain_text("Nothing was saved")
    page.get_by_text("How each column was read").first.click()
    page.get_by_text("Hand by hand").last.click()
    assert_accessible(page, "import-preview")

    five.get_by_label("House rules").select_option("five_player")
    five.get_by_role("button", name="Score again").click()
    expect(five).to_contain_text("232")
    seat = page.get_by_role("region", name="teams.csv").get_by_label("Seat 1")
    seat.fill("ann")
    seat.press("Enter")
    expect(page.get_by_role("region", name="teams.csv")).to_contain_text("The club’s Ann")
    page.get_by_role("button", name="Save 3 matches").click()
    expect(page.get_by_text("Imported 3 matches.")).to_be_visible()
    assert len(script.get("/matches").json["matches"]) == 4


def test_pasted_cells_are_corrected_and_an_answer_is_read_at_once(new_page):
    page = new_page()
    page.goto("/import")
    page.get_by_label("Or paste cells").fill(f"{PLAYERS}\n1,5,5,4,4,2,2,2,1".replace(",", "\t"))
    page.get_by_role("button", name="Preview").click()
    page.get_by_label("Dan tricks").fill("2")
    assert_fits(page)
    page.get_by_role("button", name="Check again").click()
    expect(page.get_by_role("region", name="Your corrections")).to_contain_text("70 to 60")
    partners = page.get_by_role("radio", name="Ann & Bob")
    partners.check()
    expect(page.locator(".match-sides")).to_contain_text("Ann & Bob 90")
    expect(partners).to_be_focused()


def test_a_downloaded_archive_makes_a_club_on_a_new_phone(blank_member, new_page, script):
    script.create(players=NAMES, hands=[HAND])
    page = blank_member()
    page.goto("/export")
    assert_accessible(page, "export")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the archive").click()
    other = new_page()
    choose(other, {download.value.suggested_filename: download.value.path().read_bytes()})
    assert_accessible(other, "import-archive")
    other.get_by_role("button", name="Save 1 match").click()
    expect(other.get_by_text("Imported 1 match.")).to_be_visible()


def test_long_names_and_large_text_fit_a_small_phone(new_page):
    page = new_page(width=320)
    header = PLAYERS.replace("Ann", "W" * 60).replace("Bob", "שרה 🎉")
    choose(page, {"x" * 90: csv(header, "1,3,4,3,3,3,3,3,3"), "club": archive_of(match_line())})
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    for summary in page.locator("summary").all():
        summary.click()
    assert_fits(page)


def test_a_blank_sheet_prints_on_one_page(page):
    page.goto("/blank")
    expect(page.get_by_role("button", name="Print")).to_be_visible()
    assert_accessible(page, "blank")
    for rules in ("family", "five_player", "six_player"):
        page.goto(f"/blank?rules={rules}")
        margin = dict.fromkeys(("top", "right", "bottom", "left"), "1cm")
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format="Letter", margin=margin))) == 1
