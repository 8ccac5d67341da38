"""Real worker processes. Every other test runs heavy views in its own process, for speed."""

import gzip
import random
import re
import subprocess
import sys
from io import BytesIO

import pytest

from scorekeeper.services.transfer import archives
from scorekeeper.web.core.guards import rate_limits
from scorekeeper.web.core.work import workers
from tests.support.archives import HAND
from tests.support.clients import NAMES, Script, Visitor
from tests.support.club_pages import join, words


@pytest.fixture
def apart(app, monkeypatch):
    monkeypatch.setitem(app.config, "WORKER_PROCESSES", True)
    yield app.extensions["workers"]
    app.extensions["workers"].stop_idle()


def save(phone, content):
    """Preview a file and save it, with the fields that the preview gives back."""
    preview = phone.submit("/import", {"files": (BytesIO(content), "club.jsonl.gz")}, buffered=True)
    hidden = re.findall(r'type="hidden" name="([^"]+)" value="([^"]*)"', preview.text)
    return phone.submit("/import", {**dict(hidden), "save": ""}, buffered=True)


def test_a_worker_answers_as_the_server_would_until_it_dies(app, script, apart, monkeypatch):
    monkeypatch.delattr(archives, "survey_archive")  # so this process cannot be the one
    chance = random.Random(0)
    for _ in range(3):
        script.create(players=NAMES, hands=[HAND], notes=chance.randbytes(2000).hex())
    monkeypatch.setattr(workers, "CHUNK", 1000)  # so that these count as large files
    archive = script.get("/archive", buffered=True)
    assert archive.headers["Content-Disposition"].endswith("friday-club.jsonl.gz")
    assert archive.content_length == len(archive.data) > 6000
    assert gzip.decompress(archive.data).count(b'"notes":') >= 3

    other = Script(app)
    assert other.call("POST", "/archive", data=archive.data).json["added"]["matches"] == 3
    assert other.call("POST", "/archive", data=b"junk").status_code == 422

    # A stranger gets a club, its cookie and the news, and the club is counted here.
    stranger = Visitor(app)
    with app.test_request_context(environ_base={"REMOTE_ADDR": "127.0.0.1"}):
        rate_limits.NEW_CLUBS.spend(rate_limits.NEW_CLUBS.rate.amount - 3)
    assert "Imported 3 matches." in words(stranger.get(save(stranger, archive.data).location))
    assert "Too many clubs" in words(save(Visitor(app), archive.data))

    page = join(app, script.invite_url).get("/export/archive", buffered=True)
    assert len(page.headers.getlist("Set-Cookie")) == 1

    answer = workers.Worker.answer

    def kill_first(worker, *request):
        worker._process.kill()
        return answer(worker, *request)

    monkeypatch.setattr(workers.Worker, "answer", kill_first)
    died = script.get("/archive")
    assert (died.status_code, died.json["code"]) == (500, "server_error")
    assert "Nothing is left half done" in died.json["error"]
    assert app.extensions["work_places"]._taken == []


def test_where_no_worker_can_start_the_server_does_the_work(script, apart, monkeypatch, caplog):
    monkeypatch.setattr(sys, "executable", "no-such-python")
    assert script.get("/archive", buffered=True).status_code == 200
    assert "No worker would start" in caplog.text


def test_an_idle_worker_ends(stranger, apart, monkeypatch):
    monkeypatch.setattr(workers, "IDLE_S", 0.2)
    made, rest = [], apart._rest
    monkeypatch.setattr(apart, "_rest", lambda worker: (made.append(worker), rest(worker)))
    stranger.get("/import")
    assert made[0]._process.wait(30) is not None


PROGRAM = """
import os, sys
from scorekeeper.app import create_app

print("started", flush=True)
client = create_app({"DATA": sys.argv[1], "OWN": lambda: None}).test_client()
token = client.post("/api/v1/clubs").json["token"]
answer = client.get("/api/v1/archive", headers={"Authorization": f"Bearer {token}"})
print(answer.status, flush=True)
os._exit(0)
"""


@pytest.mark.sqlite
def test_a_program_with_no_main_guard_runs_once_and_its_worker_ends_with_it(tmp_path, databases):
    databases.add(tmp_path / "data")
    (tmp_path / "program.py").write_text(PROGRAM)
    command = [sys.executable, tmp_path / "program.py", tmp_path / "data"]
    # The worker shares the program's stderr, so this returns only once both have gone.
    ran = subprocess.run(command, capture_output=True, text=True, timeout=300, check=True)
    assert (ran.stdout, ran.stderr) == ("started\n200 OK\n", "")
