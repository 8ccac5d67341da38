"""Real servers here listen on loopback alone; ``announce`` stands in for the rest."""

import os
import pty
import re
import signal
import socket
import subprocess
import sys
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path

import pytest
import segno
from click.testing import CliRunner

from benchmarks.rig import Server
from benchmarks.stream_reader import Events
from scorekeeper.cli.commands import serve
from scorekeeper.services.codes import is_invite_link
from tests.support.club_pages import watch_path

LINK = "ABCDEFGHJK0123456789"
INVITE = serve.Invite("ABCDE-12345", LINK)


@contextmanager
def serving(data, *, on_terminal, stop=signal.SIGINT):
    """Gives what the server printed at start, and its port. ``stop`` must end it cleanly."""
    reading, writing = pty.openpty() if on_terminal else os.pipe()
    command = [sys.executable, "-m", "scorekeeper", "serve", "--port", "0", "--data", data]
    with (
        os.fdopen(reading, encoding="utf-8") as output,
        subprocess.Popen(
            command,
            stdout=writing,
            stderr=subprocess.PIPE,
            cwd=Path(__file__).parents[2],
            # A shell starts background jobs with Ctrl+C ignored, and children inherit that.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        ) as server,
    ):
        os.close(writing)
        try:
            printed = ""
            while "Ctrl+C" not in printed:
                line = output.readline()
                assert line, server.stderr.read()
                printed += line
            port = int(re.search(r"http://127\.0\.0\.1:(\d+)", printed)[1])
            yield printed, port
            with closing(open_stream(port)) as events:
                server.send_signal(stop)
                status = 0 if stop == signal.SIGINT else -stop
                # uvicorn would complain here of a stream that it had to cut off.
                assert (server.wait(timeout=30), server.stderr.read()) == (status, b"")
                assert next(events)["revision"] == 1
        finally:
            server.kill()


def open_stream(port):
    api = Server(port, pid=0)
    view = api.post("/matches", {}, api.post("/clubs", {})["token"])
    return Events(port, f"{watch_path(view)}/stream")


def status(port, path):
    with closing(HTTPConnection("127.0.0.1", port, timeout=30)) as connection:
        connection.request("GET", path)
        return connection.getresponse().status


def test_the_invite_is_printed_only_on_a_terminal_and_is_kept_across_runs(tmp_path):
    data = tmp_path / "new folder"
    with serving(data, on_terminal=True) as (printed, port):
        link = re.search(r"/join/(\S+)", printed)[1]
        code = re.search(r"Its code is (\S+)\.", printed)[1]
        assert is_invite_link(link)
        assert "start it with --lan" in printed
        assert "Keep this computer awake" in printed
        assert status(port, "/healthz") == 200
    key = (data / "secret-key").read_text()

    with serving(data, on_terminal=False, stop=signal.SIGTERM) as (printed, port):
        assert link not in printed
        assert code not in printed
        assert "scorekeeper clubs" in printed
        assert [status(port, f"/join/{each}") for each in (link, code)] == [303, 303]
    assert (data / "secret-key").read_text() == key


def test_each_data_folder_gets_its_own_private_secret_key(make_app):
    first, second = make_app(), make_app()
    assert len(first.secret_key) == 64
    assert first.secret_key != second.secret_key
    assert (first.config["DATA"] / "secret-key").stat().st_mode & 0o077 == 0


def test_a_port_in_use_is_explained_before_any_data_is_made(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = CliRunner().invoke(serve.command, f"--port {port} --data '{tmp_path}/data'")
    assert result.exit_code == 1
    assert f"Port {port} is already in use" in result.stderr
    assert not (tmp_path / "data").exists()


def test_lan_and_host_together_are_refused_before_listening(monkeypatch):
    monkeypatch.setattr(serve, "_listen", lambda *_: pytest.fail("It listened"))
    result = CliRunner().invoke(serve.command, ["--lan", "--host", "127.0.0.1"])
    assert result.exit_code == 2
    assert "not both" in result.stderr


@pytest.fixture
def announced(monkeypatch, capsys):
    def announce(host, network, invite=INVITE):
        monkeypatch.setattr(serve, "lan_addresses", lambda: network)
        serve.announce(host, 8000, invite)
        return capsys.readouterr().out

    return announce


def light_squares(printed):
    """The terminal draws two squares to a character, light on dark."""
    rows = []
    for line in re.findall("[█▀][█▀▄ ]+", printed):
        rows += [[each in "█▀" for each in line], [each in "█▄" for each in line]]
    return rows


@pytest.mark.parametrize(("invite", "path"), [(INVITE, f"/join/{LINK}"), (None, "/")])
def test_lan_prints_the_address_for_phones_and_its_qr_code(announced, invite, path):
    printed = announced("0.0.0.0", ["192.168.1.20", "10.0.0.5"], invite)
    link = f"http://192.168.1.20:8000{path}"
    assert f"On a phone:        {link}\n  or, failing that http://10.0.0.5:8000{path}\n" in printed
    assert f"On this computer:  http://127.0.0.1:8000{path}\n" in printed
    wanted = [[not dark for dark in row] for row in segno.make_qr(link).matrix_iter(border=2)]
    assert light_squares(printed)[: len(wanted)] == wanted


def test_lan_with_no_network_says_so(announced):
    printed = announced("0.0.0.0", [])
    assert "not on a network" in printed
    assert light_squares(printed) == []


def test_a_chosen_host_is_the_only_address_for_phones(announced):
    printed = announced("fd00::5", ["192.168.1.20"])
    assert f"On a phone:        http://[fd00::5]:8000/join/{LINK}" in printed
    assert "192.168" not in printed
