"""A match's watch link."""

from flask import Blueprint
from flask.typing import ResponseReturnValue

from scorekeeper.services.matches.finding import MatchRef
from scorekeeper.services.matches.watch_links import replace_watch_link
from scorekeeper.web.core.access import Access, needs, visitor
from scorekeeper.web.core.api import PREFIX
from scorekeeper.web.matches.match_json import member_json

blueprint = Blueprint("api_watch", __name__, url_prefix=PREFIX)


@blueprint.post("/matches/<match_id>/watch-link")
@needs(Access.MATCH)
def replace_link(ref: MatchRef) -> ResponseReturnValue:
    return member_json(replace_watch_link(ref, visitor().name))


@blueprint.get("/watch/<watch_token>/revision")
@needs(Access.WATCH)
def revision(ref: MatchRef) -> ResponseReturnValue:
    return {"revision": ref.revision}
