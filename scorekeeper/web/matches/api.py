"""Creating, reading and changing one match."""

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from scorekeeper.scoring import ConflictError, ScoringError, parse_change, parse_match
from scorekeeper.services.matches import changing, finding, setup
from scorekeeper.services.matches.finding import MatchRef
from scorekeeper.web.core.access import Access, needs, remember, visitor
from scorekeeper.web.core.api import PREFIX, json_body
from scorekeeper.web.matches.match_json import member_json, watcher_json

blueprint = Blueprint("api_matches", __name__, url_prefix=PREFIX)


@blueprint.post("/matches")
@needs(Access.ANYONE)
def create() -> ResponseReturnValue:
    member, stored = setup.start_match(visitor(), parse_match(json_body()))
    remember(member)
    return member_json(stored), 201


@blueprint.get("/matches/<match_id>")
@needs(Access.MATCH)
def show(ref: MatchRef) -> ResponseReturnValue:
    return member_json(finding.load_match(ref))


@blueprint.get("/matches/<match_id>/revision")
@needs(Access.MATCH)
def revision(ref: MatchRef) -> ResponseReturnValue:
    if request.args.get("known", ref.revision, type=int) != ref.revision:
        revision, match = finding.load_facts(ref)
        return {"revision": revision, "rematch": ref.rematch, "match": match}
    # Otherwise a tiny 200: waitress closes the connection after a 304.
    return {"revision": ref.revision, "rematch": ref.rematch}


@blueprint.post("/matches/<match_id>/changes")
@needs(Access.MATCH)
def change(ref: MatchRef) -> ResponseReturnValue:
    sent = parse_change(json_body())
    try:
        stored = changing.change_match(ref, sent, visitor().name)
    except ScoringError as error:
        view = member_json(finding.load_match(ref))
        status = 409 if isinstance(error, ConflictError) else 422
        return view | {"error": str(error), "code": error.code, "hand": error.hand}, status
    return member_json(stored) | ({"unchanged": True} if stored.unchanged else {})


@blueprint.get("/watch/<watch_token>")
@needs(Access.WATCH)
def watch(ref: MatchRef) -> ResponseReturnValue:
    return watcher_json(finding.load_match(ref))
