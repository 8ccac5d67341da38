"""Filling in a rules page's form as a browser would, and reading the answer."""

from html import unescape
from html.parser import HTMLParser
from re import findall, search, sub

from tests.support.clients import NAMES

# Under Family these are 62 to −70, then 141 to 80, then 60 to 70 less a misdeal's 50.
HANDS = [
    {"bids": [6, 7], "tricks": [8, 5]},
    {"bids": [["nil", 4], 8], "tricks": [[0, 5], 8]},
    {"bids": [6, 7], "tricks": [6, 7], "penalties": [{"side": 1, "key": "misdeal"}]},
]


class _Controls(HTMLParser):
    def __init__(self):
        super().__init__()
        self.sent, self.names, self.area = {}, set(), None

    def handle_starttag(self, tag, attrs):
        given = dict(attrs)
        if tag not in ("input", "textarea") or "name" not in given:
            return
        self.names.add(given["name"])
        if tag == "textarea":
            self.area, self.sent[given["name"]] = given["name"], ""
        elif given.get("type") not in ("radio", "checkbox") or "checked" in given:
            self.sent[given["name"]] = given.get("value", "on")

    def handle_data(self, data):
        if self.area:
            self.sent[self.area] += data.replace("\n", "\r\n")

    def handle_endtag(self, tag):
        self.area = None


def controls(response):
    parser = _Controls()
    # The parser is slow, and most of a page is not controls.
    parser.feed("".join(findall(r"(?s)<input\b[^>]*>|<textarea\b.*?</textarea>", response.text)))
    return parser


def filled(response, changes=None):
    """What the page's form would send after these changes; None unticks a box."""
    fields = controls(response).sent | (changes or {})
    return {name: value for name, value in fields.items() if value is not None}


def keeping(response, whose):
    """The editor's form, saved with every clash answered "mine" or "theirs"."""
    clashes = findall(r'id="clash-(\w+)"', response.text)
    assert clashes, words(response)
    return filled(response, dict.fromkeys(clashes, whose) | {"save": ""})


def words(response):
    spaced = response.text.replace("<th", " <th").replace("<span class", " <span class")
    return " ".join(unescape(sub(r"<[^>]*>", "", spaced)).split())


def error_beside(response, field):
    _, found, rest = response.text.partition(f'id="{field}-error" role="alert">')
    return unescape(rest.partition("<")[0]) if found else None


def is_shown(page, field):
    return f'id="{field}-row" hidden' not in page.text and f'id="{field}-row"' in page.text


def is_open(page, fold):
    return search(rf'<details [^>]*id="{fold}" ([^>]*)>', page.text)[1].split()[:2] == ["open"]


def outside(page, fold):
    """The differences and faults that a fold tells while it is shut."""
    summary = search(rf'(?s)id="{fold}" .*?</summary>', page.text)[0]
    return [unescape(each) for each in findall(r'class="remark [^>]*>([^<]*)', summary)]


class Table:
    """A match, and a member who changes its rules."""

    def __init__(self, member, script, **match):
        self.member, self.script = member, script
        self.id = script.create(**{"players": NAMES, "hands": HANDS} | match)["id"]
        self.path = f"/matches/{self.id}"

    def preview(self, **asked):
        return self.member.get(f"{self.path}/rules/change", query_string=asked)

    def apply(self, preview, **more):
        return self.member.submit(f"{self.path}/rules/change", filled(preview, more))

    def edit(self, changes):
        path = f"{self.path}/rules/edit"
        return self.member.submit(path, filled(self.member.get(path), changes))

    def undos(self):
        return findall(r"\?undo=(\d+)", self.preview().text)

    @property
    def view(self):
        return self.script.view(self.id)
