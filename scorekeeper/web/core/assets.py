"""Static files, under a prefix that changes with their contents so browsers keep them for good.

Pages load what scripts/bundle built into static/dist. Any other prefix gets today's file, not to
be kept, so a tab left open across an upgrade still finds what it asks for.
"""

import base64
import hashlib
import json
from functools import cache
from typing import cast

from flask import Flask, Response, request, url_for
from markupsafe import Markup
from whitenoise import WhiteNoise

from scorekeeper.paths import STATIC
from scorekeeper.services.errors import NotFoundError
from scorekeeper.web.core.access import Access, needs

_DIST = STATIC / "dist"
_UNBUILT = ("icons/", "fonts/")
# Written into pages, which saves their first paint a round trip.
INLINE = (
    "css/home-page.css",
    "css/table-screen.css",
    "js/page/guard.js",
    "js/table/first-paint.js",
)


@cache
def _manifest() -> dict[str, list[str]]:
    """Each built file, and the chunks that it imports."""
    manifest: dict[str, list[str]] = json.loads((_DIST / "manifest.json").read_bytes())
    return manifest


@cache
def built(name: str) -> str:
    return (_DIST / name).read_text("utf-8")


@cache
def version() -> str:
    paths = sorted(path for folder in _UNBUILT for path in STATIC.glob(f"{folder}*"))
    contents = [*map(built, _manifest()), _icons(), *(path.read_bytes() for path in paths)]
    return hashlib.sha256(repr(contents).encode()).hexdigest()[:10]


@cache
def _icons() -> dict[str, str]:
    icons: dict[str, str] = json.loads(built("icons.json"))
    return icons


def icon_shapes(name: str) -> Markup:
    if name not in _icons():
        raise LookupError(f"{name} is not among the icons in scripts/bundler/icons.js")
    return Markup(_icons()[name])


def asset(name: str) -> str:
    """The address of an icon, a font, or the bundle built from a script or a stylesheet."""
    if name in _manifest():
        name = f"dist/{name}"
    elif not name.startswith(_UNBUILT):
        raise LookupError(f"{name} is not among the bundles in scripts/bundler/build.js")
    return url_for("static", release=version(), name=name)


def chunks_of(name: str) -> list[str]:
    return _manifest()[name]


def inline(name: str) -> Markup:
    tag = "style" if name.endswith(".css") else "script"
    return Markup(f"<{tag}>{built(name)}</{tag}>")


@cache
def inline_hashes(suffix: str) -> str:
    """What lets exactly those styles or scripts through the content security policy."""
    digests = (hashlib.sha256(built(name).encode()) for name in INLINE if name.endswith(suffix))
    return " ".join(f"'sha256-{base64.b64encode(each.digest()).decode()}'" for each in digests)


@cache
def _file_server() -> WhiteNoise:
    return WhiteNoise(None, STATIC, max_age=None, allow_all_origins=False)


@needs(Access.NOTHING)
def send_static(release: str, name: str) -> Response:
    """A view, not middleware, so that files get the headers that every response does."""
    server, path = _file_server(), f"/{name}"
    if path not in server.files:
        raise NotFoundError
    response = Response.from_app(server, request.environ | {"PATH_INFO": path}, buffered=True)
    if release == version():
        response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
    return cast(Response, response)


def init_app(app: Flask) -> None:
    app.add_url_rule("/static/<release>/<path:name>", "static", send_static)
    app.jinja_env.globals.update(
        asset=asset, chunks_of=chunks_of, icon_shapes=icon_shapes, inline=inline
    )
