"""Filling in a rules page's form as a browser would, and reading the answer."""

from html import unescape
from html.parser import HTMLParser
from re import findall, sub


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
