"""Every table that a club owns is exported, moved and merged.

The tables are found from the schema, so a new one fails here until ``furnish`` fills it and all
three carry it. Each comparison is between databases that number their rows alike.
"""

import pytest
from sqlalchemy import select

from scorekeeper.services import events
from scorekeeper.services.events.links import table_tokens
from scorekeeper.services.events.stored import changing
from scorekeeper.services.history import ratings
from scorekeeper.store.database import Base, db
from tests.support.clients import NAMES, Script
from tests.support.club_pages import join
from tests.support.events import Run

# Whoever holds an archive would get in with the first, and the second is what a move leaves.
STAYS_BEHIND = {"memberships", "departures"}
# A secret of one server, which follows its own club.
STAYS_BEHIND |= {"tv_links"}
# These are empty once the work that they keep track of is done.
STAYS_BEHIND |= {"chores", "staged_clubs", "staged_players", "staged_matches", "staged_events"}
# Links are secrets of one server, so an import makes new ones.
SECRETS = {"watch_token", "share_token", "token"}
HAND = {"bids": [[3, 3], [4, 3]], "tricks": [8, 5]}


def owner_of(table):
    """The foreign key by which a table's rows belong to a club, directly or not."""
    keys = [key for key in table.foreign_keys if key.column.table is not table]
    keys.sort(key=lambda key: (key.column.table.name != "clubs", key.column.table.name))
    parents = ((key, key.column.table) for key in keys)
    return next((key for key, up in parents if up.name == "clubs" or owner_of(up)), None)


OWNED = [
    table
    for table in Base.metadata.sorted_tables
    if owner_of(table) and table.name not in STAYS_BEHIND
]


def in_club(table, club_id):
    key = owner_of(table)
    if key.column.table.name == "clubs":
        return key.parent == club_id
    return key.parent.in_(select(key.column).where(in_club(key.column.table, club_id)))


def contents(app, script, apart_from=(), club_id=1):
    script.get("/players")  # ratings are stored when they are first read
    with app.app_context():
        found = {}
        for table in OWNED:
            columns = [each for each in table.c if each.name not in {"club_id", *apart_from}]
            query = select(*columns).where(in_club(table, club_id)).order_by(*table.primary_key)
            found[table.name] = [row._asdict() for row in db.session.execute(query)]
        return found


def furnish(app, last_players=NAMES):
    script = Script(app)
    script.post("/rule-sets", {"name": "Lake rules", "end": {"target": 300}})
    for day, players in enumerate((NAMES, NAMES, last_players), 1):
        played = {"played_at": f"2026-03-0{day}T19:00:00Z", "rematch_of": f"day-{day - 1}"}
        script.create(id=f"day-{day}", players=players, ended="called", **played)
        script.change(f"day-{day}", id="first", hand=1, now=HAND)
    entrants = [{"players": last_players[::2]}, {"players": last_players[1::2]}]
    Run(script, entrants, {"format": "knockout"}, id="cup")
    with app.app_context():
        ref = events.find_event([1], "cup")
        with changing(ref, "A test") as draft:
            draft.game("g1").match = "day-3"
        table_tokens(events.load_event(ref))
    return script


@pytest.fixture(autouse=True)
def _small_rating_blocks(monkeypatch):
    monkeypatch.setattr(ratings, "BLOCK", 1)


def test_the_sample_club_has_rows_in_every_table(app):
    assert {"matches", "log_entries", "seats"} <= {table.name for table in OWNED}
    assert [name for name, rows in contents(app, furnish(app)).items() if not rows] == []


def test_an_archive_carries_every_table(app, make_app):
    script, elsewhere = furnish(app), make_app()
    receiver = Script(elsewhere)
    receiver.call("POST", "/archive", data=script.get("/archive", buffered=True).data)
    # A table's link is made when it is first asked for.
    expected = contents(app, script, SECRETS) | {"table_links": []}
    assert contents(elsewhere, receiver, SECRETS) == expected


def test_a_move_carries_every_table_and_leaves_nothing(app):
    script, receiver = furnish(app), Script(app, "Receiving club")
    # Both clubs have a "First token", so the log that moves is relabelled.
    altered = {"revision", "device_name"}
    before = contents(app, script, altered)
    phone = join(app, script.invite_url)
    phone.get(receiver.invite_url)
    with app.app_context():
        clubs = Base.metadata.tables["clubs"]
        source = db.session.scalar(select(clubs.c.public_id).where(clubs.c.id == 1))
    assert phone.submit(f"/club/move/{source}").status_code == 303
    assert contents(app, receiver, altered, club_id=2) == before
    assert [name for name, rows in contents(app, script).items() if rows] == []


def test_merged_players_leave_every_table_as_if_they_had_always_been_one(app, make_app):
    script, always_one = furnish(app, ["Annie", *NAMES[1:]]), make_app()
    ids = {each["name"]: each["id"] for each in script.get("/players").json["players"]}
    fields = {"into": ids["Ann"], "confirmed": "y"}
    join(app, script.invite_url).submit(f"/players/{ids['Annie']}/merge", fields)

    unshared = SECRETS | {"public_id", "revision", "at", "created_at", "updated_at"}
    merged, expected = (
        contents(*club, unshared) for club in ((app, script), (always_one, furnish(always_one)))
    )
    for each in (merged, expected):
        del each["events"][0]["document"]["games"][0]["seated_at"]
    assert merged["log_entries"].pop()["after"] == NAMES
    assert merged == expected
