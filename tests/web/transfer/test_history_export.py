import csv
import io
import random
import tempfile
from datetime import datetime

import openpyxl
import pytest

from scorekeeper.services.progress import CancelledError, reporting_to
from scorekeeper.services.transfer import history_sheets
from scorekeeper.web.core import zones
from tests.support.clients import NAMES, Script
from tests.support.random_matches import random_match

# Standard rules. Ann's nil is 100 and Cat's 4 with 6 taken is 42; the others bid 8 and take 7.
NIL = {"bids": [["nil", 4], [3, 5]], "tricks": [[0, 6], [3, 4]]}
FRIDAY = {"rules": "standard", "players": NAMES, "played_at": "2026-01-10T02:30:00Z"}


def by_heading(rows):
    headings, *body = rows
    return [dict(zip(headings, row, strict=True)) for row in body]


def workbook(member, query=""):
    data = member.get(f"/export/history.xlsx{query}", buffered=True).data
    return {tab.title: by_heading(tab.values) for tab in openpyxl.load_workbook(io.BytesIO(data))}


def csv_of(member, tab, query=""):
    data = member.get(f"/export/{tab}.csv{query}", buffered=True).data
    return by_heading(csv.reader(io.StringIO(data.decode("utf-8-sig"))))


def column(rows, heading):
    return [row[heading] for row in rows]


def test_a_match_and_each_of_its_hands_have_a_row(script, member):
    late = {"points": [30, 50], "adjustments": [{"side": 1, "points": -10}]}
    script.create(**FRIDAY, id="m", hands=[NIL, NIL | {"void": True}, late], ended="called")
    member.client.set_cookie(zones.COOKIE, "America/Chicago")
    [match], hands = workbook(member).values()
    when = {"Night": datetime(2026, 1, 9), "Time": datetime(2026, 1, 9, 20, 30)}  # noqa: DTZ001
    assert next(iter(match)) == next(iter(hands[0])) == "Match id"
    assert match.items() >= {"Match id": "m", "Winner": "Ann & Cat", "Hands": 2, **when}.items()
    assert [match[f"Side 1 {each}"] for each in ("total", "bags", "result")] == [172, 2, "Won"]
    assert [match[f"Side 2 {each}"] for each in ("total", "bags", "result")] == [-40, 0, "Lost"]
    assert column(hands, "Status") == ["Scored", "Struck out", "Typed"]
    assert column(hands, "Side 1 points") == [142, None, 30]
    assert column(hands, "Side 2 total") == [-80, None, -40]
    assert column(hands, "Side 2 adjustments") == [None, None, -10]
    assert column(hands, "Side 2 bid") == [8, None, None]
    assert column(hands, "Side 2 set") == column(hands, "Side 1 nils made") == [1, None, None]
    assert column(hands, "Side 1 player 1 bid") == ["Nil", None, None]
    assert [hands[0][f"Side 2 player 2{each}"] for each in ("", " bid", " tricks")] == ["Dan", 5, 4]
    assert column(csv_of(member, "hands"), "Side 2 total") == ["-80", "", "-40"]


def test_tables_of_any_size_share_their_columns(script, member):
    stakes = {"preset": "standard", "stakes": {"cents": 500}}
    paper = {"start": [{"score": 310}, {"score": 520}], "ended": "called", "rules": stakes}
    script.create(**FRIDAY | paper)
    script.create(rules="five_player", players=[*NAMES, "Eve"])
    tabs = workbook(member)
    matches = tabs["Matches"]
    assert column(matches, "State") == ["Finished", "Under way"]
    assert column(matches, "Side 2 result") == ["Won", None]
    assert column(matches, "Side 2 total") == [520, 0]
    assert column(matches, "Side 5") == [None, "Eve"]
    assert column(matches, "Side 1 player 2") == ["Cat", None]
    lost, won = (matches[0][f"Side {side} player 1 winnings"] for side in (1, 2))
    assert won == -lost > 0
    assert tabs["Hands"] == []


def test_a_result_from_paper_has_only_what_was_written_down(script, member):
    script.create(**FRIDAY, start=[{"score": 400}, {"score": 400}], ended="called")
    script.create(rules="standard", teams=["Aces", "Kings"], ended="won 1")
    matches = csv_of(member, "matches")
    assert column(matches, "How it ended") == ["Scored on paper."] * 2
    assert column(matches, "Side 2 total") == ["400", ""]
    assert column(matches, "Side 2 player 1") == ["Bob", ""]


def test_the_hands_of_any_match_add_up_to_its_total(script, member):
    starts = {}
    for seed in range(25):
        match = script.create(**random_match(random.Random(seed)))["match"]
        starts[match["id"]] = [start["score"] for start in match.get("start", [])]
    hands = csv_of(member, "hands")
    for match in csv_of(member, "matches"):
        own = [hand for hand in hands if hand["Match id"] == match["Match id"]]
        for side in (side for side in range(1, 7) if match.get(f"Side {side}")):
            points = sum(int(each or 0) for each in column(own, f"Side {side} points"))
            start = sum(starts[match["Match id"]][side - 1 : side])
            assert start + points == int(match[f"Side {side} total"])


def test_the_filter_goes_from_history_to_the_file(app, script, member):
    script.create(players=NAMES)
    script.create(players=["Eve", *NAMES[1:]], id="hers", hands=[NIL], rules="standard")
    script.call("DELETE", f"/matches/{script.create(players=['Eve', *NAMES[1:]])['id']}")
    Script(app, "Another club").create(players=["Eve", *NAMES[1:]])
    assert 'href="/export?player=Eve"' in member.get("/history?player=Eve").text
    page = member.get("/export?player=Eve").text
    assert "/export/history.xlsx?player=Eve" in page
    assert "1 match," in page
    for rows in workbook(member, "?player=Eve").values():
        assert column(rows, "Match id") == ["hers"]
    assert column(csv_of(member, "matches", "?player=Eve"), "Match id") == ["hers"]
    refusal = member.get("/export/history.xlsx?from=someday")
    assert (refusal.status_code, "Give a date" in refusal.text) == (422, True)


def test_more_rows_than_excel_holds_are_refused_but_go_into_csv(script, member, monkeypatch):
    script.create(**FRIDAY, hands=[NIL, NIL | {"void": True}])
    monkeypatch.setattr(history_sheets, "MOST_ROWS", 3)
    assert len(workbook(member)["Hands"]) == 2
    monkeypatch.setattr(history_sheets, "MOST_ROWS", 2)
    assert "That is 2 hands, and Excel has room for 1." in member.get("/export/history.xlsx").text
    assert len(csv_of(member, "hands")) == 2


def test_a_cancelled_workbook_leaves_no_file_behind(app, script, tmp_path, monkeypatch):
    def cancel(_progress):
        raise CancelledError

    script.create()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    with app.app_context(), reporting_to(cancel), pytest.raises(CancelledError):
        history_sheets.export_workbook(1, history_sheets.Filters(), io.BytesIO())
    assert list(tmp_path.iterdir()) == []
