"""What each release left in a phone's storage is still sent, and open to undo.

``browser-storage.json`` is the localStorage of a phone that lost its signal after the first hand of
"kitchen". It finished the match, undoing one count, began a rematch and entered Cat's bid of 4.
"""

import json

import pytest
from playwright.sync_api import expect
from sqlalchemy import update

from scorekeeper.store.database import db, writing
from scorekeeper.store.models import Club
from tests.browser.support.table import Table
from tests.releases.record import RELEASES
from tests.support.clients import NAMES

CLUB, REMATCH = "npf9740djnbb", "ntpaaebisjldq8"
FIRST = {"bids": [[3, 3], [4, 2]], "tricks": [7, 6]}
SECOND = {"bids": [[3, 3], [2, 3]], "tricks": [6, 7]}


@pytest.mark.parametrize("release", ["0.1.0"])
def test_what_waited_on_a_phone_arrives(release, app, new_member, script):
    with app.app_context(), writing():
        db.session.execute(update(Club).values(public_id=CLUB))
    rules = {"preset": "family", "end": {"target": 100}}
    script.create(id="kitchen", players=NAMES, rules=rules, hands=[FIRST])
    stored = json.loads((RELEASES / release / "browser-storage.json").read_text("utf-8"))
    page = new_member()
    page.evaluate("(stored) => { Object.assign(localStorage, stored); }", stored)

    rematch = Table(page, REMATCH)
    assert rematch.stored(script)["hands"] == [{"dealer": 1, "bids": [[None, 4], None]}]
    kitchen = script.view("kitchen")
    assert (kitchen["match"]["hands"], kitchen["rematch"]) == ([FIRST, SECOND], REMATCH)
    rematch.tap("Undo Cat’s 4")
    rematch.expect_prompt("Cat bids")


@pytest.mark.parametrize("release", ["0.1.0"])
def test_settings_that_a_release_lacked_are_no_change_of_rules(release, new_member, script):
    rules = {"preset": "family", "end": {"target": 100}}
    script.create(id="kitchen", players=NAMES, rules=rules, hands=[FIRST])
    stored = json.loads((RELEASES / release / "browser-storage.json").read_text("utf-8"))
    view = stored["scorekeeper:view:kitchen"]
    seen = {"match": json.loads(view)["match"], "waiting": [], "changes": []}
    kept = {"scorekeeper:view:kitchen": view, "scorekeeper:seen:kitchen": json.dumps(seen)}
    page = new_member()
    page.evaluate("(kept) => { Object.assign(localStorage, kept); }", kept)

    Table(page, "kitchen").expect_totals(61, 60)
    expect(page.locator("#notices")).to_be_empty()
    script.change("kitchen", field="rules", was=rules, now=rules | {"words": {"trick": "book"}})
    expect(page.locator("#notices")).to_contain_text("The rules changed.")
