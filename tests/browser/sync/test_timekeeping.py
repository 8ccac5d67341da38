"""What the clock enters, on two phones that sleep and lose their signal."""

import pytest

from tests.browser.support.table import load_test_module
from tests.support.clients import NAMES

START = 1_800_000_000
BID, COUNT = {"bids": [7, 6]}, {"tricks": [7, 6]}
DONE, LAST = BID | COUNT, {"last": True}


def timed(minutes):
    return {"preset": "family", "end": {"minutes": minutes}}


class Evening:
    def __init__(self, page, script):
        self.page, self.script = page, script

    def begin(self, minutes=40, **match):
        view = self.script.create(players=NAMES, rules=timed(minutes), **match)
        self.id = view["id"]
        self.page.evaluate("(given) => test.seat(...given)", [view, START])

    def at(self, minute):
        self.page.evaluate("(time) => test.setTime(time)", START + minute * 60)

    def act(self, phone, deed="draw", given=None, *, is_held=False):
        shown = self.page.evaluate("(given) => test.act(...given)", [phone, deed, given])
        assert shown["isHeld"] == is_held
        return shown

    def set_minutes(self, was, now):
        self.script.change(self.id, field="rules", was=timed(was), now=timed(now))

    def stored(self, key):
        return self.script.view(self.id)["match"].get(key)


def clock(spent=0, since=None, marked=None):
    """From minutes."""
    since = None if since is None else START + since * 60
    return {"spent": spent * 60, "since": since, "marked": marked}


@pytest.fixture
def evening(blank_member, script):
    page = blank_member()
    page.goto("/healthz")
    load_test_module(page, "timed-table.js")
    return Evening(page, script)


def test_the_clock_starts_with_the_first_entry_and_not_before(evening):
    for first in (BID, {"points": [10, 20]}):
        evening.begin()
        evening.at(3)
        evening.act("A", "enter", {"dealer": 1})
        assert evening.stored("clock") is None
        evening.act("A", "enter", first)
        assert evening.stored("clock") == clock(since=3)
        evening.act("A", "undo")
        assert evening.stored("clock") is None

    # The other phone hears of the bid before it hears when that was made.
    evening.begin()
    evening.script.change(evening.id, hand=1, was=None, now=BID)
    evening.act("B")
    assert evening.stored("clock") is None
    evening.at(1)
    evening.act("B")
    assert evening.stored("clock") == clock(since=1)

    # An old undo does not reset the clock of a table that has played on.
    evening.begin()
    evening.act("A", "enter", {"bids": [7, None]})
    evening.act("A", "offline")
    evening.act("B")
    evening.act("B", "enter", {"bids": [7, 6]})
    evening.act("A", "undo")
    evening.at(9)
    evening.act("A", "online")
    assert evening.stored("clock") == clock(since=0)


def test_time_marks_one_hand_and_every_phone_is_told(evening):
    evening.begin(hands=[DONE], clock=clock(since=0))
    evening.at(10)
    evening.act("A", "pause")
    assert evening.act("B")["told"] == ["The clock was paused."]
    evening.at(15)
    evening.act("B", "pause")
    evening.act("A")
    evening.at(44)
    evening.act("A")
    assert evening.stored("hands") == [DONE]
    evening.at(45)
    for phone in "AB":
        shown = evening.act(phone)
        assert (shown["told"], shown["undo"]) == (["Time is up. Hand 2 is the last hand."], None)
    assert (evening.stored("hands"), evening.stored("clock")) == ([DONE, LAST], clock(40, marked=2))

    evening.act("A", "unmark")
    evening.act("A", "enter", DONE)
    assert evening.act("B")["told"] == []
    assert evening.stored("hands") == [DONE, DONE]


