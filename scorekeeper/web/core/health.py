import time

from flask import Blueprint
from flask.typing import ResponseReturnValue

from scorekeeper.services.health import check_database
from scorekeeper.web.core.access import Access, needs

blueprint = Blueprint("health", __name__)


@blueprint.get("/healthz")
@needs(Access.NOTHING)
def check() -> ResponseReturnValue:
    check_database()
    # Screens time a match by this, since their own clocks may differ.
    return {"status": "ok"}, {"Scorekeeper-Time": f"{time.time():.3f}"}
