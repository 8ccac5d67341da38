"""Another club's saves during heavy work: python -m benchmarks.heavy [--scale 0.1]

A table saves a bid ten times a second on a real server, while one club does each thing in turn.
"""

import gzip
import html
import json
import re
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta
from io import BytesIO
from itertools import cycle
from pathlib import Path
from typing import Any
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener
from uuid import uuid4

import click
from werkzeug.datastructures import FileStorage, MultiDict
from werkzeug.test import encode_multipart

from benchmarks.archive import FIRST_NIGHT, records
from benchmarks.process import Server
from benchmarks.rig import HAND, NAMES, report
from scorekeeper.files.archive import write_archive

SLOWEST_SAVE_MS = 500
SAVE_EVERY_S = 0.1
_COLUMNS = [f"{name} {column}" for column in ("bid", "tricks") for name in NAMES]


class Table:
    """The other club."""

    def __init__(self, server: Server) -> None:
        self._server = server
        server.make_club()
        self._id = server.call("/matches", {"players": NAMES})[1]["id"]
        self._bids = cycle({"bids": [[bid, None], None]} for bid in (3, 4))
        self._hand: object = None

    def save(self) -> float:
        was, self._hand = self._hand, next(self._bids)
        change = {"id": uuid4().hex, "hand": 1, "was": was, "now": self._hand}
        began = time.perf_counter()
        status, answer = self._server.call(f"/matches/{self._id}/changes", change)
        assert status == 200, answer
        return (time.perf_counter() - began) * 1000


class Phone:
    """A browser with no script."""

    def __init__(self, server: Server) -> None:
        self._server, self._opener = server, build_opener(HTTPCookieProcessor(), ProxyHandler({}))
        self._csrf = ""
        self._csrf = self.find("/api/v1/csrf", r'"token": ?"([^"]+)"')

    def join_new_club(self) -> str:
        """Gives its id."""
        self.ask(urlsplit(self._server.call("/clubs", {})[1]["invite_url"]).path)
        return self.find("/import", r'name="shown_club" value="([^"]+)"')

    def ask(
        self,
        path: str,
        body: bytes | None = None,
        kind: str = "application/json",
        expect: tuple[int, ...] = (200, 201),
    ) -> str:
        headers = {"Content-Type": kind, "X-CSRFToken": self._csrf}
        request = Request(f"http://127.0.0.1:{self._server.port}{path}", body, headers)
        try:
            response = self._opener.open(request, timeout=1800)
        except HTTPError as error:
            response = error
        with response:
            text: str = response.read().decode(errors="replace")
        assert response.status in expect, (path, response.status, text[:3000])
        return text

    def find(self, path: str, pattern: str) -> str:
        return str(re.findall(pattern, self.ask(path))[0])

    def submit(self, path: str, fields: Any, expect: tuple[int, ...] = (200,)) -> str:
        boundary, body = encode_multipart(MultiDict(fields))
        return self.ask(path, body, f"multipart/form-data; boundary={boundary}", expect)

    def preview(self, *contents: bytes, expect: tuple[int, ...] = (200,)) -> str:
        files = [FileStorage(BytesIO(each), f"{at}.csv") for at, each in enumerate(contents)]
        return self.submit("/import", [("files", file) for file in files], expect)

    def save(self, preview: str) -> str:
        hidden = re.findall(r'type="hidden" name="([^"]+)" value="([^"]*)"', preview)
        fields = [(name, html.unescape(value)) for name, value in hidden]
        return self.submit("/import", [*fields, ("save", "")])

    def restore(self, archive: bytes, expect: tuple[int, ...] = (200,)) -> str:
        return self.ask("/api/v1/archive", archive, "application/gzip", expect)


def archive_of(count: int, name: str, *, is_bare: bool = False) -> bytes:
    """Ann is in every match. A bare one has one hand and no log, so it is quick to restore."""

    def lines() -> Iterator[tuple[str, dict[str, Any]]]:
        for kind, line in records(count):
            file = line["file"]
            others = [player for player in file["players"] if player != "Ann"]
            file |= {"id": name + file["id"], "players": ["Ann", *others[:3]], "place": name}
            if is_bare:
                file["hands"], line["log"] = file["hands"][:1], []
            yield kind, line

    written = BytesIO()
    write_archive(written, {"name": name, "exported_at": FIRST_NIGHT}, lines())
    return written.getvalue()


def csv_of(matches: int, hands: int) -> bytes:
    days = (date(2010, 1, 1) + timedelta(number) for number in range(matches))
    rows = [
        f"{number},{day},{hand},3,3,3,3,4,3,3,3"
        for number, day in enumerate(days, 1)
        for hand in range(1, hands + 1)
    ]
    return "\n".join([",".join(["Match", "Date", "Hand", *_COLUMNS]), *rows]).encode()


