"""A match's log."""

from flask import Blueprint
from flask.typing import ResponseReturnValue

from scorekeeper.scoring.parse import write_moment
from scorekeeper.services.matches.finding import MatchRef
from scorekeeper.services.matches.log import read_log
from scorekeeper.web.core.access import Access, needs
from scorekeeper.web.core.api import PREFIX

blueprint = Blueprint("api_log", __name__, url_prefix=PREFIX)


@blueprint.get("/matches/<match_id>/log")
@needs(Access.MATCH)
def show(ref: MatchRef) -> ResponseReturnValue:
    entries = [
        {
            "at": write_moment(entry.at),
            "device": entry.device,
            "hand": entry.hand,
            "field": entry.field,
            "was": entry.was,
            "now": entry.now,
            "lines": [line.text for line in entry.lines],
            "correction": entry.is_correction,
        }
        for entry in read_log(ref).entries
    ]
    return {"entries": entries}
