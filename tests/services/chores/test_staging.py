"""An import takes many transactions, and is all or nothing to anyone looking."""

from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from itertools import count

import pytest
from bs4 import BeautifulSoup
from sqlalchemy import select
from sqlalchemy.exc import OperationalError

from scorekeeper.files.archive import Archive
from scorekeeper.scoring import PRESETS, MalformedError
from scorekeeper.services import clubs
from scorekeeper.services.history import players
from scorekeeper.services.progress import CancelledError, reporting_to
from scorekeeper.services.transfer import archives
from scorekeeper.services.transfer.imports import preview_import
from scorekeeper.services.transfer.previews import Upload
from scorekeeper.services.transfer.saving import save_import
from scorekeeper.store import backups
from scorekeeper.store.database import db
from scorekeeper.store.models import MatchRecord, seeing_staged
from tests.support.archives import HAND, MOMENT, archive_of, lines_of, match_line
from tests.support.chores import finish_left_chores, identify, names, played, row_counts, seatings
from tests.support.clients import NAMES
from tests.support.sheets import sample

NEW = ["Ann", "Bob", "Eve", "Fay"]


def finished(match_id, seated=NEW, **more):
    line = match_line(match_id, seated, **more)
    line["match"]["file"]["ended"] = "called"
    return line


ARCHIVE = archive_of(
    {"player": {"name": "Eve", "retired": True}},
    {"rule_set": {"id": "r", "preset": "family", "rules": {"name": "Lake"}, "created_at": MOMENT}},
    finished("m1", follows="own"),
    finished("m2", follows="m1"),
    match_line("m3", NEW),
    finished("m4", deleted_at=datetime.now(UTC).isoformat()),
)
# Before this transaction, Eve and m1 are staged.
PART_WAY = 3


@pytest.fixture(autouse=True)
def own(script):
    return script.create(id="own", players=NAMES, hands=[HAND], ended="called", played_at=MOMENT)


def restore():
    return archives.restore_archive(1, Archive(ARCHIVE))


def save(visitor, *contents):
    uploads = [Upload("file", content, PRESETS["family"]) for content in contents]
    return save_import(visitor, preview_import(visitor.club and visitor.club.id, uploads, UTC))


def all_that_is_seen(app, script, member):
    calls = "matches matches/own matches/m1 matches/m1/log players players/1 players/5 records"
    seen = {path: script.get(f"/{path}").json for path in calls.split()}
    seen |= {path: script.get(f"/{path}").json for path in ("nights/2024-03-25", "rule-sets")}
    pages = "/ /history /history/2024-03-25 /history/deleted /players /players/1-2 /club /export"
    for path in pages.split():
        seen[path] = BeautifulSoup(member.get(path).text, "html.parser").text
    seen["archive"] = lines_of(script.get("/archive", buffered=True).data)[1:]
    seen["restored"] = script.post("/matches/m4/restore", None).status_code
    with app.app_context():
        seen["clubs"] = [(each.name, clubs.count_matches(each.id)) for each in clubs.all_clubs()]
    return seen


def test_no_reader_sees_any_of_it_before_its_last_transaction(app, script, member, worker):
    before, rows_before, last = all_that_is_seen(app, script, member), row_counts(app), []

    def look(_number):
        seen = row_counts(app, staged=False)
        assert {name for name in seen if seen[name] != rows_before[name]} <= {
            *("chores", "staged_matches", "staged_players")
        }
        if seen["staged_matches"] == 5:
            with app.app_context(), seeing_staged():
                token = db.session.scalar(select(MatchRecord.watch_token).filter_by(public_id="m1"))
            last.append((all_that_is_seen(app, script, member), token))
            assert member.get(f"/watch/{token}").status_code == 404

    visitor = identify(app, script)
    worker.run(lambda: save(visitor, ARCHIVE, sample("players.csv")), look)
    [(seen, token)] = last
    assert seen == before
    assert len(seatings(script)) == 5
    assert member.get(f"/watch/{token}").status_code == 200
    assert [script.view(each)["rematch"] for each in ("own", "m1")] == ["m1", "m2"]


@pytest.mark.parametrize("is_first", [False, True], ids=["into a club", "making a club"])
def test_a_kill_before_any_transaction_leaves_nothing_once_swept(app, script, worker, is_first):
    visitor = clubs.Visitor("A phone") if is_first else identify(app, script)
    before = row_counts(app)
    for number in count():
        if not worker.kill(lambda: save(visitor, ARCHIVE), number):
            break
        assert row_counts(app, staged=False)["clubs"] == 1
        finish_left_chores(app)
        assert row_counts(app) == before
    assert number > 5
    assert row_counts(app)["memberships"] == 1 + is_first


def test_trying_again_after_a_kill_works_even_if_each_sweep_is_killed_too(app, script, worker):
    assert worker.kill(restore, PART_WAY + 3)
    assert worker.kill(restore, 1)
    assert worker.kill(restore, 2)
    assert worker.run(restore).matches == 4
    assert played(script) == {"Ann": 3, "Bob": 3, "Cat": 1, "Dan": 1, "Eve": 2, "Fay": 2}


