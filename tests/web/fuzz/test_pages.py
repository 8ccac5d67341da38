"""Nonsense in forms, addresses and headers gets a refusal, never a crash."""

import random
from html.parser import HTMLParser
from io import BytesIO
from urllib.parse import quote

import pytest

from tests.support.furnished import Furnished, routes
from tests.support.nonsense import LENGTH, TEXTS
from tests.support.shared_app import one_app_for_the_module

app = one_app_for_the_module()

QUERY_KEYS = [
    *("player", "partner", "rules", "state", "from", "to", "tz", "cursor"),
    *("match", "target", "undo", "club", "kept"),
]
HEADERS = [
    *("Cookie", "Authorization", "User-Agent", "Referer", "Origin", "Host", "Range"),
    *("Accept-Encoding", "Content-Type", "X-CSRFToken", "If-None-Match"),
]
COOKIES = ("scorekeeper_device", "scorekeeper_session", "scorekeeper_zone")
ENDINGS = ("/leave", "/delete", "/erase", "/sign-out", "/invite", "/watch-link", "/share")
ENDINGS += ("/tv/replace", "/tv/off")


class Forms(HTMLParser):
    """A page's forms, filled in as a browser would send them."""

    def __init__(self, answer):
        super().__init__()
        self.found, self.path, self.open = [], answer.request.path, None
        self.feed(answer.text if answer.mimetype == "text/html" else "")

    def handle_starttag(self, tag, attrs):
        given = {name: value or "" for name, value in attrs}
        name, kind = given.get("name"), given.get("type")
        if tag == "form":
            where = given.get("method", "get").upper(), given.get("action") or self.path
            self.found.append((*where, {}, []))
        elif self.found and name and name != "csrf_token":
            *_, fields, buttons = self.found[-1]
            self.open = name
            if tag == "button":
                buttons.append({name: given.get("value", "")})
            elif kind in ("checkbox", "radio") and "checked" not in given:
                fields.setdefault(name, None)
            else:
                fields[name] = given.get("value", "")
        elif tag == "option" and self.found:
            fields = self.found[-1][2]
            if "selected" in given or fields.get(self.open) == "":
                fields[self.open] = given.get("value", "")


def pages(app):
    return [rule for method, rule in routes(app) if method == "GET"]


def forms_of(app, club):
    match, phone = club.playing["id"], club.member
    shown = [rule for rule in pages(app) if not any(s in rule.rule for s in ("/api", "archive"))]
    answers = [phone.get(club.path(rule, view=club.playing), buffered=True) for rule in shown]
    answers.append(phone.get(f"/matches/{match}/rules/change?target=300"))
    for content in (
        club.script.get(f"/matches/{match}/export.csv").data,
        b"Bid,Tricks,Bid,Tricks\n4,6,5,7",
    ):
        answers.append(phone.submit("/import", {"files": (BytesIO(content), "sheet.csv")}))
    found = [form for answer in answers for form in Forms(answer).found]
    return [form for form in found if form[2] and not form[1].split("?")[0].endswith(ENDINGS)]


def test_forms(app):
    chance, club = random.Random(1), Furnished(app)
    forms, token = forms_of(app, club), club.member.csrf_token()
    assert len(forms) > 15
    statuses = set()
    for method, action, fields, buttons in forms * LENGTH:
        sent = fields | chance.choice([*buttons[-3:], *buttons, {}])
        for name in chance.choices(list(sent), k=chance.choice([1, 1, 2, 3])):
            sent[name] = chance.choice([*TEXTS, None, None])
        sent = {name: value for name, value in sent.items() if value is not None}
        options = {"query_string" if method == "GET" else "data": sent}
        answer = club.member.client.open(
            action, method=method, headers={"X-CSRFToken": token}, follow_redirects=True, **options
        )
        assert answer.status_code < 500, (action, sent)
        statuses.add(answer.status_code)
    assert {200, 422} <= statuses
    for rule in pages(app):
        assert club.member.get(club.path(rule, view=club.playing), buffered=True).status_code < 500


@pytest.mark.parametrize("where", ["path", "query", "header"])
def test_requests(app, where):
    chance, club = random.Random(2), Furnished(app)
    token = club.member.csrf_token()
    cookies = {name: getattr(club.member.client.get_cookie(name), "value", "") for name in COOKIES}
    client = app.test_client(use_cookies=False)
    kept = [(method, rule) for method, rule in routes(app) if not rule.rule.endswith(ENDINGS)]
    for method, rule in (routes(app) if where == "path" else kept) * LENGTH:
        path, text = club.path(rule, method, club.playing), chance.choice(TEXTS)
        headers, query, jar = {"X-CSRFToken": token}, {}, dict(cookies)
        if where == "path" and "<" in rule.rule:
            parts = path.split("/")
            changeable = [at for at, part in enumerate(rule.rule.split("/")) if "<" in part]
            parts[chance.choice(changeable)] = quote(text, safe="")
            path = "/".join(parts)
        elif where == "query" and method == "GET":
            query = {key: chance.choice(TEXTS) for key in chance.sample(QUERY_KEYS, 2)}
        elif where == "header" and method != "DELETE":
            written = "".join(text.splitlines()).encode().decode("latin-1")
            name = chance.choice([*HEADERS, *COOKIES])
            (jar if name in COOKIES else headers)[name] = chance.choice(["", "Bearer "]) + written
        else:
            continue
        headers.setdefault("Cookie", "; ".join(f"{name}={value}" for name, value in jar.items()))
        as_sent = {f"HTTP_{name.upper().replace('-', '_')}": each for name, each in headers.items()}
        answer = client.open(
            path, method=method, query_string=query, environ_overrides=as_sent, buffered=True
        )
        assert answer.status_code < 500, (method, path, query, headers)


@pytest.mark.parametrize("path", ["/history", "/api/v1/matches", "/api/v1/players"])
def test_each_filter(app, path):
    club, chance = Furnished(app), random.Random(3)
    for key in ("player", "rules", "from", "to", "tz", "cursor"):
        for text in TEXTS if LENGTH > 1 else ["a\0b", *chance.sample(TEXTS, 4)]:
            assert club.member.get(path, query_string={key: text}).status_code in (200, 422)
