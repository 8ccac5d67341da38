import pytest

from tests.support.archives import HAND, lines_of
from tests.support.clients import NAMES
from tests.support.sheets import read_all, totals


@pytest.mark.parametrize("kind", ["json", "csv", "xlsx"])
def test_a_member_downloads_a_match_and_a_stranger_cannot(script, member, stranger, kind):
    path = f"/matches/{script.create(players=NAMES, hands=[HAND])['id']}/export.{kind}"
    assert path in member.get("/export").text
    [found] = read_all(member.get(path).data, rules=None)
    assert totals(found) == [62, -70]
    assert stranger.get(path).status_code == 404


def test_the_archive_is_offered_to_members_only(member, stranger):
    assert "/export/archive" in member.get("/export").text
    with member.get("/export/archive") as response:
        assert lines_of(response.data)[0]["name"] == "Friday Club"
        assert response.headers["Content-Disposition"].endswith("-friday-club.jsonl.gz")
    assert "/export/archive" not in stranger.get("/export").text
    assert stranger.get("/export/archive").status_code == 401


def test_anyone_gets_a_blank_sheet_for_any_rules(stranger):
    assert "Little Mo" in stranger.get("/blank").text
    assert "Seat 5" in stranger.get("/blank?rules=five_player").text
    [found] = read_all(stranger.get("/blank.xlsx?rules=five_player").data, rules=None)
    assert found.match.rules.table.players == 5
    assert stranger.get("/blank?rules=nonsense").status_code == 404
