"""Following and cancelling work, and sending it twice. The work is a real move, held half way."""

import os
import shutil
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from threading import Event

import pytest

from scorekeeper.services.progress import CancelledError, Progress, report, reporting_to
from scorekeeper.services.transfer import moving
from scorekeeper.web.core.work import tickets
from tests.support.clients import Script
from tests.support.club_pages import join

TICKET = {"Scorekeeper-Work": "1-2-3"}


class Move:
    def __init__(self, app, monkeypatch):
        source, self.target = Script(app), Script(app)
        source.create()
        self.phone = join(app, source.invite_url)
        shown = self.phone.get("/export").text
        self.path = "/club/move/" + shown.split("club=")[1].split('"')[0]
        self.phone.get(self.target.invite_url)
        self.form = {"csrf_token": self.phone.csrf_token()}
        self.can_stop, self.runs = True, 0
        self.reached, self.go_on = Event(), Event()
        move_club = moving.move_club

        def held(*arguments, **options):
            self.runs += 1
            report("Moving matches", 1, 4, can_stop=self.can_stop)
            self.reached.set()
            assert self.go_on.wait(30)
            report("Tidying up", 2, 4)
            return move_club(*arguments, **options)

        monkeypatch.setattr(moving, "move_club", held)

    def send(self, headers=TICKET):
        return self.phone.client.post(self.path, data=self.form, headers=headers)

    @contextmanager
    def half_way(self, headers=TICKET):
        with ThreadPoolExecutor() as self.threads:
            sent = self.threads.submit(self.send, headers)
            try:
                assert self.reached.wait(30)
                yield sent
            finally:
                self.go_on.set()

    def count(self):
        return len(self.target.get("/matches").json["matches"])


@pytest.fixture
def move(app, monkeypatch):
    shutil.rmtree(folder(app), ignore_errors=True)
    return Move(app, monkeypatch)


def folder(app):
    return Path(app.instance_path, tickets.FOLDER)


def state(phone):
    return phone.get("/work", headers=TICKET).json


def cancel(phone):
    return phone.submit("/work/cancel", headers=TICKET).json


def test_only_its_sender_sees_or_cancels_work(app, move):
    clubmate = join(app, move.target.invite_url)
    clubmate.csrf_token()
    with move.half_way() as sent:
        progress = {"doing": "Moving matches", "done": 1, "total": 4, "can_stop": True}
        assert state(move.phone) == {"state": "working", **progress}
        assert state(clubmate) == {"state": "unknown"}
        cancel(clubmate)
    assert sent.result().status_code == 200
    assert sent.result().headers["Scorekeeper-Location"] == state(move.phone)["location"]
    assert move.count() == 1


def test_cancelled_work_changes_nothing(move):
    with move.half_way() as sent:
        assert cancel(move.phone)["state"] == "working"
    assert sent.result().headers["Scorekeeper-Work"] == state(move.phone)["state"] == "cancelled"
    assert move.count() == 0


def test_work_that_has_once_said_it_cannot_stop_goes_on_to_its_end(move):
    move.can_stop = False
    with move.half_way():
        assert cancel(move.phone)["can_stop"] is False
    assert (cancel(move.phone)["state"], move.count()) == ("finished", 1)


def test_clearing_up_after_cancel_is_not_told_as_too_late_to_cancel(tmp_path):
    ticket = tickets.Ticket(tmp_path / "ticket")
    ticket.cancel()
    with reporting_to(ticket.listen):
        with pytest.raises(CancelledError):
            report("Saving matches", 1, 4)
        report("Clearing away", 0, 1, can_stop=False)
    assert (ticket.read()["doing"], ticket.read()["can_stop"]) == ("Clearing away", True)


def test_silent_work_is_interrupted_only_once_its_server_has_gone(tmp_path, monkeypatch):
    monkeypatch.setattr(tickets, "_TOUCH_EVERY_S", 0.01)
    living, killed = (tickets.Ticket(tmp_path / name) for name in ("living", "killed"))
    killed.listen(Progress("Saving matches", 1, 4, can_stop=True))
    with living.attended():
        for path in tmp_path.iterdir():
            os.utime(path, (time.time() - 60,) * 2)
        deadline = time.monotonic() + 30
        while living.read()["state"] != "working":
            assert time.monotonic() < deadline
    assert killed.read() == {"state": "interrupted"}


def test_work_that_is_cancelled_before_it_arrives_never_starts(move):
    assert cancel(move.phone)["state"] == "cancelled"
    assert (move.send().status_code, move.runs) == (204, 0)


def test_work_can_be_cancelled_while_it_waits_its_turn(app, move):
    with move.half_way(headers={}):
        second = move.threads.submit(move.send)
        while state(move.phone).get("doing") != "Waiting for its turn":
            assert not second.done()
        cancel(move.phone)
        assert second.result(30).status_code == 204


def test_a_form_sent_twice_is_done_once_and_both_hear_so(move):
    with move.half_way(headers={}) as first:
        second = move.threads.submit(move.send)
        while state(move.phone).get("doing") != "Waiting for its turn":
            assert not second.done()
    assert second.result().headers["Scorekeeper-Location"] == first.result().location
    assert (move.runs, move.count()) == (1, 1)


def test_tickets_cannot_pile_up(app, move, monkeypatch):
    monkeypatch.setattr(tickets, "_MOST_FILES", 2)
    for name in "abc":
        move.phone.submit("/work/cancel", headers={tickets.HEADER: name})
    assert len(list(folder(app).iterdir())) == 2
    for path in folder(app).iterdir():
        os.utime(path, (time.time() - 3700,) * 2)
    cancel(move.phone)
    assert len(list(folder(app).iterdir())) == 1
