"""An event whose id is "new" would share the set-up page's address, so its desk is at ``~new``."""

from typing import Any

from flask import Blueprint

blueprint = Blueprint("event_reserved_id", __name__)

_DESK = "event_desk.show"
_RESERVED, _ESCAPED = "new", "~new"  # no id can hold a tilde


@blueprint.app_url_defaults
def escape(endpoint: str, values: dict[str, Any]) -> None:
    if endpoint == _DESK and values.get("event_id") == _RESERVED:
        values["event_id"] = _ESCAPED


@blueprint.app_url_value_preprocessor
def unescape(_endpoint: str | None, values: dict[str, Any] | None) -> None:
    if values and values.get("event_id") == _ESCAPED:
        values["event_id"] = _RESERVED
