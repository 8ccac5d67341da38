"""A refused form comes back with its first error on the screen, and the focus on it."""

import re

from playwright.sync_api import expect

from tests.support.clients import NAMES
from tests.support.season import win


def assert_shown(page, sentence, focused):
    expect(focused).to_be_focused()
    expect(page.get_by_text(sentence)).to_be_in_viewport(ratio=1)


def test_each_form_shows_its_first_error(script, blank_member):
    match_id = script.create(players=NAMES)["id"]
    page = blank_member()
    page.goto("/club")
    page.get_by_text("API tokens").click()
    page.get_by_role("button", name="Make token").click()
    assert_shown(page, "Type a name.", page.get_by_label("What the new token is for"))

    page.goto(f"/matches/{match_id}/details")
    page.get_by_label("Date", exact=True).fill("1850-01-01")
    page.get_by_label("Place").fill("x" * 999)
    page.get_by_role("button", name="Save").click()
    assert_shown(page, "Give a date from 1901 to 2998", page.get_by_label("Date", exact=True))

    page.goto("/import")
    sound = b'{"rules": "family", "hands": [{"bids": [6, 6], "tricks": [7, 6]}]}'
    files = [
        {"name": name, "mimeType": "application/json", "buffer": content}
        for name, content in (("a.json", sound), ("b.json", b'{"rules": "whist"}'))
    ]
    page.get_by_label("Files").set_input_files(files)
    page.get_by_role("button", name="Preview").click()
    assert_shown(page, "whist", page.locator(".error"))


def test_a_fold_that_holds_an_error_is_opened(app, script, blank_member, monkeypatch):
    def shut_the_folds(response):
        if response.status_code == 422:
            response.set_data(re.sub("<details[^>]*>", "<details>", response.data.decode()))
        return response

    win(script)
    hooks = app.after_request_funcs
    monkeypatch.setitem(hooks, None, [*hooks[None], shut_the_folds])
    page = blank_member()
    page.goto("/players?from=2026-02-02&to=2026-01-01")
    assert_shown(page, "The last date is before the first.", page.get_by_label("To", exact=True))
