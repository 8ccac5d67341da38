import gzip
import re
from html import unescape
from io import BytesIO

import pytest
from werkzeug.datastructures import MultiDict

from scorekeeper.files import limits
from scorekeeper.services.transfer import saving
from tests.support.archives import HAND, archive_of, match_line
from tests.support.clients import NAMES, Visitor
from tests.support.importing import stored
from tests.support.sheets import PLAYERS, SIDES, csv, sample

_INPUT = re.compile(r'<input [^>]*?name="([^"]+)" value="([^"]*)"')
_SELECT = re.compile(r'<select [^>]*name="([^"]+)">.*?<option value="([^"]*)" selected', re.DOTALL)


def preview(visitor, *names, rules="family", **contents):
    files = {name: sample(name) for name in names} | contents
    uploads = [(BytesIO(content), name) for name, content in files.items()]
    return visitor.submit("/import", {"files": uploads, "rules": rules})


def send_back(visitor, page, changes):
    fields = MultiDict(
        (name, unescape(value))
        for each in (_INPUT, _SELECT)
        for name, value in each.findall(page.text)
    )
    for name, value in changes.items():
        fields.setlist(name, value if isinstance(value, list) else [value])
    return visitor.client.post("/import", data=fields)


def save(visitor, page, changes=None):
    return send_back(visitor, page, {"save": "", **(changes or {})})


def test_the_preview_shows_totals_columns_and_players_and_saves_nothing(script, member):
    script.create(players=["ann", "Bobb", "", ""])
    text = preview(member, "players.csv").text
    for shown in ("324", "Bid of Ann", "The club’s <bdi>ann</bdi>", "or <bdi>Bobb</bdi>?"):
        assert shown in text
    assert len(stored(script)) == 1


def test_several_files_are_saved_together_each_under_its_rules(script, member):
    page = preview(member, "players.csv", "teams.csv", "five.tsv", club=archive_of(match_line()))
    page = send_back(member, page, {"rules-2": "family"})
    assert page.status_code == 422
    page = send_back(member, page, {"rules-2": "five_player"})
    assert save(member, page).location == "/history"
    assert sorted(match["totals"] for match in stored(script)) == [
        [62, -70],
        [140, -30, 232, -10, 32],
        [312, -230],
        [324, 3],
    ]


def test_one_bad_file_saves_nothing_until_it_is_left_out(script, member):
    page = save(member, preview(member, "wrong-sum.csv", "players.csv"))
    assert (page.status_code, stored(script)) == (422, [])
    assert "Hand 2 (row 3): the tricks add up to 12" in page.text
    save(member, send_back(member, page, {"leave_out": "0"}))
    assert [match["totals"] for match in stored(script)] == [[324, 3]]


def test_a_failure_while_saving_leaves_nothing_behind(script, member, monkeypatch):
    def fail(*_arguments):
        raise saving.RefusedError("disk_full", "The disk is full.")

    page = preview(member, "players.csv", club=archive_of(match_line()))
    monkeypatch.setattr(saving, "look_for", fail)
    assert "The disk is full." in save(member, page).text
    assert stored(script) == []


@pytest.mark.parametrize(
    ("answer", "state"),
    [
        ({}, "finished"),
        ({"fate-0-0": "abandoned"}, "abandoned"),
        ({"fate-0-0": "playing"}, "playing"),
    ],
)
def test_a_sheet_with_no_winner_is_carried_on_only_if_asked(script, member, answer, state):
    save(member, preview(member, "players.csv"), answer)
    assert stored(script)[0]["state"] == state
    assert ("Carry on" in member.get("/").text) == (state == "playing")


@pytest.mark.parametrize(
    ("content", "answer", "expected"),
    [
        # Auckland is 13 hours ahead in December.
        (csv("25 Dec 2019", PLAYERS, "1,3,4,3,3,3,3,3,3"), {}, "2019-12-25T05:00:00Z"),
        (b'{"played_at": "2019-12-25"}', {}, "2019-12-25T05:00:00Z"),
        (b"{}", {"day-0-0": "2019-12-25"}, "2019-12-25T05:00:00Z"),
        (b'{"played_at": "2019-12-24T23:00:00Z"}', {}, "2019-12-24T23:00:00Z"),
    ],
)
def test_a_day_is_one_in_the_viewers_time_zone(script, member, content, answer, expected):
    member.client.set_cookie("scorekeeper_zone", "Pacific/Auckland")
    page = preview(member, file=content)
    assert ('value="2019-12-25"' in page.text) == (not answer)
    save(member, page, answer)
    [match] = stored(script)
    assert match["played_at"] == expected
    exported = member.get(f"/matches/{match['id']}/export.json")
    assert "2019-12-25" in exported.headers["Content-Disposition"]


@pytest.mark.parametrize(("lend", "second"), [({"lend-0-0": "on"}, "Ann"), ({}, "Player 1")])
def test_names_typed_once_can_serve_the_matches_below(script, member, lend, second):
    games = csv(SIDES, "1,6,7,6,6", "Game 2", "1,5,5,7,8", "Game 3", "1,4,4,8,9")
    page = preview(member, games=games)
    assert page.text.count('name="lend-') == 2
    save(member, page, {"players-0-0": NAMES, "players-0-2": ["Eve", "", "", ""], **lend})
    assert [match["players"][0] for match in stored(script)] == ["Eve", second, "Ann"]