def test_a_mark_taken_back_with_no_signal_stays_off(evening):
    evening.begin(hands=[BID], clock=clock(since=0))
    evening.act("A", "offline")
    evening.at(40)
    evening.act("A", "unmark")
    evening.act("A", "enter", COUNT)
    evening.act("A", "online")
    assert (evening.stored("hands"), evening.stored("clock")) == ([DONE], clock(40, marked=1))


def test_a_phone_that_slept_never_marks_a_hand_that_is_long_over(evening):
    for has_signal in (True, False):
        evening.begin(hands=[BID], clock=clock(since=0))
        evening.act("B", "online" if has_signal else "offline")
        evening.act("A", "enter", COUNT)
        evening.act("A", "enter", DONE)
        evening.at(41)
        evening.act("B")
        evening.act("A")
        shown = evening.act("B", "online")
        assert (shown["told"], shown["waiting"]) == (["Time is up. Hand 3 is the last hand."], 0)
        assert evening.stored("hands") == [DONE, DONE, LAST]


def test_the_mark_moves_to_the_hand_that_a_phone_with_no_signal_had_reached(evening):
    evening.begin(hands=[BID], clock=clock(since=0))
    evening.act("A", "offline")
    evening.act("A", "enter", COUNT)
    evening.act("A", "enter", BID)
    evening.at(40)
    evening.act("B")
    assert evening.stored("hands") == [BID | LAST]
    evening.act("A", "enter", COUNT)
    assert evening.act("A", "online")["waiting"] == 0
    assert evening.stored("hands") == [DONE, DONE | LAST]
    assert evening.stored("clock") == clock(40, marked=2)


def test_time_does_not_run_out_by_a_clock_that_was_paused_or_lengthened_unseen(evening):
    for meanwhile in (lambda: evening.act("A", "pause"), lambda: evening.set_minutes(40, 60)):
        evening.begin(hands=[BID], clock=clock(since=0))
        evening.act("B", "offline")
        meanwhile()
        evening.at(41)
        evening.act("B", "enter", COUNT)
        evening.act("B", "online")
        assert evening.stored("hands") == [DONE]
        assert evening.stored("clock")["marked"] is None


def test_the_clock_follows_a_change_of_the_minutes(evening):
    evening.begin(None, hands=[DONE])
    evening.at(5)
    evening.set_minutes(None, 40)
    evening.act("A")
    assert evening.stored("clock") == clock(since=5)
    evening.at(25)
    evening.set_minutes(40, 4)
    evening.act("A")
    assert evening.stored("hands") == [DONE, LAST]
    evening.at(26)
    evening.set_minutes(4, 40)
    evening.act("A")
    assert (evening.stored("hands"), evening.stored("clock")) == ([DONE], clock(20, since=26))


def test_time_marks_nothing_in_a_match_that_is_over_or_ending(evening):
    tied = [{"points": [500, 500]}]
    for hands, marked in (([{"points": [500, 0]}], None), (tied, 0), ([LAST | {"void": True}], 0)):
        evening.begin(hands=hands, clock=clock(since=0))
        evening.at(41)
        evening.act("A")
        assert (evening.stored("hands"), evening.stored("clock")["marked"]) == (hands, marked)


def test_the_last_hand_survives_an_undo_and_either_side_of_a_dispute(evening):
    evening.begin(hands=[BID], clock=clock(since=0))
    evening.act("A", "enter", {"tricks": [8, 5]})
    evening.at(40)
    evening.act("A", "undo")
    assert evening.stored("hands") == [BID]
    evening.act("A", "enter", COUNT)
    assert evening.stored("hands") == [DONE, LAST]

    typed = {"points": [10, 20]}
    for way, kept in (("keepTheirs", BID), ("useMine", typed)):
        evening.begin(hands=[DONE], clock=clock(since=0))
        evening.act("B", "offline")
        evening.act("A", "enter", BID)
        evening.at(40)
        evening.act("B", "enter", typed)
        evening.act("B", "online", is_held=True)
        evening.act("B", "choose", way)
        assert evening.stored("hands") == [DONE, kept | LAST]
