"""The presets and a club's own rule sets."""

from flask import Blueprint, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.scoring import MalformedError, parse_rules
from scorekeeper.scoring.model import Json, shown
from scorekeeper.scoring.rulebook.summary import summarise
from scorekeeper.services.rules import rule_sets
from scorekeeper.services.rules.rule_sets import RuleSetInfo
from scorekeeper.web.core.access import Access, club, needs, visitor
from scorekeeper.web.core.addresses import shared_url
from scorekeeper.web.core.api import PREFIX, json_body

blueprint = Blueprint("api_rule_sets", __name__, url_prefix=PREFIX)


@blueprint.get("/rule-sets")
@needs(Access.CLUB)
def index() -> ResponseReturnValue:
    return {"rule_sets": [_view(info) for info in rule_sets.list_rule_sets(club().id)]}


@blueprint.post("/rule-sets")
@needs(Access.CLUB)
def create() -> ResponseReturnValue:
    sent = json_body()
    rules = parse_rules(sent)
    preset = sent if isinstance(sent, str) else sent.get("preset")
    return _view(rule_sets.add_rule_set(visitor(), rules, preset)[1]), 201


@blueprint.get("/rule-sets/<key>")
@needs(Access.CLUB)
def show(key: str) -> ResponseReturnValue:
    return _view(rule_sets.find_rule_set(club().id, key))


@blueprint.put("/rule-sets/<key>")
@needs(Access.CLUB)
def replace(key: str) -> ResponseReturnValue:
    return _view(rule_sets.amend_rule_set(club().id, key, parse_rules(json_body()).to_json()))


@blueprint.patch("/rule-sets/<key>")
@needs(Access.CLUB)
def amend(key: str) -> ResponseReturnValue:
    sent = json_body()
    if not isinstance(sent, dict):
        raise MalformedError(f"send an object of the settings to change, not {shown(sent)}.")
    return _view(rule_sets.amend_rule_set(club().id, key, sent))


@blueprint.delete("/rule-sets/<key>")
@needs(Access.CLUB)
def delete(key: str) -> ResponseReturnValue:
    rule_sets.delete_rule_set(club().id, key)
    return "", 204


@blueprint.route("/rule-sets/<key>/default", methods=["PUT", "DELETE"])
@needs(Access.CLUB)
def default(key: str) -> ResponseReturnValue:
    return _view(rule_sets.set_default(visitor(), key, request.method == "PUT")[1])


def _view(info: RuleSetInfo) -> Json:
    token = info.share_token
    return {
        "key": info.key,
        "name": info.rules.name,
        "summary": summarise(info.rules),
        "preset": info.preset,
        "built_in": not info.is_own,
        "default": info.is_default,
        "url": url_for("rules.show", key=info.key, _external=True),
        "share_url": token and shared_url("rules_sharing.receive", share_token=token),
        "rules": info.rules.to_json(),
    }
