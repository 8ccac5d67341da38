"""Several processes on one PostgreSQL database."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier, Lock

from alembic import command

from benchmarks.crash import crash
from benchmarks.process import Server
from scorekeeper import web
from tests.support.archives import HAND, lines_of
from tests.support.clients import NAMES, Script

WORKERS = 3


def test_gunicorn_workers_start_together_and_lose_nothing_when_killed(tmp_path, databases):
    found = crash(Server(tmp_path, databases.url(tmp_path), workers=2), kills=1)
    assert found.faults == set()
    assert found.acknowledged >= 10
    assert [path.name for path in tmp_path.iterdir()] == ["secret-key"]


def test_apps_that_start_together_migrate_once_and_share_a_key(
    tmp_path, make_app, databases, monkeypatch
):
    migrations, upgrade, together = [], command.upgrade, Barrier(WORKERS)
    monkeypatch.setattr(command, "upgrade", lambda *given: migrations.append(upgrade(*given)))
    # Migrations that did run at once would wait for each other for ever.
    databases.execute(f"ALTER DATABASE {databases.name(tmp_path)} SET lock_timeout = '30s'")

    # Threads stand in for workers, and Python 3.11's ast, which routes use, is not safe in threads.
    one_at_a_time, add_routes = Lock(), web.init_app

    def add_routes_in_turn(app):
        with one_at_a_time:
            add_routes(app)

    monkeypatch.setattr(web, "init_app", add_routes_in_turn)

    def start(_number):
        together.wait()
        return make_app(DATA=tmp_path).secret_key

    with ThreadPoolExecutor(WORKERS) as pool:
        keys = set(pool.map(start, range(WORKERS)))
    assert (len(migrations), len(keys)) == (1, 1)


def test_a_phone_carries_on_at_another_machine_with_the_same_key(make_app, databases, monkeypatch):
    monkeypatch.setenv("SCOREKEEPER_SECRET_KEY", "the same on both")
    first = make_app()
    second = make_app(DATABASE_URL=databases.url(first.config["DATA"]))
    phone = first.test_client()
    headers = {"X-CSRFToken": phone.get("/api/v1/csrf").json["token"]}
    assert phone.post("/api/v1/matches", json={"id": "m"}, headers=headers).status_code == 201
    phone.application = second
    change = {"id": "c", "hand": 1, "now": HAND}
    assert phone.post("/api/v1/matches/m/changes", json=change, headers=headers).status_code == 200
    phone.application = first
    assert phone.get("/api/v1/matches/m").json["sheet"]["totals"] == [62, -70]


def test_a_club_moves_from_sqlite_by_its_archive(make_app, script):
    at_home = make_app(DATABASE_URL=None)
    assert at_home.config["SQLALCHEMY_DATABASE_URI"].drivername == "sqlite"
    old = Script(at_home)
    old.change(old.create(id="m", players=NAMES)["id"], hand=1, now=HAND)
    archive = old.get("/archive", buffered=True).data
    script.call("POST", "/archive", data=archive)
    assert script.view("m")["sheet"]["totals"] == [62, -70]
    assert lines_of(script.get("/archive", buffered=True).data)[1:] == lines_of(archive)[1:]