def test_names_and_the_day_can_be_given_in_the_preview(script, member):
    page = preview(member, "teams.csv")
    twice = save(member, page, {"players-0-0": ["Ann", "ann", "", ""]})
    assert (twice.status_code, "Two seats are named ann" in twice.text) == (422, True)
    save(member, twice, {"players-0-0": NAMES, "day-0-0": "2019-12-25"})
    [match] = stored(script)
    assert (match["players"], match["played_at"]) == (NAMES, "2019-12-25T18:00:00Z")


def test_totals_under_other_rules_are_shown_before_they_are_saved(script, member):
    page = save(member, preview(member, "players.csv"), {"rules-0": "beginner"})
    assert (page.status_code, stored(script)) == (200, [])
    save(member, page)
    assert stored(script)[0]["rules_name"] == "Beginner"


def test_the_same_sheet_is_added_again_only_when_asked(script, member):
    page = preview(member, "players.csv", copy=sample("players.csv"))
    save(member, page)
    save(member, page)
    assert len(stored(script)) == 1
    page = preview(member, "players.csv")
    assert "already here" in page.text
    save(member, page, {"again-0-0": "on"})
    assert len(stored(script)) == 2


@pytest.mark.parametrize("kind", ["json", "csv", "xlsx"])
def test_the_clubs_own_export_is_recognised(script, member, kind):
    view = script.create(players=NAMES, hands=[HAND])
    save(member, preview(member, file=member.get(f"/matches/{view['id']}/export.{kind}").data))
    assert len(stored(script)) == 1


def test_another_match_with_the_same_id_is_kept_beside_the_clubs(script, member):
    script.create(id="m1", hands=[HAND])
    save(
        member, preview(member, file=b'{"id": "m1", "hands": [{"bids": [4, 4], "tricks": [8, 5]}]}')
    )
    assert script.view("m1")["sheet"]["totals"] == [62, -70]
    assert sorted(match["totals"] for match in stored(script)) == [[44, 41], [62, -70]]


def test_an_import_leaves_the_next_matchs_set_up_alone(member):
    save(member, preview(member, "five.tsv", rules="five_player"))
    assert '<option value="family" selected>' in member.get("/import").text


def test_a_stranger_gets_the_archives_club_on_saving_and_not_before(stranger):
    page = preview(stranger, club=archive_of(match_line()))
    assert stranger.get("/api/v1/matches").status_code == 401
    save(stranger, page)
    assert stranger.get("/api/v1/matches/m1").status_code == 200
    assert "Old Club" in stranger.get("/").text


def test_an_archive_with_nothing_new_is_not_offered_for_saving(member):
    archive = archive_of(match_line())
    first = preview(member, club=archive)
    assert 'name="save"' in first.text
    save(member, first)
    again = preview(member, club=archive).text
    assert "nothing to save" in again
    assert 'name="save"' not in again


def test_an_archive_with_no_matches_still_brings_its_name(stranger):
    page = preview(stranger, club=archive_of())
    assert 'name="save"' in page.text
    save(stranger, page)
    assert "Old Club" in stranger.get("/").text


def test_another_worker_can_save_what_was_previewed(app, make_app, script, member):
    page = preview(member, "players.csv")
    elsewhere = Visitor(make_app(DATA=app.instance_path))
    for name in ("scorekeeper_device", "scorekeeper_session"):
        elsewhere.client.set_cookie(name, member.client.get_cookie(name).value)
    assert save(elsewhere, page).status_code == 303
    assert len(stored(script)) == 1


def test_names_stay_text_in_the_preview(member):
    content = csv(PLAYERS.replace("Ann", "<b>A"), "1,3,4,3,3,3,3,3,3", "<script>B")
    text = preview(member, **{"<i>.csv": content}).text
    assert "&lt;b&gt;A" in text
    assert not any(tag in text for tag in ("<b>A", "<script>B", "<i>"))


@pytest.mark.parametrize(
    "changes",
    [{"day-0-0": "0001-01-01"}, {"players-0-0": ["x" * 99, "", "", ""]}],
)
def test_bad_answers_are_refused(script, member, changes):
    assert save(member, preview(member, "players.csv"), changes).status_code == 422
    assert stored(script) == []


def test_no_file_too_many_and_too_large_are_said_beside_the_field(member, monkeypatch):
    assert "Choose a file to import." in preview(member).text
    assert "at most 100 files" in preview(member, **{str(n): b"x" for n in range(101)}).text
    monkeypatch.setattr(limits, "ARCHIVE_BYTES", 1000)
    kind = "multipart/form-data; boundary=x"
    response = member.client.post("/import", data=b"x" * 2_100_000, content_type=kind)
    assert (response.status_code, "too large" in response.text) == (413, True)


def test_an_import_needs_the_forms_token(member):
    files = {"files": (BytesIO(sample("players.csv")), "players.csv")}
    assert member.client.post("/import", data=files).status_code == 400


def test_another_apps_packed_file_is_told_what_can_be_read(member):
    page = preview(member, backup=gzip.compress(b'{"games": []}'))
    assert "packed file is not a club archive" in page.text
