"""JSON Schemas, from the models that read and score a match."""

from typing import Any

from pydantic import TypeAdapter

from scorekeeper.scoring import PRESETS, limits
from scorekeeper.scoring.model import Json
from scorekeeper.web.openapi import shapes
from scorekeeper.web.openapi.calls import ref

_EXAMPLE = {
    "rules": "standard",
    "players": ["Ann", "Bob", "Cat", "Dan"],
    "hands": [{"bids": [[3, 2], [4, 3]], "tricks": [6, 7]}],
}


class Schemas:
    """Collects the named schemas that the shapes it is asked about refer to."""

    def __init__(self) -> None:
        self._named: Json = {}

    def of(self, shape: Any) -> Json:
        if isinstance(shape, dict):
            return shape
        # Inside a list, a model is given a name and referred to.
        listed = TypeAdapter(list[shape]).json_schema(ref_template=ref("{model}")["$ref"])
        self._named |= listed.get("$defs", {})
        return dict(listed["items"])

    def named(self) -> Json:
        """With what the models alone do not say: see ``parse_match`` and ``Sheet.to_json``."""
        named = self._named
        named["Payment"] = shapes.SidePayment.model_json_schema() | {"title": "Payment"}
        named["Match"]["description"] = "A match as it is stored, with its rules in full."
        named["Match"]["properties"]["hands"]["maxItems"] = limits.HANDS
        named["Rules"]["description"] = "House rules. The defaults are the Standard preset."
        named["Change"] |= {
            "description": "Hand number `hand`, or else `field`, looked like `was` to the sender "
            "and should be `now`. A hand is a Hand, or null; a field is as in a MatchFile. "
            "An `id` takes effect once, however often it is sent.",
            "examples": [{"id": "first-bids", "hand": 1, "was": None, "now": {"bids": [5, 7]}}],
        }
        preset = {"type": "string", "enum": list(PRESETS)}
        named["RulesFile"] = {
            "description": "A preset’s key, or an optional `preset` and what differs from it.",
            "anyOf": [preset, _with(named["Rules"], preset=preset)],
        }
        named["MatchFile"] = _with(named["Match"], rules=ref("RulesFile")) | {
            "description": "A match. Every key is optional.",
            "examples": [_EXAMPLE],
        }
        return dict(sorted(named.items()))


def _with(schema: Json, **properties: Json) -> Json:
    kept = {key: schema[key] for key in ("type", "additionalProperties")}
    return kept | {"properties": schema["properties"] | properties}