def test_cancelling_at_any_report_leaves_everything_as_it_was(app, script, worker):
    visitor, before = identify(app, script), row_counts(app)
    for number in count():
        reports = count()

        def cancel(progress, number=number, reports=reports):
            if progress.can_stop and next(reports) == number:
                raise CancelledError

        try:
            with reporting_to(cancel):
                worker.run(lambda: save(visitor, ARCHIVE, sample("players.csv")))
        except CancelledError:
            assert row_counts(app) == before
        else:
            break
    assert number > 3


def test_an_import_can_be_cancelled_while_it_sweeps_up_after_another(worker):
    worker.kill(restore, PART_WAY)
    heard = []
    with reporting_to(heard.append):
        worker.run(restore)
    assert "Clearing" in heard[0].doing
    assert [each.can_stop for each in heard] == [True] * (len(heard) - 1) + [False]


def test_an_archive_of_too_many_rule_sets_is_refused(worker, monkeypatch):
    monkeypatch.setattr(archives, "MOST_RULE_SETS", 0)
    with pytest.raises(MalformedError, match="past 0 rule sets"):
        worker.run(restore)


def test_what_a_live_import_has_staged_is_not_swept(app, script, worker):
    assert worker.run(restore, lambda _: finish_left_chores(app)).matches == 4
    assert len(seatings(script)) == 4


def test_one_import_sent_twice_at_once_is_added_once(app, script, worker):
    def in_context():
        with app.app_context():
            return restore()

    with ThreadPoolExecutor(1) as pool:
        second = []
        first = worker.run_with(restore, PART_WAY, lambda: second.append(pool.submit(in_context)))
    assert (first.matches, second[0].result().matches, second[0].result().already_here) == (4, 0, 4)


def test_a_table_that_seats_a_staged_name_gives_that_player_its_spelling(script, worker):
    worker.run_with(restore, PART_WAY, lambda: script.create(id="t", players=["EVE", "", "", ""]))
    assert names(script) == ["Ann", "Bob", "Cat", "Dan", "EVE", "Fay"]
    assert [seatings(script)[each][2] for each in ("m1", "m2")] == ["EVE", "EVE"]
    assert played(script)["EVE"] == 2


def test_a_player_whom_a_table_seated_outlives_the_import(app, script, worker):
    worker.kill(restore, PART_WAY)
    script.create(id="t", players=["Eve", "", "", ""])
    finish_left_chores(app)
    assert names(script) == [*NAMES, "Eve"]
    assert not any(each["retired"] for each in script.get("/players").json["players"])


def test_a_respelling_at_a_table_reaches_the_staged_matches(script, worker):
    respelt = {"field": "players", "was": NAMES, "now": ["ANN", *NAMES[1:]]}
    worker.run_with(restore, PART_WAY, lambda: script.change("own", **respelt))
    assert {seated[0] for seated in seatings(script).values()} == {"ANN"}


def test_a_player_removed_meanwhile_is_gone_until_the_import_brings_them(script, worker):
    def remove_ann():
        script.change("own", field="players", was=NAMES, now=["Zoe", *NAMES[1:]])
        assert "Ann" not in names(script)

    worker.run_with(restore, PART_WAY, remove_ann)
    assert played(script)["Ann"] == 2


@pytest.mark.parametrize("change", ["rename", "merge"])
def test_a_rename_or_a_merge_waits_and_then_includes_the_import(app, script, worker, change):
    script.create(id="t", players=["Anne", "", "", ""])

    def in_context():
        with app.app_context():
            if change == "merge":
                players.merge(1, 1, 5, "A phone")
            else:
                players.rename(1, 1, "Annie", "A phone")

    with ThreadPoolExecutor(1) as pool:
        changing = []
        worker.run_with(restore, PART_WAY, lambda: changing.append(pool.submit(in_context)))
        changing[0].result()
    assert played(script)["Anne" if change == "merge" else "Annie"] == 3
    assert not any("Ann" in seated for seated in seatings(script).values())


@pytest.mark.parametrize("match_id", ["m1", "m3"], ids=["staged", "still to come"])
def test_a_match_started_with_one_of_its_ids_is_kept(script, worker, match_id):
    done = worker.run_with(restore, PART_WAY, lambda: script.create(id=match_id, players=NAMES))
    assert (done.matches, done.already_here, done.changed_here) == (3, 1, 1)
    assert seatings(script)[match_id] == NAMES


def test_a_rematch_started_meanwhile_stays_the_rematch(script, worker):
    worker.run_with(restore, PART_WAY, lambda: script.create(id="again", rematch_of="own"))
    assert script.view("own")["rematch"] == "again"


def test_a_backup_taken_meanwhile_restores_without_it(app, script, worker, tmp_path):
    before, backup, ready = row_counts(app), tmp_path / "backup.db", tmp_path / "ready.db"
    url = app.config["SQLALCHEMY_DATABASE_URI"]

    def between(number):
        if number == PART_WAY:
            backups.back_up(url, backup)
        elif number == PART_WAY + 2:
            backups.prepare(backup, ready)
            backups.restore(url, ready, tmp_path)

    with pytest.raises(OperationalError, match="restored"):
        worker.run(restore, between)
    assert backups.contents(backup) == backups.Contents(clubs=1, matches=1)
    assert row_counts(app) == before
