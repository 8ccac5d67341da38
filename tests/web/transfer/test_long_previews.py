"""Previews in pages, with the upload waiting on the server."""

import base64
import json
import os
import time
from pathlib import Path

import pytest
from bs4 import BeautifulSoup

from scorekeeper.files import limits
from scorekeeper.scoring import PRESETS
from scorekeeper.services.progress import CancelledError, reporting_to
from scorekeeper.services.transfer import held, imports, previews, readings
from tests.support.archives import HAND, archive_of, match_line
from tests.support.clients import NAMES, Visitor
from tests.support.club_pages import words
from tests.support.importing import press, stored, upload
from tests.support.sheets import ONE, SIDES, csv, sample

DRAWN = ("7,6,6,7", "6,7,7,6")  # each side is set in turn, so nobody ever wins


def games(count):
    return csv(SIDES, *(row for n in range(count) for row in (f"1 Jan {2000 + n}", f"1,{ONE}")))


def waiting(app):
    return list(Path(app.instance_path, held.FOLDER).glob("*/*.upload"))


def test_answers_survive_other_pages_and_save_saves_every_page(app, script, member):
    first = upload(member, games=games(12))
    assert ('value="0-9"' in first.text, 'value="0-10"' in first.text) == (True, False)
    second = press(member, first, "Next", {"players-0-8": NAMES, "lend-0-8": "on"})
    assert second.text.count('name="players-0-11" value="Ann"') == 1
    again = press(member, second, "Previous", {"fate-0-11": "abandoned"})
    assert 'name="lend-0-8" checked' in again.text
    press(member, again, "Save 12 matches")
    saved = sorted(stored(script), key=lambda match: match["played_at"])
    assert [match["players"][0] for match in saved] == ["Player 1"] * 8 + ["Ann"] * 4
    assert [match["state"] for match in saved] == ["finished"] * 11 + ["abandoned"]
    assert all(match["totals"] == [61, 60] for match in saved)
    assert waiting(app) == []


def test_a_problem_on_another_page_is_pointed_to_and_stops_the_save(script, member):
    second = press(member, upload(member, games=games(12)), "Next")
    first = press(member, second, "Previous", {"players-0-11": ["Ann", "ann", "", ""]})
    assert (first.status_code, "Two seats" in first.text) == (422, False)
    for label in ("from row 25", "Save"):
        assert "Two seats are named ann" in press(member, first, label).text
    assert stored(script) == []


def test_every_hand_and_remark_of_a_long_match_can_be_reached(member):
    page = upload(member, long=csv(SIDES, *(f"{2 * n + 2},{DRAWN[n % 2]}" for n in range(120))))
    hands = press(member, press(member, page, "See all 120 hands"), "Next")
    rows = BeautifulSoup(hands.text, "html.parser").select("tbody th")
    assert [int(row.text) for row in rows] == list(range(101, 121))
    page = press(member, hands, "Back to the import")
    remarks = press(member, press(member, page, "See all 120 remarks"), "Go", {"part": "99"})
    assert "no hand 239 before hand 240" in remarks.text


def test_every_player_of_an_archive_can_be_reached(member):
    players = ({"player": {"name": f"Cousin {n}"}} for n in range(40))
    page = upload(member, club=archive_of(*players))
    assert "Cousin 39" not in page.text
    assert "Cousin 39" in press(member, page, "See all 40 players").text


def test_a_page_stays_small_when_every_text_is_as_long_as_it_can_be(member):
    long = '"' * 59
    notes = [{"side": 0, "points": 1, "note": '"' * 200}] * 50
    match = {"players": [f"{long}{n}" for n in range(4)], "teams": [f"{long}a", f"{long}b"]}
    match["hands"] = [HAND | {"adjustments": notes[: n * 10]} for n in range(6)]
    files = {f"{'<' * 190}{n}": json.dumps(match).encode() for n in range(7)}
    page = upload(member, **files)
    assert page.status_code == 200
    assert max(len(page.data), len(press(member, page, "See all 6 hands").data)) < 200_000


