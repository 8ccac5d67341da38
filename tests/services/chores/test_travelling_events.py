"""Events in archives, club moves, backups and changes of name."""

import gzip
import json
from urllib.parse import urlsplit

import pytest
from click.testing import CliRunner
from sqlalchemy import select

from scorekeeper.cli import main
from scorekeeper.files.archive import Archive
from scorekeeper.services import events
from scorekeeper.services.errors import RefusedError
from scorekeeper.services.history import players
from scorekeeper.services.matches import respelling
from scorekeeper.services.transfer import archives
from scorekeeper.store.database import db
from scorekeeper.store.models import StagedEvent
from tests.support.chores import Killed, Worker, finish_left_chores, identify, row_counts
from tests.support.clients import Script
from tests.support.club_pages import join
from tests.support.events import Run

KNOCKOUT = {"format": "knockout"}
# Ann 0 and Ann 2 have won the semi-finals.
SEMIS_PLAYED = [("done", [100, 30]), ("done", [10, 200]), ("ready", None)]


@pytest.fixture
def cup(script):
    run = Run(script, 4, KNOCKOUT, id="cup")
    run.first = run.play("g1")
    run.result("g2", 10, 200)
    return run


@pytest.fixture
def other(app, script):
    return Script(app, "Other club")


@pytest.fixture
def worker(app, monkeypatch):
    return Worker(app, monkeypatch)


def archive_of(script):
    return script.get("/archive", buffered=True).data


def edited(archive, edit):
    first, *lines, _ = map(json.loads, gzip.decompress(archive).splitlines())
    lines = edit(lines)
    return "\n".join(map(json.dumps, [first, *lines, {"end": len(lines)}])).encode()


def restore(script, archive):
    return script.call("POST", "/archive", data=archive)


def games(script, event_id="cup"):
    return script.get(f"/events/{event_id}").json["games"]


def progress(script, event_id="cup"):
    return [(game["state"], game["scores"]) for game in games(script, event_id)]


def event_ids(script):
    return [each["id"] for each in script.get("/events").json["events"]]


def mover(app, script, other):
    phone = join(app, script.invite_url)
    phone.get(other.invite_url)
    source = identify(app, script).club.public_id
    return lambda: phone.submit(f"/club/move/{source}")


def test_an_archive_carries_events_once_with_new_links(script, other, cup):
    Run(script, 2, KNOCKOUT, id="gone").call("DELETE")
    archive = archive_of(script)
    assert cup.view["watch_url"].rpartition("/")[2].encode() not in gzip.decompress(archive)
    assert [restore(other, archive).json["added"]["events"] for _ in range(2)] == [2, 0]
    assert (event_ids(other), games(other)) == (["cup"], games(script))
    assert other.get("/events/cup").json["watch_url"] != cup.view["watch_url"]
    assert other.call("POST", "/events/gone/restore").status_code == 200
    other.call("DELETE", f"/matches/{cup.first}")
    assert (progress(other)[0], progress(script)) == (("ready", None), SEMIS_PLAYED)


def test_ids_that_are_taken_or_left_out_cost_no_result(script, other, cup):
    second = cup.game("g2")["match"]
    other.create(id=cup.first, played_at="2020-01-01", start=[{}, {"score": 9}], ended="called")
    Run(other, 2, KNOCKOUT, id="cup")

    def without_second(lines):
        return [each for each in lines if each.get("match", {}).get("file", {}).get("id") != second]

    for _ in range(2):
        restore(other, edited(archive_of(script), without_second))
    [arrived] = set(event_ids(other)) - {"cup"}
    assert progress(other, arrived) == SEMIS_PLAYED
    assert {game["match"] for game in games(other, arrived)} == {None}


def test_a_damaged_event_is_refused_and_nothing_is_saved(app, script, other, cup):
    def damaged(lines):
        lines[-1]["event"]["file"]["games"][0]["sides"] = [[0], [7]]
        return lines

    archive, before = archive_of(script), row_counts(app)
    for edit, cause in ((damaged, "game g1 has an unknown"), (lambda x: x[::-1], "before events")):
        answer = restore(other, edited(archive, edit))
        assert (answer.status_code, cause in answer.json["error"]) == (422, True)
    assert row_counts(app) == before


