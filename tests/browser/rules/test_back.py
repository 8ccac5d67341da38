"""Back, in a browser that keeps pages alive in its back-forward cache, as phones do."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import launch
from tests.browser.support.editor import Editor


@pytest.fixture
def browser(driver):
    caching = launch(driver, keeps_pages=True)
    yield caching
    caching.close()


def test_back_from_a_saved_copy_goes_on_editing_it(page):
    page.add_init_script("onpageshow = (event) => event.persisted && (sessionStorage.cached = 1)")
    page.goto("/rules/standard/copy")
    editor = Editor(page)
    editor.open("Ending")
    editor.pick("Play to", "300")
    editor.save()
    with page.expect_response("**/edit"):
        page.evaluate("history.back()")
    editor.open("Ending")
    assert page.evaluate("sessionStorage.cached")
    editor.pick("Play to", "500")
    editor.save()
    expect(page.get_by_role("heading", level=1)).to_have_text("Our rules")
    expect(page.get_by_role("main")).to_contain_text("reaches 500 points")
