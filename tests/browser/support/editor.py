"""Using the rules editor as a person does."""

import re

from playwright.sync_api import expect


class Editor:
    def __init__(self, page):
        self.page = page

    def open(self, title):
        """Unfolds a group, and gives it."""
        heading = self.page.locator("summary", has_text=re.compile(rf"^\s*{title}\b"))
        fold = self.page.locator("#editor > details", has=heading)
        fold.locator("summary").first.tap()
        return fold

    def pick(self, setting, option):
        group = self.page.get_by_role("group", name=re.compile(rf"^{setting}( · was .*)?$"))
        group.get_by_role("radio", name=option, exact=True).tap()

    def find(self, query):
        self.page.get_by_role("searchbox").fill(query)
        expect(self.page.locator("#found-for")).to_have_value(query)

    def add_own(self, kind, name, values):
        self.page.get_by_role("button", name=f"Your own {kind}").tap()
        entry = self.page.locator("#" + self.page.locator("[data-added]").get_attribute("id"))
        expect(entry.get_by_label("Name")).to_be_focused()
        self.page.keyboard.type(name)
        for label, value in values.items():
            entry.get_by_label(label, exact=True).fill(value)
        expect(entry.locator("summary").first).to_contain_text(name)
        return entry

    def save(self):
        self.page.get_by_role("button", name="Save rules").tap()
        expect(self.page.get_by_role("status")).to_contain_text("Saved")
