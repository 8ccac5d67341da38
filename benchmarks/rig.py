"""What the benchmarks share: a real server, a slowed phone, and a way to report."""

import json
import math
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any
from urllib.request import Request, urlopen

import click
from playwright.sync_api import Browser, CDPSession, Page, sync_playwright

# An insecure origin, as on a home network: no service worker, and gzip but no Brotli.
HOST = "scorekeeper.test"
NAMES = ["Ann", "Bob", "Cat", "Dan"]
HAND = {"bids": [[3, 3], [4, 2]], "tricks": [7, 6]}


@dataclass(frozen=True)
class Server:
    port: int
    pid: int

    def post(self, path: str, body: object, token: str = "") -> Any:
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        url = f"http://127.0.0.1:{self.port}/api/v1{path}"
        with urlopen(Request(url, json.dumps(body).encode(), headers)) as response:
            return json.load(response)

    def new_match(self, hands: int) -> tuple[str, str]:
        """A new club's path to join by, and the id of its match, which is far from its target."""
        club = self.post("/clubs", {})
        rules = {"preset": "family", "end": {"target": 1_000_000}}
        match = {"rules": rules, "players": NAMES, "hands": [HAND] * hands}
        view = self.post("/matches", match, club["token"])
        return f"/join/{club['invite_url'].rsplit('/', 1)[1]}?table={view['id']}", view["id"]


@contextmanager
def serving() -> Iterator[Server]:
    """``scorekeeper serve`` on loopback, with an empty SQLite database."""
    plain = {key: value for key, value in os.environ.items() if not key.startswith("SCOREKEEPER_")}
    with tempfile.TemporaryDirectory() as data:
        command = [sys.executable, "-m", "scorekeeper", "serve", "--port", "0", "--data", data]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=plain) as process:
            try:
                ports = (re.search(r"127\.0\.0\.1:(\d+)", line) for line in process.stdout or ())
                yield Server(int(next(filter(None, ports))[1]), process.pid)
            finally:
                process.terminate()


@contextmanager
def chromium() -> Iterator[Browser]:
    on_path = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=os.environ.get("SCOREKEEPER_BROWSER") or on_path,
            args=[
                f"--host-resolver-rules=MAP {HOST} 127.0.0.1",
                "--no-proxy-server",
                "--disable-gpu",
            ],
        )


def slow_phone(browser: Browser, server: Server) -> tuple[Page, CDPSession]:
    """A new phone with an empty cache and a CPU slowed four times."""
    context = browser.new_context(
        base_url=f"http://{HOST}:{server.port}",
        viewport={"width": 360, "height": 640},
        has_touch=True,
        is_mobile=True,
    )
    page = context.new_page()
    devtools = context.new_cdp_session(page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    return page, devtools


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[math.ceil(share * len(values)) - 1]


def report(name: str, value: float, unit: str, most: float | None = None) -> bool:
    met = most is None or value <= most
    verdict = "" if most is None else f"at most {most:g}: {'met' if met else 'MISSED'}"
    click.echo(f"{name:<52}{value:>9,.1f} {unit:<6}{verdict}")
    return met
