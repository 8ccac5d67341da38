"""Run by an installed Scorekeeper's own Python: serve, load the pages, and score one hand."""

import json
import re
import subprocess
import sys
from pathlib import Path
from typing import Any
from urllib.request import ProxyHandler, Request, build_opener

from scorekeeper import paths


def play(origin: str) -> None:
    headers = {"Content-Type": "application/json"}

    def fetch(path: str, body: object = None) -> bytes:
        request = Request(
            origin + path, None if body is None else json.dumps(body).encode(), headers
        )
        with build_opener(ProxyHandler({})).open(request, timeout=60) as response:
            return response.read()

    def post(path: str, body: object) -> Any:
        return json.loads(fetch(f"/api/v1{path}", body))

    headers["Authorization"] = f"Bearer {post('/clubs', {})['token']}"
    post("/matches", {"id": "m", "rules": "family"})
    hand = {"bids": [6, 7], "tricks": [8, 5]}
    view = post("/matches/m/changes", {"id": "c", "hand": 1, "was": None, "now": hand})
    assert view["sheet"]["totals"] == [62, -70], view["sheet"]
    for page in ("/", "/matches/m", "/rules", "/history", "/help"):
        files = set(re.findall(r'"(/static/[^"]+)"', fetch(page).decode()))
        assert files, f"{page} names no static file"
        assert all(fetch(file) for file in files)
    assert b'<h2 id="a-hand">' in fetch("/help/table"), "The manual is not in the wheel"


assert paths.TEMPLATES.is_relative_to(sys.prefix), f"{paths.TEMPLATES} is not an installed copy"
command = [Path(sys.executable).with_name("scorekeeper"), "serve", "--port", "0"]
with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
    try:
        play(
            next(found[0] for line in server.stdout if (found := re.search(r"http://[^/]+", line)))
        )
    finally:
        server.terminate()
assert list(Path.home().rglob("scorekeeper.db")), "The database is not in the user's data folder"
print("The installed wheel served its pages and scored 62 to -70.")
