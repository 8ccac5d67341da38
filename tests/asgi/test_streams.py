"""What a stream says, and to whom."""

import json
import re

import pytest
from click.testing import CliRunner

from scorekeeper.asgi import feed
from scorekeeper.asgi.capacity import Capacity
from scorekeeper.cli import main
from scorekeeper.services.matches import finding
from scorekeeper.web.matches import Position, Update
from tests.support.archives import HAND
from tests.support.clients import Script
from tests.support.club_pages import join, make_tv_link, watch_path
from tests.support.streams import next_match, run_async

STREAM = "/matches/m/stream"


@pytest.fixture
def view(script):
    return script.create(id="m")


def test_each_change_is_read_once_and_pushed_as_a_poll_would_say_it(
    script, member, view, follow, monkeypatch
):
    streams = [follow(STREAM, script.token), follow(STREAM, phone=member)]
    assert streams[0].response.getheader("Content-Type").startswith("text/event-stream")
    assert [next(each)["match"] for each in streams] == [view["match"]] * 2
    loads, load_facts = [], finding.load_facts
    monkeypatch.setattr(finding, "load_facts", lambda ref: loads.append(1) or load_facts(ref))
    script.change("m", field="notes", was="", now='Zoë said\n\ndata: "nil" 🂡')
    pushed = [next(each) for each in streams]
    assert len(loads) == 1
    assert pushed == [script.get("/matches/m/revision?known=1").json] * 2

    script.create(id="next", rematch_of="m")
    assert next(streams[0])["rematch"] == "next"
    script.call("DELETE", "/matches/next")
    assert next(streams[0])["rematch"] is None


def test_a_watcher_is_told_the_match_and_nothing_else(script, view, follow):
    events = follow(f"{watch_path(view)}/stream?known=1")
    assert next(events) == {"revision": 1}
    changed = script.change("m", hand=1, now=HAND).json
    assert next(events) == {"revision": 2, "match": changed["match"]}


@pytest.mark.usefixtures("sweeps")
def test_a_tv_is_told_of_each_match_and_hand_until_its_link_ends(script, member, follow):
    path = make_tv_link(member)
    events = follow(f"{path}/stream")
    told = [next(events)]
    for act in (
        lambda: script.create(id="m"),
        lambda: script.change("m", hand=1, now=HAND),
        lambda: script.create(id="next", rematch_of="m"),
    ):
        act()
        told.append(next(events))
        assert told[-1] == script.get(f"{path}/revision").json
    assert len({each["revision"] for each in told}) == 4
    member.submit("/club/tv/replace")
    assert next(events)["code"] == "not_found"


def test_it_catches_up_from_any_other_revision_and_then_beats(script, view, follow, monkeypatch):
    monkeypatch.setattr(feed, "HEARTBEAT_S", 0.01)
    script.change("m", hand=1, now=HAND)
    for known in (1, 2, 3):
        events = follow(f"{STREAM}?known={known}", script.token)
        assert ("match" in next(events)) == (known != 2)
        assert next(events) == {"revision": 2, "rematch": None}


def test_a_plain_wsgi_server_sends_the_first_event_and_ends(script, view):
    said = script.get(STREAM).text
    assert json.loads(said.removeprefix("data: "))["match"] == view["match"]


@pytest.mark.sqlite
def test_a_restore_is_pushed_though_it_goes_back(sweeps, app, script, view, follow, tmp_path):
    def run(command, *flags):
        arguments = [command, str(tmp_path / "copy.db"), *flags, "--data", app.config["DATA"]]
        assert CliRunner().invoke(main, arguments).exit_code == 0

    run("backup")
    script.change("m", hand=1, now=HAND)
    events = follow(STREAM, script.token)
    assert next(events)["revision"] == 2
    run("restore", "--yes")
    pushed = next_match(events)
    assert (pushed["revision"], pushed["match"]) == (1, view["match"])


