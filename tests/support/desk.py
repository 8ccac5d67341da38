"""Working an event's desk as a browser without script does: by its links and forms."""

from bs4 import BeautifulSoup


class Screen:
    """One page. It goes stale as a real one does."""

    def __init__(self, visitor, response):
        self.visitor, self.status = visitor, response.status_code
        self.page = BeautifulSoup(response.text, "html.parser")

    @classmethod
    def of(cls, visitor, run, path=""):
        """``path`` is a panel's, or the query of a view."""
        tail = f"/desk{path}" if path.startswith("/") else path
        screen = cls(visitor, visitor.get(f"/events/{run.id}{tail}"))
        assert screen.status == 200, screen.text()
        return screen

    def text(self, selector="body"):
        return " ".join(" ".join(each.text for each in self.page.select(selector)).split())

    @property
    def said(self):
        return self.text("#problem, #desk-notice p")

    def value(self, name):
        return self.page.select_one(f"[name={name}]")["value"]

    def press(self, words, **typed):
        """The first button that starts with these words. A field given as None is not sent."""
        buttons = self.page.select("form button")
        button = next(each for each in buttons if " ".join(each.text.split()).startswith(words))
        form, fields = button.find_parent("form"), {}
        for each in [*form.select("input"), button]:
            is_off = each.get("type") in ("checkbox", "radio") and not each.has_attr("checked")
            if each.get("name") and not is_off:
                fields[each["name"]] = each.get("value", "on")
        for each in form.select("select"):
            fields[each["name"]] = (each.select_one("[selected]") or each.option)["value"]
        sent = {name: value for name, value in (fields | typed).items() if value is not None}
        answer = self.visitor.client.post(form["action"], data=sent, follow_redirects=True)
        return Screen(self.visitor, answer)

    def undo(self):
        return self.press("Undo")
