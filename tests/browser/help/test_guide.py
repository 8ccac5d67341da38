from playwright.sync_api import expect

from tests.browser.support.checks import assert_accessible


def follow(page, name):
    page.get_by_role("link", name=name, exact=True).first.tap()


def test_one_tap_returns_to_the_table_from_deep_in_the_manual(open_table):
    page = open_table().page
    table = page.url
    page.get_by_role("button", name="Menu").tap()
    follow(page, "Help")
    expect(page.get_by_role("link", name="Back to the table")).to_be_in_viewport()
    assert_accessible(page, "guide")
    follow(page, "House rules")
    follow(page, "Every setting")
    follow(page, "Nil")
    follow(page, "Nil")
    follow(page, "Bags")
    page.go_back()
    page.reload()
    assert page.evaluate("document.documentElement.scrollWidth - innerWidth") <= 0
    follow(page, "Back to the table")
    expect(page).to_have_url(table)
    expect(page.locator("#panel")).to_be_visible()


def test_the_way_back_is_through_the_history_except_in_a_new_tab(page):
    page.goto("/help")
    expect(page.locator("#way-back")).to_have_attribute("href", "/")
    page.goto("/join")
    began = page.url
    follow(page, "Help")
    expect(page.get_by_role("heading", name="Inviting")).to_be_in_viewport()
    follow(page, "Guide")
    with page.expect_navigation(url=began):
        follow(page, "Back")
    # That is what lets a browser put back a half-filled form.
    assert page.evaluate("performance.getEntriesByType('navigation')[0].type") == "back_forward"

    with page.expect_popup() as opened:
        page.evaluate("open('/help')")
    follow(opened.value, "Every setting")
    follow(opened.value, "Back")
    expect(opened.value).to_have_url(began)
