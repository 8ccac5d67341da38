"""Scoring with the link on a table's card."""

from uuid import uuid4

from sqlalchemy import select

from scorekeeper.services.events.finding import EventRef
from scorekeeper.services.events.links import replace_table_link, table_tokens
from scorekeeper.services.events.stored import load_event
from scorekeeper.store.database import db
from scorekeeper.store.models import EventRecord


def _ref(run):
    record = db.session.scalar(select(EventRecord).filter_by(public_id=run.id))
    return EventRef(record.id, record.club_id, record.public_id)


def token_of(app, run, table=1, *, replace=False):
    with app.app_context():
        if replace:
            replace_table_link(_ref(run), table, "The desk")
        return table_tokens(load_event(_ref(run)))[table]


def late_entries(app, run):
    with app.app_context():
        return load_event(_ref(run)).event.late


class Card:
    """A phone with no cookies that has scanned a table's card."""

    def __init__(self, app, run, table=1):
        self.client, self.token = app.test_client(use_cookies=False), token_of(app, run, table)
        self.match_id = self.client.post(f"/api/v1/t/{self.token}/match").json["view"]["id"]

    @property
    def path(self):
        return f"/matches/{self.match_id}~{self.token}"

    def get(self, path=""):
        return self.client.get(f"/api/v1{self.path}{path}")

    def change(self, **change):
        return self.client.post(f"/api/v1{self.path}/changes", json={"id": uuid4().hex, **change})

    def hand_over(self, *changes):
        return self.client.post(f"/api/v1{self.path}/late", json={"changes": list(changes)})

    @property
    def event(self):
        return self.get("/event").json["event"]
