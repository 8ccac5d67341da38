"""PostgreSQL going away, coming back, and being written to in the middle of a request."""

import pytest
from sqlalchemy import func, select

from scorekeeper.services.matches import changing
from scorekeeper.services.transfer import archives
from scorekeeper.store.database import RESTORE_LOCK, DatabaseError, db
from tests.support.archives import HAND, lines_of


@pytest.fixture
def name(app, databases):
    return databases.name(app.config["DATA"])


@pytest.fixture
def drop_connections(databases, name):
    ending = (
        f"SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = '{name}'"
    )

    def drop():
        assert databases.execute(ending).all()

    return drop


def assert_saved_once_when_sent_again(script):
    assert script.view("m")["revision"] == 1
    assert script.get("/matches/m/log").json["entries"] == []
    for _ in range(2):
        view = script.change("m", id="c", hand=1, now=HAND).json
        assert (view["revision"], view["sheet"]["totals"]) == (2, [62, -70])


def test_idle_connections_that_were_dropped_cost_no_request(script, drop_connections):
    script.create(id="m")
    drop_connections()
    assert script.change("m", hand=1, now=HAND).status_code == 200


def test_an_unreachable_database_is_a_503(script, member, databases, name, drop_connections):
    script.create(id="m")
    databases.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
    drop_connections()
    for answer in (
        script.change("m", id="c", hand=1, now=HAND),
        member.get("/history"),
        member.get("/healthz"),
    ):
        assert (answer.status_code, "database" in answer.text) == (503, True)
    databases.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")
    assert_saved_once_when_sent_again(script)


def test_a_connection_lost_before_the_commit_saves_nothing(script, drop_connections, monkeypatch):
    script.create(id="m")
    write_record = changing.write_record

    def cut_off(*arguments):
        stored = write_record(*arguments)
        db.session.flush()
        drop_connections()
        return stored

    with monkeypatch.context() as patch:
        patch.setattr(changing, "write_record", cut_off)
        assert script.change("m", id="c", hand=1, now=HAND).status_code == 503
    assert_saved_once_when_sent_again(script)


def test_writes_are_turned_away_while_a_restore_runs(app, script):
    script.create(id="m")
    with app.app_context():
        engine = db.engine
    with engine.begin() as restoring:
        restoring.execute(select(func.pg_advisory_xact_lock(RESTORE_LOCK)))
        assert script.change("m", id="c", hand=1, now=HAND).status_code == 503
    assert_saved_once_when_sent_again(script)


def test_an_archive_holds_one_moment_while_play_goes_on(app, script, monkeypatch):
    script.create(id="m")
    read_logs = archives._logs

    def overtaken(match_ids):
        with app.app_context():
            assert script.change("m", hand=1, now=HAND).status_code == 200
        return read_logs(match_ids)

    monkeypatch.setattr(archives, "_logs", overtaken)
    match = lines_of(script.get("/archive", buffered=True).data)[-2]["match"]
    assert (match["revision"], match["log"]) == (1, [])


def test_a_newer_database_is_refused(app, make_app):
    with app.app_context(), db.engine.begin() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(DatabaseError, match="made by a newer Scorekeeper"):
        make_app(DATA=app.config["DATA"])
