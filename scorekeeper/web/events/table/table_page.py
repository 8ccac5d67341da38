"""Where a table's card leads."""

from flask import Blueprint
from flask.typing import ResponseReturnValue

from scorekeeper.web.core.access import Access, needs

blueprint = Blueprint("event_table", __name__)


@blueprint.get("/t/<table_token>")
@needs(Access.NOTHING)
def show(table_token: str) -> ResponseReturnValue:
    raise NotImplementedError
