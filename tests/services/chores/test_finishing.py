"""A rename, a merge or a move that was begun is always finished, whatever happens meanwhile."""

from datetime import timedelta
from itertools import count

import pytest
from sqlalchemy import update

from scorekeeper.services import clubs
from scorekeeper.services.clubs import members
from scorekeeper.services.history import players
from scorekeeper.services.matches import KEPT_FOR, catch_up, erase_expired
from scorekeeper.services.transfer.moving import Moved, move_club
from scorekeeper.store.database import db, writing
from scorekeeper.store.models import MatchRecord, now
from scorekeeper.web.core.work import left_chores
from tests.support.archives import HAND, MOMENT, lines_of
from tests.support.chores import finish_left_chores, names, played, row_counts, seatings
from tests.support.clients import NAMES, Script
from tests.support.club_pages import join, signatures

OTHERS = NAMES[1:]


def play(script, *firsts):
    """A finished match for each name, who sits with the same three others."""
    for number, name in enumerate(firsts):
        facts = {"hands": [HAND], "ended": "called", "played_at": MOMENT}
        script.create(id=f"m{number}", players=[name, *OTHERS], **facts)


def first_seats(script):
    return {seated[0] for seated in seatings(script).values()}


def rename():
    players.rename(1, 1, "Annie", "A phone")


def merge():
    players.merge(1, 1, 5, "A phone")


def test_a_rename_killed_before_any_transaction_is_whole_or_not_begun(app, script, worker):
    play(script, "Ann", "Ann", "Ann")
    for number in count():
        old, new = names(script)[0], f"Ann {number}"
        was_killed = worker.kill(lambda new=new: players.rename(1, 1, new, "A phone"), number)
        finish_left_chores(app)
        assert first_seats(script) == {names(script)[0]} == {new if number else old}
        if not was_killed:
            break
    assert number > 3
    assert len(script.get("/matches/m0/log").json["entries"]) == number


@pytest.mark.parametrize("firsts", [("Ann", "Anne", "Ann", "Anne"), ("Ann", "Anne") * 2 + ("Ann",)])
def test_a_merge_killed_again_and_again_is_finished(app, script, worker, firsts):
    play(script, *firsts)
    assert worker.kill(merge, 1)
    for number in count(1):
        if not worker.kill(lambda: clubs.finish_left_chores(1), number):
            break
        assert script.get("/players").status_code == 200
    assert number > 1
    assert first_seats(script) == {"Anne"}
    assert played(script) == dict.fromkeys(["Anne", *OTHERS], len(firsts))


@pytest.mark.parametrize(("work", "name"), [(rename, "Annie"), (merge, "Anne")])
def test_the_old_name_does_not_come_back_through_a_match_not_yet_reached(
    script, worker, work, name
):
    play(script, "Ann", "Ann", "Ann", *[name] * 4 * (work is merge))

    def at_the_table():
        assert seatings(script)["m0"][0] == "Ann"
        script.change("m0", hand=2, now=HAND)
        script.change("m0", field="players", was=NAMES, now=[*NAMES[:3], "Dee"])
        script.create(id="again", players=NAMES, rematch_of="m1")
        twice = script.change("m1", field="players", was=NAMES, now=[*NAMES[:3], name])
        assert f"Two seats are named {name}" in twice.json["error"]

    worker.run_with(work, 1, at_the_table)
    assert names(script) == [name, *OTHERS, "Dee"]
    assert first_seats(script) == {name}
    assert script.view("m0")["match"]["hands"] == [HAND, HAND]


def test_a_respelling_at_the_table_answers_first_and_is_not_undone_by_another(
    app, script, worker, monkeypatch
):
    monkeypatch.setattr(clubs, "began_a_chore", lambda: False)  # as when serving
    play(script, "Ann", "Ann", "Ann")
    script.change("m2", field="players", was=NAMES, now=["ANN", *OTHERS])
    assert first_seats(script) == {"ANN", "Ann"}
    script.change("m0", field="players", was=NAMES, now=[*NAMES[:3], "Dee"])
    finish_left_chores(app)
    assert first_seats(script) == {names(script)[0]} == {"ANN"}


def test_an_app_under_test_has_finished_a_respelling_when_it_answers(script, worker):
    play(script, "Ann", "Ann", "Ann")
    script.change("m2", field="players", was=NAMES, now=["ANN", *OTHERS])
    assert first_seats(script) == {"ANN"}


