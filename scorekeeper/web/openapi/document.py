"""The API's description of itself."""

import json

from flask import Blueprint, Response, current_app
from flask.typing import ResponseReturnValue

from scorekeeper.web.core.access import Access, needs
from scorekeeper.web.core.api import PREFIX

blueprint = Blueprint("api_document", __name__, url_prefix=PREFIX)


@blueprint.get("/openapi.json")
@needs(Access.NOTHING)
def show() -> ResponseReturnValue:
    if "openapi" not in current_app.extensions:
        # Most servers are never asked, so its models are not built at start.
        from scorekeeper.web.openapi import describe

        current_app.extensions["openapi"] = json.dumps(describe(current_app))
    return Response(current_app.extensions["openapi"], mimetype="application/json")
