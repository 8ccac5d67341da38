"""Freezes this release's database and archive: python -m tests.releases.record

Run it once for each release that changes what is stored. Never run it over a folder that is
already there: those files stand for what people have on their disks.
"""

import sqlite3
import tempfile
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

from scorekeeper.app import DATABASE_FILE, create_app
from scorekeeper.services import codes
from scorekeeper.store.copies import copy_sqlite
from tests.conftest import close_app
from tests.support.clients import NAMES, Script

RELEASES = Path(__file__).parent
# Made-up credentials, which open nothing but these files.
TOKEN, OTHER_TOKEN, COOKIE = "sample-token", "sample-token-of-the-other-club", "sample-cookie"
INVITE, WATCH, SHARE = "AAAAA-AAAA1", "sample-watch-", "sample-share-"
HOUSE_RULES = {
    "preset": "family",
    "name": "Lake rules",
    "end": {"target": 300},
    "stakes": {"cents": 25, "per_points": 10},
}
FINISHED = [
    {"bids": [[2, 3], [4, 3]], "tricks": [6, 7]},
    {"bids": [4, 4], "tricks": [4, 9], "void": True},
    {"bids": [["nil", 5], 7], "tricks": [[0, 6], 7], "penalties": [{"side": 1, "key": "misdeal"}]},
    {"bids": [None, 3], "tricks": [10, 3], "specials": [{"side": 0, "key": "ten_for_two"}]},
]


def play(app):
    club = Script(app)

    def must(response):
        assert response.status_code in (200, 201), response.json
        return response.json

    key = must(club.post("/rule-sets", HOUSE_RULES))["key"]
    must(club.call("PUT", f"/rule-sets/{key}/default"))
    evening = {"players": NAMES, "rules": HOUSE_RULES, "place": "The lake house"}
    club.create(id="finished", played_at="2026-03-06T19:30:00Z", notes="Zoë dealt ♠", **evening)
    slip = FINISHED[0] | {"tricks": [7, 6]}
    must(club.change("finished", id="slip", hand=1, now=slip))
    must(club.change("finished", id="correction", hand=1, was=slip, now=FINISHED[0]))
    for number, hand in enumerate(FINISHED[1:], 2):
        must(club.change("finished", id=f"hand-{number}", hand=number, now=hand))
    club.create(id="rematch", rematch_of="finished", played_at="2026-03-06T20:30:00Z", **evening)
    must(club.change("rematch", id="hand-1", hand=1, now={"bids": [6, 7], "tricks": [8, 5]}))
    must(club.change("rematch", id="bid", hand=2, now={"bids": [[3, None], None]}))
    club.create(
        id="called",
        rules="three_player",
        players=["Ann", "Zoë 🂡", "דוד"],
        played_at="2026-04-03T18:00:00Z",
        start=[{"score": 100, "bags": 9}, {"score": 0, "bags": 0}, {"score": 0, "bags": 0}],
        hands=[
            {
                "bids": [5, 6, 6],
                "tricks": [7, 6, 4],
                "adjustments": [{"side": 2, "points": 5, "note": "Brought cake"}],
            }
        ],
    )
    must(club.change("called", id="end", field="ended", now="called"))
    club.create(id="deleted", players=NAMES, hands=[{"bids": [4, 9], "tricks": [4, 9]}])
    must(club.call("DELETE", "/matches/deleted"))
    phone = app.test_client()
    phone.get(club.invite_url)
    for player in club.get("/players").json["players"]:
        if player["name"] == "Dan":
            csrf = {"csrf_token": phone.get("/api/v1/csrf").json["token"]}
            assert phone.post(f"/players/{player['id']}/retire", data=csrf).status_code == 303
    Script(app, "Other club").create(id="elsewhere")
    return club.get("/archive", buffered=True).data


def replace_secrets(database):
    with closing(sqlite3.connect(database)) as connection:
        with connection:
            for device, secret in enumerate((TOKEN, COOKIE, OTHER_TOKEN), 1):
                update = "UPDATE devices SET secret_hash = ? WHERE id = ?"
                connection.execute(update, (codes.digest(secret), device))
            connection.execute("UPDATE clubs SET invite = 'AAAAAAAAA' || id")
            connection.execute("UPDATE clubs SET invite_link = ? || id", ("A" * 19,))
            connection.execute("UPDATE matches SET watch_token = ? || public_id", (WATCH,))
            connection.execute("UPDATE rule_sets SET share_token = ? || id", (SHARE,))
        connection.execute("VACUUM")


if __name__ == "__main__":
    folder = RELEASES / version("scorekeeper")
    folder.mkdir()
    with tempfile.TemporaryDirectory() as data:
        app = create_app({"TESTING": True, "DATA": data})
        (folder / "club.jsonl.gz").write_bytes(play(app))
        close_app(app)
        replace_secrets(Path(data, DATABASE_FILE))
        copy_sqlite(Path(data, DATABASE_FILE), folder / DATABASE_FILE)
