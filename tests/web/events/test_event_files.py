"""An event's results as spreadsheets, and its fixtures as a calendar."""

import csv
from datetime import date, datetime
from io import BytesIO
from urllib.parse import urlsplit

from icalendar import Calendar
from openpyxl import load_workbook

from tests.support.events import Run

TEAMS = [{"name": "=Aces"}, {"name": "Kings; Queens"}, {"players": ["Zoë", "Bob"]}]


def test_spreadsheets_hold_the_results_and_the_standings_with_names_as_text(script, member):
    run = Run(script, TEAMS[:2], {"format": "round_robin", "dates": ["2027-01-08T19:30"]})
    run.result("g1", -40, 250, winner=0)
    evening = datetime.fromisoformat("2027-01-08T19:30")
    result = [1, 1, None, evening, 1, "=Aces", "Kings; Queens", -40, 250, "=Aces"]
    first = [1, 1, "=Aces", None, 1, 1, 0, -40, 250, -290, -40, None]

    workbook = load_workbook(BytesIO(member.get(f"/events/{run.id}/export.xlsx").data))
    assert [cell.value for cell in workbook["Results"][2]] == [*result, "Typed in"]
    assert [cell.value for cell in workbook["Standings"][2]] == first
    assert workbook["Results"]["F2"].data_type == "s"

    text = member.get(f"/events/{run.id}/export.csv").data.decode("utf-8-sig")
    rows = list(csv.reader(text.splitlines()))
    assert (rows[0], rows[2], rows[6]) == (["Spring Cup"], ["Results"], ["Standings"])
    assert rows[4][5:] == ["'=Aces", "Kings; Queens", "-40", "250", "'=Aces", "Typed in"]


def test_a_calendar_has_the_dated_fixtures_and_keeps_their_uids(script, member, stranger):
    run = Run(script, TEAMS, {"format": "round_robin"}, id="secret-id")
    address = f"{urlsplit(run.made['watch_url']).path}/calendar.ics"

    def entries(query=""):
        return Calendar.from_ical(stranger.get(address + query).data).walk("VEVENT")

    refused = stranger.get(address)
    assert (refused.status_code, "has a date" in refused.text) == (422, True)

    run.do("", {"dates": ["2027-01-08", "2027-01-15T19:30", ""]}, "PATCH")
    day, evening = entries()
    assert (day.start, day.end) == (date(2027, 1, 8), date(2027, 1, 9))
    assert evening.start == datetime.fromisoformat("2027-01-15T19:30")
    whole = stranger.get(address).text
    assert "secret-id" not in whole
    assert address.split("/")[2] not in whole
    assert member.get(f"/events/{run.id}/export.ics").text == whole

    run.do("", {"dates": ["2027-02-01", "2027-02-08", "2027-02-15"]}, "PATCH")
    moved = entries()
    assert [each["uid"] for each in moved[:2]] == [day["uid"], evening["uid"]]
    assert moved[0]["sequence"] > day["sequence"]
    assert ["Zoë & Bob" in each["summary"] for each in entries("?entrant=2")] == [True, True]
    assert {stranger.get(f"{address}?entrant={n}").status_code for n in (3, -1, "x")} == {422}

    run.do("/entrants/2", {"withdrawn": True}, "PATCH")
    called_off = {"Zoë & Bob" in each["summary"]: each["status"] for each in entries()}
    assert called_off == {True: "CANCELLED", False: "CONFIRMED"}
