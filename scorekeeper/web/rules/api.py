"""The presets and a club's own rule sets."""

from dataclasses import dataclass
from typing import Annotated, NewType

from flask import Blueprint, url_for
from pydantic import Field

from scorekeeper.scoring import PRESETS, MalformedError, Rules, parse_rules
from scorekeeper.scoring.model import Json, shown
from scorekeeper.scoring.rulebook.summary import summarise
from scorekeeper.services.rules import deleting, rule_sets
from scorekeeper.services.rules.rule_sets import RuleSetInfo
from scorekeeper.web.core.access import Access, club, needs, visitor
from scorekeeper.web.core.addresses import shared_url
from scorekeeper.web.core.answers import Answer
from scorekeeper.web.core.api import PREFIX, Call, amends_schemas, json_body

blueprint = Blueprint("api_rule_sets", __name__, url_prefix=PREFIX)


RulesFile = NewType("RulesFile", Rules)
_Key = Annotated[str, Field(description="A preset’s key or a rule set’s.")]


@dataclass
class RuleSet(Answer):
    key: str
    name: str
    summary: str
    preset: Annotated[str, Field(description="The preset that it grew from.")]
    built_in: bool
    default: bool
    url: str
    share_url: str | None
    rules: Rules


@dataclass
class RuleSetList(Answer):
    rule_sets: list[RuleSet]


@blueprint.get("/rule-sets")
@needs(Access.CLUB)
@Call("House rules", "listRuleSets")
def index() -> RuleSetList:
    """List the club’s rule sets, then the presets"""
    return RuleSetList([_view(info) for info in rule_sets.list_rule_sets(club().id)])


@blueprint.post("/rule-sets")
@needs(Access.CLUB)
@Call("House rules", "createRuleSet", 201, takes=RulesFile)
def create() -> RuleSet:
    """Save a rule set"""
    sent = json_body()
    rules = parse_rules(sent)
    preset = sent if isinstance(sent, str) else sent.get("preset")
    return _view(rule_sets.add_rule_set(visitor(), rules, preset)[1])


@blueprint.get("/rule-sets/<key>")
@needs(Access.CLUB)
@Call("House rules", "getRuleSet")
def show(key: _Key) -> RuleSet:
    """Read a rule set"""
    return _view(rule_sets.find_rule_set(club().id, key))


@blueprint.put("/rule-sets/<key>")
@needs(Access.CLUB)
@Call("House rules", "replaceRuleSet", takes=RulesFile)
def replace(key: _Key) -> RuleSet:
    """Replace a rule set"""
    return _view(rule_sets.amend_rule_set(club().id, key, parse_rules(json_body()).to_json()))


@blueprint.patch("/rule-sets/<key>")
@needs(Access.CLUB)
@Call("House rules", "amendRuleSet", takes=Rules)
def amend(key: _Key) -> RuleSet:
    """Change only the settings that are sent"""
    sent = json_body()
    if not isinstance(sent, dict):
        raise MalformedError(f"send an object of the settings to change, not {shown(sent)}.")
    return _view(rule_sets.amend_rule_set(club().id, key, sent))


@blueprint.delete("/rule-sets/<key>")
@needs(Access.CLUB)
@Call("House rules", "deleteRuleSet", 204)
def delete(key: _Key) -> None:
    """Delete a rule set"""
    deleting.delete_rule_set(club().id, key)


@blueprint.put("/rule-sets/<key>/default")
@needs(Access.CLUB)
@Call("House rules", "setDefaultRuleSet")
def set_default(key: _Key) -> RuleSet:
    """Start new matches with these rules"""
    return _view(rule_sets.set_default(visitor(), key, True)[1])


@blueprint.delete("/rule-sets/<key>/default")
@needs(Access.CLUB)
@Call("House rules", "clearDefaultRuleSet")
def clear_default(key: _Key) -> RuleSet:
    """Stop starting new matches with these rules"""
    return _view(rule_sets.set_default(visitor(), key, False)[1])


def _view(info: RuleSetInfo) -> RuleSet:
    token = info.share_token
    return RuleSet(
        key=info.key,
        name=info.rules.name,
        summary=summarise(info.rules),
        preset=info.preset,
        built_in=not info.is_own,
        default=info.is_default,
        url=url_for("rules.show", key=info.key, _external=True),
        share_url=token and shared_url("rules_sharing.receive", share_token=token),
        rules=info.rules,
    )


@amends_schemas
def _as_parsed(named: Json) -> None:
    """See ``parse_rules``."""
    preset = {"type": "string", "enum": list(PRESETS)}
    changed = {key: named["Rules"][key] for key in ("type", "additionalProperties")}
    changed["properties"] = named["Rules"]["properties"] | {"preset": preset}
    named["Rules"]["description"] = "House rules. The defaults are the Standard preset."
    named["RulesFile"] = {
        "description": "A preset’s key, or an optional `preset` and what differs from it.",
        "anyOf": [preset, changed],
    }