def long_sheet(rows: int) -> bytes:
    lines = [f"{hand},3,3,3,3,4,3,3,3" for _ in range(rows // 20) for hand in range(1, 21)]
    return "\n".join([",".join(["Hand", *_COLUMNS]), *lines]).encode()


def four_at_once(work: Callable[[], object]) -> Callable[[], None]:
    def all_four() -> None:
        with ThreadPoolExecutor(4) as threads:
            for each in [threads.submit(work) for _ in range(4)]:
                each.result()

    return all_four


def heavy_work(phone: Phone, scale: float) -> Iterator[tuple[str, Callable[[], object]]]:
    """What is between the yields is preparation, and is not timed."""
    half, saved = round(5000 * scale), round(200 * scale)
    rows = round(4000 * scale)
    source = phone.join_new_club()
    phone.restore(archive_of(half, "there", is_bare=True))
    phone.join_new_club()

    archive = archive_of(half, "here")
    yield f"Restoring {half:,} matches", lambda: phone.restore(archive)
    yield f"Moving a club of {half:,}", lambda: phone.submit(f"/club/move/{source}", {"leave": "y"})
    yield f"Exporting {2 * half:,} matches", lambda: phone.ask("/api/v1/archive")
    yield "Working out their ratings", lambda: phone.ask("/players")

    phone.ask("/api/v1/matches", b'{"players": ["Annie", "Bob", "Cat", "Dan"]}')
    players = json.loads(phone.ask("/api/v1/players"))["players"]
    bob = next(each["id"] for each in players if each["name"] == "Bob")
    ann, annie = (
        phone.find(f"/players/{bob}/edit", rf'<option value="(\d+)">{name}<')
        for name in ("Ann", "Annie")
    )
    rename, merge = {"name": "Anne"}, {"into": annie, "confirmed": "yes"}
    many = f"a player with {2 * half:,} matches"
    yield f"Renaming {many}", lambda: phone.submit(f"/players/{ann}/edit", rename)
    yield f"Merging {many}", lambda: phone.submit(f"/players/{ann}/merge", merge)

    phone.join_new_club()
    preview = phone.preview(csv_of(saved, 10))

    def save() -> None:
        assert f"Imported {saved} matches" in phone.save(preview)

    yield f"Saving a CSV of {saved} matches", save

    sheet = long_sheet(rows)
    read = (200, 422)  # whether the rules accept what is in it does not matter here

    previews = four_at_once(lambda: phone.preview(sheet, expect=read))
    yield f"Four previews of a {len(sheet) / 1000:.0f} kB CSV at once", previews
    yield f"Ten CSVs of {rows:,} rows", lambda: phone.preview(*[sheet] * 10, expect=read)

    header = gzip.decompress(archive_of(0, "bomb"))
    bomb = gzip.compress(header + b'{"match": [' + b"[]," * round(19e6 / 3 * scale) + b"[]]}\n")
    yield f"An archive with a line of {19 * scale:g} MB", lambda: phone.restore(bomb, (422,))

    hands = round(2000 * scale)
    long = {"rules": {"preset": "family", "end": {"target": 10**6}}, "hands": [HAND] * hands}
    phone.ask("/api/v1/matches", json.dumps(long | {"id": "long", "players": NAMES}).encode())
    yield f"A workbook of {hands:,} hands", lambda: phone.ask("/matches/long/export.xlsx")
    what_ifs = four_at_once(lambda: phone.ask("/matches/long/what-if"))
    yield f"Four what-ifs on {hands:,} hands at once", what_ifs


def run(scale: float = 1, database_url: str | None = None, workers: int = 0) -> bool:
    verdicts = []
    with (
        tempfile.TemporaryDirectory() as data,
        Server(Path(data), database_url, workers) as server,
        ThreadPoolExecutor(1) as club,
    ):
        table = Table(server)
        table.save()
        click.echo("Another club’s slowest save while:")
        for name, work in heavy_work(Phone(server), scale):
            began, doing, saves = time.monotonic(), club.submit(work), [table.save()]
            while not doing.done():
                time.sleep(SAVE_EVERY_S)
                saves.append(table.save())
            doing.result()
            took = f"{name} ({time.monotonic() - began:.0f} s)"
            verdicts.append(report(took, max(saves), "ms", SLOWEST_SAVE_MS))
    return all(verdicts)


@click.command()
@click.option("--scale", default=1.0, help="The share of the full sizes to try.")
@click.option("--database-url", help="An empty PostgreSQL database, in place of SQLite.")
@click.option("--workers", default=0, help="Serve with this many gunicorn workers.")
def main(**options: Any) -> None:
    raise SystemExit(0 if run(**options) else 1)


if __name__ == "__main__":
    main()
