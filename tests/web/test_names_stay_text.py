"""What people type is never markup, a header, a formula or a terminal's command."""

import csv
import io
import json
import re
from functools import partial
from html.parser import HTMLParser
from xml.etree import ElementTree

import openpyxl
import pytest
from click.testing import CliRunner

from scorekeeper.cli import main
from scorekeeper.web.core.assets import INLINE, inline
from scorekeeper.web.history.recap_picture import face_rule
from tests.support.furnished import Furnished, routes
from tests.support.shared_app import one_app_for_the_module

app = one_app_for_the_module()

TEXT = "=<evil>\"'></script></title><evil evil=1>{{7*191}}\x1b[2J\r\n\u202e&"
NAMES = [TEXT, "+\" evil=\"1' evil='1", "@../..\\👨‍👩‍👧‍👦]]><!--", "-مريم\tשרה%0d%0a;\x9b"]
CONTROL_CODES = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e]")


class Markup(HTMLParser):
    """Collects whatever could run, or that a name has turned into."""

    def __init__(self, text):
        super().__init__()
        self.faults = []
        for name in INLINE:
            text = text.replace(inline(name), "")
        self.feed(text.replace(f"<style>{face_rule()}</style>", ""))

    def handle_starttag(self, tag, attrs):
        given = dict(attrs)
        is_inline = tag == "script" and not (given.get("src") or "json" in given.get("type", ""))
        if (
            is_inline
            or tag in ("evil", "style")
            or any(name in ("evil", "style") or name.startswith("on") for name in given)
        ):
            self.faults.append(self.get_starttag_text())


@pytest.fixture(scope="module")
def club(app):
    return Furnished(app, NAMES, TEXT)


def test_the_check_notices_markup():
    assert len(Markup(f'{TEXT}<a title="{NAMES[1]}"><script>1</script>').faults) == 4


def test_in_every_page_picture_and_header(app, club):
    paths = {
        club.path(rule, view=view, kind=kind)
        for method, rule in routes(app)
        for view in (club.finished, club.playing)
        for kind in ("csv", "xlsx")
        if method == "GET"
    }
    paths |= {f"/players/{pair['id']}" for pair in club.board["partnerships"]}
    answers = [club.member.get(path, buffered=True) for path in sorted(paths)]
    answers += [
        club.member.get("/history", query_string={"player": TEXT, "rules": TEXT, "from": TEXT}),
        club.member.submit("/club/name", {"club_name": TEXT}, follow_redirects=True),
        club.member.submit("/club/tokens", {"token_name": NAMES[1]}),
        club.member.submit("/join", {"code": TEXT}),
    ]
    for kind in ("json", "csv"):
        exported = club.script.get(f"/matches/{club.finished['id']}/export.{kind}").data
        answers.append(club.member.submit("/import", {"files": (io.BytesIO(exported), NAMES[1])}))
    named = 0
    for answer in answers:
        path = answer.request.path
        if disposition := answer.headers.get("Content-Disposition"):
            assert re.fullmatch(r"attachment; filename=[a-z0-9][a-z0-9.-]{,99}", disposition), path
        if answer.mimetype == "image/svg+xml":
            assert "<evil>" in "".join(ElementTree.fromstring(answer.data).itertext())
        if answer.mimetype in ("text/html", "image/svg+xml"):
            assert Markup(answer.text).faults == [], path
            assert ">1337" not in answer.text.replace("&gt;", ">"), path
            assert "default-src 'self'" in answer.headers["Content-Security-Policy"], path
            named += "&lt;evil&gt;" in answer.text
    assert named > 40


def test_in_spreadsheets(club):
    paths = [f"/matches/{view['id']}/export" for view in (club.finished, club.playing)]
    history = [(f"/export/{tab}", "/export/history") for tab in ("matches", "hands")]
    for plain, tabbed in [*((path, path) for path in (*paths, "/blank")), *history]:
        get = partial(club.member.get, buffered=True)
        rows = csv.reader(io.StringIO(get(f"{plain}.csv").data.decode("utf-8-sig")))
        texts = [cell for row in rows for cell in row if not re.fullmatch(r"[-+]?[\d.]*", cell)]
        assert any("<evil>" in cell for cell in texts)
        assert [cell for cell in texts if cell[0] in "=+-@\t\r"] == []
        book = openpyxl.load_workbook(io.BytesIO(get(f"{tabbed}.xlsx").data))
        cells = [cell for sheet in book for row in sheet.iter_rows() for cell in row]
        assert {cell.data_type for cell in cells if "<evil>" in str(cell.value)} == {"s"}


def test_in_the_terminal(app, club, tmp_path, monkeypatch):
    monkeypatch.setattr("scorekeeper.cli.commands.clubs.open_app", lambda _data: app)
    match = club.finished["match"] | {"players": NAMES, "teams": [TEXT, ""]}
    (tmp_path / "good.json").write_text(json.dumps(match))
    (tmp_path / "bad.json").write_text(json.dumps({"rules": "family", TEXT: 1}))
    for arguments in (
        ["score", str(tmp_path / "good.json")],
        ["score", str(tmp_path / "bad.json")],
        ["clubs"],
    ):
        printed = CliRunner().invoke(main, arguments, color=True).output
        assert "<evil>" in printed
        assert not CONTROL_CODES.search(printed), arguments
