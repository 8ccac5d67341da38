"""What is kept for a revision is that revision's, whatever was saved while it was being read."""

from datetime import timedelta

from scorekeeper.services.events import sharing
from scorekeeper.services.events.finding import EventRef
from scorekeeper.services.events.following import load_shown, moment_of
from scorekeeper.services.events.parsed import parsed
from scorekeeper.store.database import db
from scorekeeper.store.models import EventRecord
from tests.support.events import WON, Run

TWO_HANDS = {"preset": "family", "end": {"target": 200}}


def ref_of(app):
    with app.app_context():
        record = db.session.query(EventRecord).one()
        return EventRef(record.id, record.club_id, record.public_id)


def read_late(app, monkeypatch, save):
    """The save lands just after the revision is worked out."""
    ref = ref_of(app)
    with app.app_context():
        moment = moment_of(ref)
    assert save().status_code == 200
    with app.app_context(), monkeypatch.context() as patch:
        patch.setattr(sharing, "moment_of", lambda _ref: moment)
        sharing.load_shared(ref)


def test_a_hand_that_is_undone_leaves_the_screens(app, script, monkeypatch):
    run = Run(script, 2, {"format": "knockout"}, rules="family")
    match_id = run.play("g1")
    with app.app_context():
        load_shown(ref_of(app))
    read_late(app, monkeypatch, lambda: script.change(match_id, hand=2, now=WON))
    assert script.change(match_id, hand=2, was=WON, now={}).status_code == 200
    with app.app_context():
        assert sharing.load_shared(ref_of(app))[0].live["g1"].totals == [100, 30]


def test_a_result_that_is_undone_and_entered_again_counts(app, script, monkeypatch):
    run = Run(script, 2, {"format": "knockout"}, rules=TWO_HANDS)
    match_id = run.play("g1")
    assert run.game("g1")["state"] == "playing"
    script.change(match_id, hand=2, now=WON)
    read_late(app, monkeypatch, lambda: script.change(match_id, hand=2, was=WON, now={}))
    script.change(match_id, hand=2, now=WON)
    assert run.game("g1")["state"] == "done"


def test_an_event_is_not_kept_under_a_version_that_it_has_left(app, script):
    Run(script, 2, {"format": "knockout"})
    ref = ref_of(app)
    with app.app_context():
        moment = moment_of(ref)
        version = moment.facts, moment.updated_at
        earlier = moment.facts - 1, moment.updated_at - timedelta(seconds=1)
        assert parsed(ref, version) is parsed(ref, version)
        assert parsed(ref, earlier) is not parsed(ref, earlier)
