"""Rules to test with, and filling in a page's form as a browser would."""

from html import unescape
from html.parser import HTMLParser
from re import sub

from hypothesis import strategies as st

from scorekeeper.scoring import Rules
from scorekeeper.scoring.model import clean_line, clean_paragraphs
from scorekeeper.scoring.rulebook.problems import problems
from scorekeeper.scoring.rulebook.settings import GROUPS, LOOSE

TABLES = [(2, 2), (3, 3), (4, 2), (4, 4), (5, 5), (6, 2), (6, 3), (6, 6)]
EVERY_SETTING = [(group.name, each) for group in GROUPS.values() for each in group.settings]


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
    parser.feed(response.text)
    return parser


def filled(response, changes=None):
    """What the page's form would send after these changes; None unticks a box."""
    fields = controls(response).sent | (changes or {})
    return {name: value for name, value in fields.items() if value is not None}


def words(response):
    spaced = response.text.replace("<th", " <th").replace("<span class", " <span class")
    return " ".join(unescape(sub(r"<[^>]*>", "", spaced)).split())


def error_beside(response, field):
    _, found, rest = response.text.partition(f'id="{field}-error" role="alert">')
    return unescape(rest.partition("<")[0]) if found else None


def _values(setting):
    if setting.kind == "switch":
        return st.booleans()
    if setting.kind == "choice":
        return st.sampled_from(list(setting.choices))
    if setting.kind == "text":
        clean = clean_paragraphs if setting.name == "notes" else clean_line
        letters = st.characters(codec="utf-8") | st.sampled_from("<>&\"' \nשé😀")
        texts = st.text(letters, max_size=min(setting.most, 20)).map(clean)
        return texts.map(lambda text: text[: setting.most].strip() or "x" * setting.least)
    numbers = st.integers(setting.least, setting.most) | st.integers(max(setting.least, 0), 6)
    if setting.editing.common:
        numbers |= st.sampled_from(setting.editing.common)
    return numbers | st.none() if setting.nullable else numbers


def _group(group):
    entry = st.fixed_dictionaries({each.name: _values(each) for each in group.settings})
    return st.lists(entry, max_size=3) if group.is_list else entry


@st.composite
def sound_rules(draw):
    """Any rules that the editor should accept: drawn freely, then rid of each problem."""
    written = {name: draw(_values(setting)) for name, setting in LOOSE.items()}
    written |= {name: draw(_group(group)) for name, group in GROUPS.items()}
    written["table"]["players"], written["table"]["sides"] = draw(st.sampled_from(TABLES))
    while fault := next(problems(Rules.model_validate(written)), None):
        group, place = fault[0][:2]
        if GROUPS[group].is_list:
            del written[group][place]
        else:
            written[group][place] = 0 if place == "minimum" else None
    return Rules.model_validate(written)
