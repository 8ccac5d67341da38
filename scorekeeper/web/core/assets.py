"""Static files, under a prefix that changes with their contents so browsers keep them for good.

The version is in the path, not the query, so that relative module imports inherit it.
"""

import base64
import gzip
import hashlib
import mimetypes
import posixpath
import re
from functools import cache
from pathlib import Path

from flask import Flask, Response, request, url_for
from markupsafe import Markup

from scorekeeper.paths import STATIC
from scorekeeper.services.errors import NotFoundError
from scorekeeper.web.core.access import Access, needs

# Windows reads these from the registry, where they are often wrong.
_TEXT_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
# Styles that are served in one piece, which spares a first visit some round trips.
_JOINED = {
    "css/base.css": ("core/theme", "core/controls"),
    "css/home-page.css": ("base", "core/page", "matches/home"),
    "css/table-screen.css": (
        "base",
        *(f"table/{part}" for part in ("totals", "ledger", "keypad", "table", "dialog")),
    ),
}
_IMPORT = re.compile(rb'^(?:import|export|\}) (?:[^"\n]*from )?"(\.[^"]+)";$', re.MULTILINE)
# Only what starts a line, which cannot be inside a string: no template literal here spans lines.
_ASIDES = re.compile(rb"^ *(?://[^\n]*|/\*.*?\*/)?", re.MULTILINE | re.DOTALL)


@cache
def files() -> dict[str, bytes]:
    found = sorted(path for path in STATIC.rglob("*") if path.is_file())
    served = {path.relative_to(STATIC).as_posix(): _as_served(path) for path in found}
    for name, parts in _JOINED.items():
        served[name] = b"".join(served[f"css/{part}.css"] for part in parts)
    return served


def _as_served(path: Path) -> bytes:
    """Comments and indents are a third of the code's weight. Line numbers stay as they are."""
    content = path.read_bytes()
    if path.suffix not in (".js", ".css"):
        return content
    return _ASIDES.sub(lambda aside: b"\n" * aside[0].count(b"\n"), content.replace(b"\r", b""))


@cache
def version() -> str:
    return hashlib.sha256(repr(files()).encode()).hexdigest()[:10]


def asset(name: str) -> str:
    return url_for("static", release=version(), name=name)


def home_styles() -> Markup:
    """Written into the home page, which saves its first paint a round trip."""
    return Markup("<style>{}</style>").format(Markup(files()["css/home-page.css"].decode()))


@cache
def home_styles_hash() -> str:
    """What lets exactly those styles through the content security policy."""
    digest = hashlib.sha256(files()["css/home-page.css"]).digest()
    return f"'sha256-{base64.b64encode(digest).decode()}'"


@cache
def imports_of(name: str) -> tuple[str, ...]:
    """Every module that ``name`` loads, so that a page can ask for them all at once."""
    found = [name]
    for module in found:
        for relative in _IMPORT.findall(files()[module]):
            path = posixpath.normpath(posixpath.join(posixpath.dirname(module), relative.decode()))
            if path not in found:
                found.append(path)
    return tuple(found[1:])


@cache
def _zipped(name: str) -> bytes:
    return gzip.compress(files()[name], mtime=0)


@needs(Access.NOTHING)
def send_static(release: str, name: str) -> Response:
    if name not in files():
        raise NotFoundError
    text_type = _TEXT_TYPES.get(posixpath.splitext(name)[1])
    response = Response(files()[name], mimetype=text_type or mimetypes.guess_type(name)[0])
    if text_type and request.accept_encodings["gzip"]:
        response.set_data(_zipped(name))
        response.headers["Content-Encoding"] = "gzip"
    if release == version():
        response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
    return response


def init_app(app: Flask) -> None:
    app.add_url_rule("/static/<release>/<path:name>", "static", send_static)
    app.jinja_env.globals.update(asset=asset, home_styles=home_styles, imports_of=imports_of)