def test_a_killed_import_leaves_no_event_and_one_started_meanwhile_keeps_its_id(
    app, script, other, cup, worker
):
    archive, before, seen = Archive(archive_of(script)), row_counts(app), []

    def work():
        return archives.restore_archive(2, archive)

    def before_the_last(then):
        def between(_):
            with app.app_context():
                is_staged = db.session.scalar(select(StagedEvent.event_id))
            if is_staged and not seen:
                seen.append(event_ids(other))
                then()

        return between

    def die():
        raise Killed

    with pytest.raises(Killed):
        worker.run(work, before_the_last(die))
    finish_left_chores(app)
    assert (seen.pop(), row_counts(app)) == ([], before)

    worker.run(work, before_the_last(lambda: Run(other, 2, KNOCKOUT, id="cup")))
    [arrived] = set(event_ids(other)) - {"cup"}
    assert (len(games(other)), games(other, arrived)) == (1, games(script))


def test_no_reader_sees_a_result_vanish_during_a_move(app, script, other, cup, worker):
    other.create(id=cup.first, players=["ANN 0", "Xa", "Xb", "Xc"])
    Run(other, 2, KNOCKOUT, id="cup")
    token = urlsplit(cup.view["watch_url"]).path.rpartition("/")[2]
    move, seen = mover(app, script, other), []

    def watch(_):
        with app.app_context():
            event = events.load_event(events.find_watched_event(token)).event
        seen.append([(game.state, game.result and game.result.scores) for game in event.games])

    worker.run(move, watch)
    watch(None)
    assert len(seen) > 4
    assert all(each == SEMIS_PLAYED for each in seen)
    [arrived] = set(event_ids(other)) - {"cup"}
    view = other.get(f"/events/{arrived}").json
    assert view["entrants"][0]["players"] == ["ANN 0", "Bob 0"]
    assert other.get(f"/matches/{view['games'][0]['match']}").json["sheet"]["totals"] == [100, 30]
    assert event_ids(script) == []


@pytest.mark.parametrize("has_gone_on", [False, True])
def test_an_event_that_both_clubs_have_is_kept_twice_only_if_it_differs(
    app, script, other, cup, has_gone_on
):
    restore(other, archive_of(script))
    if has_gone_on:
        cup.play("g3")
    mover(app, script, other)()
    arrived = [progress(other, each) for each in event_ids(other) if each != "cup"]
    assert progress(other) == SEMIS_PLAYED
    assert arrived == [[*SEMIS_PLAYED[:2], ("done", [100, 30])]] * has_gone_on


def test_a_moved_event_takes_the_other_clubs_copy_of_its_match(app, script, other, cup):
    restore(other, edited(archive_of(script), lambda lines: lines[:-1]))
    Run(script, 2, KNOCKOUT, id="unplayed")
    before = games(script)
    mover(app, script, other)()
    assert (games(other), sorted(event_ids(other))) == (before, ["cup", "unplayed"])


def test_a_backup_brings_an_event_back_as_it_was(app, script, cup, databases, tmp_path):
    def run(*arguments):
        data = app.config["DATA"]
        environment = {"SCOREKEEPER_DATABASE_URL": databases.url(data)}
        arguments = [*arguments, str(tmp_path / "copy.db"), "--data", str(data)]
        assert CliRunner().invoke(main, arguments, env=environment).exit_code == 0

    before = cup.view
    run("backup")
    cup.result("g3", 1, 2)
    run("restore", "--yes")
    assert cup.view == before
    assert Run(script, 2, KNOCKOUT).result("g1", 1, 2).status_code == 200


def player_id(app, name):
    with app.app_context():
        return next(each.id for each in players.all_players(1).values() if each.name == name)


def test_a_new_name_reaches_the_next_game(app, script, cup, monkeypatch):
    monkeypatch.setattr(respelling, "HOLDERS_STEP", 1)  # so the earlier event is left to a chore
    Run(script, 2, KNOCKOUT, id="later")
    with app.app_context():
        players.rename(1, player_id(app, "Ann 0"), "Annie", "A test")
    assert cup.do("/games/g3/match")["match"]["players"][0] == "Annie"
    assert script.get("/events/later").json["entrants"][0]["name"] == "Annie & Bob 0"


def test_two_people_in_one_event_become_one_only_once_it_is_over(app, script, cup):
    one, two = player_id(app, "Ann 1"), player_id(app, "Ann 3")
    Run(script, [{"players": ["Ann 0", "Eve"]}, {"name": "Them"}], KNOCKOUT)
    with app.app_context():
        with pytest.raises(RefusedError, match="both in “Spring Cup”"):
            players.merge(1, one, two, "A test")
        with pytest.raises(RefusedError, match="Ann 0 and Eve are both in"):
            players.rename(1, player_id(app, "Ann 0"), "Eve", "A test")
    cup.play("g3")
    with app.app_context():
        players.merge(1, one, two, "A test")
    assert cup.view["entrants"][1]["players"] == ["Ann 3", "Bob 1"]
