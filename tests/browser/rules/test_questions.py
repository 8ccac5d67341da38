from playwright.sync_api import expect

from tests.browser.support.checks import assert_accessible
from tests.browser.support.table import Table


def answer(page, *labels):
    for label in labels:
        page.get_by_role("link").filter(has=page.get_by_text(label, exact=True)).tap()


def test_a_newcomer_searches_answers_goes_back_and_plays(page):
    page.goto("/rules")
    page.get_by_role("searchbox").fill("canasta")
    expect(page.get_by_role("link", name="Copy Standard")).to_be_hidden()
    page.get_by_role("link", name="Answer the questions").tap()
    answer(page, "We say books", "No jokers", "One bid for the team")
    expect(page.get_by_role("heading")).to_have_text("Is there a board?")

    # The browser's own Back keeps the later answers too.
    for earlier in ("One bid for the team", "No jokers"):
        page.go_back(wait_until="commit")
        expect(page.locator("[aria-current]")).to_contain_text(earlier)
    assert_accessible(page, "rules-question")
    page.get_by_role("link", name="Skip the rest").tap()

    page.locator("summary", has_text="three over is a set").tap()
    page.get_by_role("radio", name="Three over").tap()
    page.locator("summary", has_text="last book with an ace").tap()
    page.get_by_role("switch", name="Last book with an ace").tap()
    expect(page.locator("#card")).to_contain_text("Last book with an ace")
    page.reload()
    assert_accessible(page, "rules-answers")
    page.get_by_role("button", name="Save and play").tap()

    # Six made is 60. Seven on a bid of four is three over, and so a set.
    table = Table(page)
    table.tap("Start match", 6, 4, 6)
    table.expect_totals(60, -40)


def test_an_answer_overrules_the_start_form_and_leaves_the_rest_of_it(page):
    page.goto("/")
    page.get_by_text("Target, dealer").tap()
    page.get_by_label("Play to").fill("300")
    page.get_by_label("Hand limit").fill("8")
    page.goto("/rules/questions?step=game")
    answer(page, "350")
    page.get_by_role("button", name="Save and play").tap()
    expect(page.get_by_label("Hand limit")).to_have_value("8")
    expect(page.get_by_label("Play to")).to_have_value("")
    expect(page.locator("#summary")).to_contain_text("350")
