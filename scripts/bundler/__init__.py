"""Builds static/dist. Whether its sources have changed since can be told without Node."""

import hashlib
from pathlib import Path

ROOT = Path(__file__).parents[2]
DIST = ROOT / "static/dist"
STAMP = "sources.sha256"
STALE = "static/dist is out of date. Run scripts/bundle."
_SOURCES = ("static/js/**/*.js", "static/css/**/*.css", "scripts/bundler/*.js", "package.json")


def stamp() -> bytes:
    digest = hashlib.sha256()
    names = (path.relative_to(ROOT).as_posix() for each in _SOURCES for path in ROOT.glob(each))
    for name in sorted(names):
        digest.update(f"{name}\0{(ROOT / name).read_text('utf-8')}\0".encode())
    return f"{digest.hexdigest()}\n".encode()


def is_stale() -> bool:
    return not (DIST / STAMP).exists() or (DIST / STAMP).read_bytes() != stamp()
