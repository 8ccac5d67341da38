"""What makes the app installable, and the pages that stand in when there is no signal."""

import json

from flask import Blueprint, Response, jsonify, render_template
from flask.typing import ResponseReturnValue

from scorekeeper.web.core import assets
from scorekeeper.web.core.access import Access, needs
from scorekeeper.web.core.assets import asset, built, chunks_of

blueprint = Blueprint("offline", __name__)

_SCRIPTS = (
    "table/main",
    "table/rare-dialogs",
    "table/clock",
    "table/event/main",
    "matches/home/main",
    "matches/home/cards",
    "matches/home/start",
    "page/main",
    "page/waiting",
    "page/copies",
)
_FELT = "#114a37"


@blueprint.get("/service-worker.js")
@needs(Access.NOTHING)
def service_worker() -> ResponseReturnValue:
    scripts = [f"js/{name}.js" for name in _SCRIPTS]
    names = {*scripts, *(chunk for script in scripts for chunk in chunks_of(script))}
    names |= {"css/page.css", "fonts/fraunces.woff2", "icons/spade.svg"}
    release = json.dumps({"version": assets.version(), "files": sorted(map(asset, names))})
    script = built("js/worker/service-worker.js")
    return Response(f"const RELEASE = {release};\n{script}", mimetype="text/javascript")


@blueprint.get("/manifest.webmanifest")
@needs(Access.NOTHING)
def manifest() -> ResponseReturnValue:
    icons = [
        {
            "src": asset(f"icons/spade-{size}.png"),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    response = jsonify(
        name="Scorekeeper",
        short_name="Scorekeeper",
        description="A scoresheet for Spades",
        id="/",
        start_url="/",
        display="standalone",
        background_color=_FELT,
        theme_color=_FELT,
        icons=icons,
    )
    response.mimetype = "application/manifest+json"
    return response


@blueprint.get("/offline")
@needs(Access.NOTHING)
def table() -> ResponseReturnValue:
    """The table screen with no match in it. It draws the one that this device last saw."""
    return render_template("matches/table.html", page_data={})


@blueprint.get("/offline/page")
@needs(Access.NOTHING)
def elsewhere() -> ResponseReturnValue:
    sentence = "This page needs the server. You can still start a match and keep its score."
    return render_template("layout/error.html", title="No signal", sentence=sentence, status=200)
