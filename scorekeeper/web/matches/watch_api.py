"""A match's watch link, and a club's TV link."""

from flask import Blueprint

from scorekeeper.services.matches.finding import MatchRef
from scorekeeper.services.matches.live.watch_links import replace_watch_link
from scorekeeper.services.tv import Showing
from scorekeeper.web.core.access import Access, needs, visitor
from scorekeeper.web.core.api import PREFIX, Call
from scorekeeper.web.matches.answers import TvRevision, View, WatchedRevision

blueprint = Blueprint("api_watch", __name__, url_prefix=PREFIX)


@blueprint.post("/matches/<match_id>/watch-link")
@needs(Access.MATCH)
@Call("Watching", "replaceWatchLink")
def replace_link(ref: MatchRef) -> View:
    """Replace a match’s watch link"""
    return View.of(replace_watch_link(ref, visitor().name))


@blueprint.get("/watch/<watch_token>/revision")
@needs(Access.WATCH)
@Call("Watching", "pollWatchedMatch")
def revision(ref: MatchRef) -> WatchedRevision:
    """Poll a watched match"""
    return WatchedRevision(ref.revision)


@blueprint.get("/tv/<tv_code>/revision")
@needs(Access.TV)
@Call("Watching", "pollTv")
def tv_revision(showing: Showing) -> TvRevision:
    """Poll a club’s TV link"""
    return TvRevision(showing.revision)