def test_later_steps_read_no_file_again_until_its_rules_change(script, member, monkeypatch):
    page = upload(member, games=games(11), club=archive_of(match_line()))
    calls, read_file = [], readings.read_file
    monkeypatch.setattr(readings, "survey_archive", None)
    monkeypatch.setattr(
        readings, "read_file", lambda *given: calls.append(given[1]) or read_file(*given)
    )
    page = press(member, press(member, page, "Next"), "Score again", {"rules-0": "beginner"})
    press(member, press(member, page, "Previous"), "Save 12 matches")
    assert (calls, len(stored(script))) == ([PRESETS["beginner"]], 12)


def test_files_that_do_not_fit_can_be_left_out_or_made_room_for(script, member, monkeypatch):
    monkeypatch.setattr(limits, "IMPORT_HANDS", 3)
    page = upload(member, a=games(2), b=games(3), c=b"{}")
    assert words(page).count("at most 3 hands. Import this file afterwards.") == 2
    assert "Save 4 matches" in press(member, page, "Leave this file out").text
    press(member, press(member, page, "Leave out the 2 refused files"), "Save 2 matches")
    assert len(stored(script)) == 2


def test_a_refused_upload_is_neither_sent_back_nor_kept(app, member):
    page = upload(member, junk=b'{"hands": 5, "notes": "%s"}' % (b"x" * 100_000))
    assert (page.status_code, len(page.data) < 10_000, waiting(app)) == (422, True, [])


def test_a_form_that_carries_its_files_still_saves(script, member):
    form = {"name-2": "a.csv", "rules-2": "family", "seen-2": "family", "save": ""}
    form |= {"match": "2-0", "players-2-0": NAMES}
    assert member.submit("/import", form | {"content-2": "%é"}).status_code == 422
    member.submit("/import", form | {"content-2": base64.b64encode(sample("teams.csv")).decode()})
    assert [(each["players"], each["totals"]) for each in stored(script)] == [(NAMES, [312, -230])]


def test_another_browser_cannot_use_a_preview(app, member):
    page, other = upload(member, games=games(1)), Visitor(app)
    secret = BeautifulSoup(page.text, "html.parser").select_one("[name=held]")["value"]
    assert "no longer kept" in other.submit("/import", {"held": secret}).text
    assert member.submit("/import", {"held": secret}).status_code == 200


def test_an_unused_upload_expires_and_is_deleted(app, script, member, monkeypatch):
    page = upload(member, games=games(1))
    long_ago = time.time() - held.KEPT_HOURS * 3600 - 1
    os.utime(waiting(app)[0].parent, (long_ago, long_ago))
    assert "no longer kept" in press(member, page, "Save").text
    monkeypatch.setitem(app.extensions, "next_upload_sweep", 0)
    member.get("/")
    assert (waiting(app), stored(script)) == ([], [])


@pytest.mark.parametrize(
    ("limit", "most"), [("MOST_BYTES", 250), ("MOST_HELD", 2), ("MOST_FOR_ONE_OWNER", 2)]
)
def test_the_longest_unused_upload_makes_room(tmp_path, monkeypatch, limit, most):
    monkeypatch.setattr(held, limit, most)
    kept = []
    for age in (10, 20, 0):
        kept.append(held.hold(tmp_path, "Ann", {0: b"x" * 100}))
        os.utime(kept[-1].folder, (time.time() - age,) * 2)
    assert [each.folder.exists() for each in kept] == [True, False, True]


def test_a_disk_that_takes_no_upload_is_named(member, monkeypatch):
    def full(*_arguments):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", full)
    assert "its disk is full" in upload(member, games=games(1)).text


def test_a_preview_reports_each_file_and_can_be_cancelled(app):
    heard = []

    def listen(progress):
        heard.append((progress.done, progress.total))
        if progress.done:
            raise CancelledError

    uploads = [previews.Upload("a", b"{}", PRESETS["family"])] * 3
    with app.app_context(), reporting_to(listen), pytest.raises(CancelledError):
        imports.preview_import(None, uploads, None)
    assert heard == [(0, 3), (1, 3)]
