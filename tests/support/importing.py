"""Going through an import's preview as a browser would."""

from io import BytesIO

from bs4 import BeautifulSoup
from werkzeug.datastructures import MultiDict


def upload(visitor, **files):
    chosen = [(BytesIO(content), name) for name, content in files.items()]
    return visitor.submit("/import", {"files": chosen, "rules": "family"})


def form_of(page):
    return BeautifulSoup(page.text, "html.parser").select_one("main form")


def press(visitor, page, label, typed=None):
    """Send the form with the first button whose text has this label."""
    form = form_of(page)
    button = next(each for each in form.select("button:not([disabled])") if label in each.text)
    sent = [*form.select("input[name]:not([type=checkbox], [type=radio]), input[checked]"), button]
    fields = MultiDict((each["name"], each.get("value", "")) for each in sent if each.get("name"))
    for menu in form.select("select"):
        fields[menu["name"]] = menu.select_one("[selected]")["value"]
    for name, value in (typed or {}).items():
        fields.setlist(name, value if isinstance(value, list) else [value])
    return visitor.client.post("/import", data=fields)


def stored(script):
    return script.get("/matches?limit=100").json["matches"]