def sign_out_newest(member):
    newest = max(map(int, re.findall(r"/devices/(\d+)/", member.get("/club").text)))
    assert member.submit(f"/club/devices/{newest}/sign-out").status_code == 303


def assert_refused(events, code):
    assert [event.get("code") for event in events] == [code]
    assert events.name == "refused"


@pytest.mark.parametrize("who", ["device", "token", "watcher"])
def test_nothing_after_a_revocation_reaches_its_stream(app, script, member, view, follow, who):
    path, proof, code = STREAM, {}, "not_found"
    if who == "device":
        proof = {"phone": join(app, script.invite_url)}
    elif who == "token":
        made = member.submit("/club/tokens", {"token_name": "Old"})
        proof, code = {"token": re.search(r"Bearer ([\w-]{43})", made.text)[1]}, "not_signed_in"
    else:
        path = f"{watch_path(view)}/stream"
    revoked, kept = follow(path, **proof), follow(STREAM, phone=member)
    assert next(revoked)["match"] == next(kept)["match"]
    if who == "watcher":
        script.post("/matches/m/watch-link", {})
    else:
        sign_out_newest(member)
    script.change("m", hand=1, now=HAND)
    assert_refused(revoked, code)
    assert next(event for event in kept if event["match"].get("hands"))
    assert json.load(follow(path, **proof).response)["code"] == code


def test_a_revoked_stream_ends_though_nothing_is_played(sweeps, app, script, member, view, follow):
    events = follow(STREAM, phone=join(app, script.invite_url))
    next(events)
    sign_out_newest(member)
    assert_refused(events, "not_found")


def test_deleting_the_match_ends_its_streams(script, view, follow):
    table, tv = follow(STREAM, script.token), follow(f"{watch_path(view)}/stream")
    assert next(table)["match"] == next(tv)["match"]
    script.call("DELETE", "/matches/m")
    assert_refused(table, "match_deleted")
    assert_refused(tv, "not_found")


def test_a_match_that_moves_is_followed_only_by_its_new_club(
    sweeps, app, script, member, view, follow
):
    other = Script(app, "Other club")
    member.get(other.invite_url)
    left_behind, in_both = follow(STREAM, script.token), follow(STREAM, phone=member)
    assert next(left_behind)["match"] == next(in_both)["match"]
    (move,) = set(re.findall(r'"(/club/move/[^"]+)"', member.get("/club").text))
    assert member.submit(move).status_code == 303
    assert_refused(left_behind, "not_found")
    other.change("m", hand=1, now=HAND)
    assert next(event for event in in_both if event["match"].get("hands"))


def test_outsiders_get_no_stream(app, script, view, follow):
    other, watch_token = Script(app, "Other club"), watch_path(view).rsplit("/", 1)[1]
    for events, status in (
        (follow(STREAM), 404),
        (follow(STREAM, watch_token), 401),
        (follow(STREAM, other.token), 404),
        (follow(STREAM, phone=join(app, other.invite_url)), 404),
        (follow("/watch/m/stream", script.token), 404),
    ):
        assert (events.response.status, set(json.load(events.response))) == (
            status,
            {"error", "code"},
        )


def test_past_the_limit_a_stream_is_refused_and_polls_go_on(script, view, server, follow):
    server.gateway.capacity = Capacity(connections=5)
    first, _second, third = (follow(STREAM, script.token) for _ in range(3))
    assert (third.response.status, json.load(third.response)["code"]) == (503, "too_many_streams")
    assert json.load(follow("/matches/m/revision", script.token).response)["revision"] == 1
    first.close()
    assert any(follow(STREAM, script.token).response.status == 200 for _ in range(200))


def test_a_slow_reader_is_given_only_the_latest():
    follower = feed.Follower(Position(None, None, b"beat"), lambda: True)
    for event in (b"one", b"two", b"three"):
        follower.take(Update(follower.position, event))
    assert run_async(follower.next_event()) == b"three"
    follower.take(Update(follower.position, b"four"))
    follower.take(None)
    assert run_async(follower.next_event()) is None
