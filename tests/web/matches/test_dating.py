"""A match set up one night and played the next."""

from datetime import UTC, datetime, timedelta

import pytest

SET_UP, NEXT_NIGHT = "2026-03-06T23:00:00Z", "2026-03-07T20:00:00Z"
BID = {"bids": [4, None]}


@pytest.fixture(autouse=True)
def _match(script):
    script.create(id="m", played_at=SET_UP)


def enter(script, at, was=None, now=BID):
    seconds = int(datetime.fromisoformat(at).timestamp())
    change = {"id": at, "hand": 1, "was": was, "now": now}
    return script.post(f"/matches/m/changes?entered_at={seconds}", change).json["match"][
        "played_at"
    ]


def test_it_is_filed_under_the_night_of_its_first_bid(script):
    assert enter(script, "2026-03-07T09:00:00Z", now={"dealer": 1}) == SET_UP
    assert enter(script, NEXT_NIGHT) == NEXT_NIGHT
    assert enter(script, "2026-03-08T20:00:00Z", BID, {"bids": [4, 5]}) == NEXT_NIGHT
    assert [each["id"] for each in script.get("/matches?from=2026-03-07").json["matches"]] == ["m"]
    fields = [each["field"] for each in script.get("/matches/m/log").json["entries"]]
    assert fields == [None, None, "played_at", None]


def test_a_bid_that_was_taken_back_does_not_fix_the_night(script):
    enter(script, "2026-03-07T02:00:00Z")
    enter(script, "2026-03-07T02:00:05Z", BID, None)
    assert enter(script, NEXT_NIGHT) == NEXT_NIGHT


def test_a_bid_soon_after_it_was_set_up_changes_nothing_however_late_it_is_sent(script):
    assert enter(script, "2026-03-06T23:59:00Z") == SET_UP


def test_a_date_that_someone_chose_stays(script):
    script.change("m", field="played_at", was=SET_UP, now="2019-07-04T18:00:00Z")
    assert enter(script, NEXT_NIGHT) == "2019-07-04T18:00:00Z"


def test_a_program_that_gives_no_time_keeps_its_date(script):
    assert script.change("m", hand=1, now=BID).json["match"]["played_at"] == SET_UP


def test_a_clock_that_is_ahead_cannot_file_it_in_the_future(script):
    played_at = datetime.fromisoformat(enter(script, "2900-01-01T00:00:00Z"))
    assert abs(datetime.now(UTC) - played_at) < timedelta(hours=1)