def test_an_archive_never_holds_half_a_rename(script, worker):
    play(script, "Ann", "Ann", "Ann")
    worker.kill(rename, 1)
    lines = lines_of(script.get("/archive", buffered=True).data)
    assert {line["match"]["file"]["players"][0] for line in lines if "match" in line} == {"Annie"}


def test_the_server_finishes_what_was_left_after_any_request(app, script, worker, monkeypatch):
    play(script, "Ann", "Ann", "Ann")
    worker.kill(rename, 1)
    monkeypatch.setattr(left_chores, "PAUSE_S", 0.01)
    with monkeypatch.context() as serving:
        serving.setitem(app.config, "TESTING", False)
        app.test_client().get("/healthz")
    if thread := app.extensions["left_chores"].thread:
        thread.join()
    assert first_seats(script) == {"Annie"}


def test_a_devices_new_name_reaches_every_log_in_order(app, script, worker):
    for match_id in ("m0", "m1"):
        script.change(script.create(id=match_id)["id"], hand=1, now=HAND)
    for name in ("Second", "Third"):
        worker.run(lambda name=name: members.name_device(clubs.identify(script.token), name))
    finish_left_chores(app)
    phone = join(app, script.invite_url)
    assert signatures(phone, "m0") == signatures(phone, "m1") == ["Third"]


@pytest.fixture
def move(app, script):
    """Moves a second club into the script's. Both have an m0, and only that one is the same."""
    mistake = Script(app, "Mistake")
    play(script, "Ann", "Zoe")
    play(mistake, "Ann", "Eve")
    mistake.create(id="m2", players=["ANN", "Eve", "", ""], rematch_of="m1")
    phone = join(app, mistake.invite_url)
    phone.get(script.invite_url)
    with app.app_context():
        member = clubs.identify(phone.client.get_cookie("scorekeeper_device").value)

    def work():
        return move_club(member, member.clubs[1].public_id, leave=True)

    work.source = mistake
    return work


def test_a_move_killed_again_and_again_is_finished(app, script, worker, move):
    before = row_counts(app)
    assert worker.kill(move, 0)
    assert row_counts(app) == before
    assert worker.kill(move, 1)
    kills = 0
    while worker.kill(lambda: clubs.finish_left_chores(2), 1):
        kills += 1
        assert {each.get("/players").status_code for each in (script, move.source)} == {200}
    assert kills > 3
    assert (seatings(move.source), names(move.source)) == ({}, [])
    assert played(script) == {"Ann": 1, "Bob": 3, "Cat": 3, "Dan": 3, "Eve": 1, "Zoe": 1}
    earlier = script.view(script.view("m2")["match"]["rematch_of"])
    assert (earlier["match"]["players"][0], earlier["rematch"]) == ("Eve", "m2")
    assert row_counts(app)["memberships"] == before["memberships"] - 1


def test_what_is_played_in_a_club_as_it_moves_goes_with_it(script, worker, move):
    def at_the_table():
        was = ["Ann", "Eve", "Player 3", "Player 4"]
        move.source.change("m2", field="players", was=was, now=[*was[:3], "Gus"])
        move.source.change("m2", hand=1, now=HAND)
        move.source.create(id="late", players=["Eve", "Hal", "", ""])

    assert worker.run_with(move, 3, at_the_table) == Moved(matches=3, duplicates=1)
    assert names(script) == [*NAMES, "Eve", "Gus", "Hal", "Zoe"]
    assert script.view("m2")["match"]["hands"] == [HAND]
    assert (seatings(move.source), names(move.source)) == ({}, [])


def set_all(app, **columns):
    with app.app_context(), writing():
        db.session.execute(update(MatchRecord).values(**columns))


def test_catching_up_does_not_overwrite_a_save_made_while_it_scored(app, script, worker):
    play(script, "Ann")
    set_all(app, derivation=0)
    worker.run_with(lambda: catch_up(1), 0, lambda: script.change("m0", hand=2, now=HAND))
    assert script.get("/matches").json["matches"][0]["hands"] == 2


def test_expiring_spares_a_match_that_came_back_meanwhile(app, script, worker):
    play(script, "Ann")
    set_all(app, deleted_at=now() - KEPT_FOR - timedelta(days=1))
    worker.run_with(lambda: erase_expired(1), 0, lambda: set_all(app, deleted_at=None))
    assert list(seatings(script)) == ["m0"]
