from playwright.sync_api import expect

from tests.browser.support.checks import assert_accessible


def test_a_stranger_sees_their_list_read_as_they_type_and_reaches_the_desk(page):
    page.goto("/events/new")
    expect(page.get_by_text("A name on its own is")).to_be_hidden()
    page.get_by_label("Type or paste").fill("1. Aces: Ann, Cat\n2. Bob and Dan\n3. Eve\n4. Femi")
    expect(page.locator("#count")).to_have_text("4 teams")
    page.get_by_label("A player to pair up").check()
    expect(page.locator("#count")).to_have_text("3 pairs")
    page.get_by_role("radio", name="Everyone plays everyone").check()
    page.get_by_label("Game to").fill("250")
    expect(page.locator("#size-all_play_all")).to_have_text("3 games · about 1½ hours at 1 table")
    page.get_by_text("More: rounds").tap()
    expect(page.get_by_label("Everyone meets twice")).to_be_visible()
    expect(page.get_by_label("Play for third place")).to_be_hidden()
    assert_accessible(page, "event-setup")
    page.get_by_role("button", name="Draw round one").tap()
    expect(page.get_by_role("heading", name="Spades night")).to_be_visible()
