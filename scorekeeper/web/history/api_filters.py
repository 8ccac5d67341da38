"""Reading an API call's period and filters with the pages' own forms."""

from datetime import UTC, date, tzinfo
from typing import TypeVar

from flask import request
from wtforms import Form

from scorekeeper.services.errors import RefusedError
from scorekeeper.web.core.api import parameter
from scorekeeper.web.core.zones import zone_named
from scorekeeper.web.history.filter_forms import STATES

FormT = TypeVar("FormT", bound=Form)

ZONE = {
    "tz": parameter(str, "The time zone of nights; UTC if not given.", examples=["America/Chicago"])
}
PERIOD = {
    "from": parameter(date, "The first night."),
    "to": parameter(date, "The last night."),
    **ZONE,
}
FILTERS = {
    "player": parameter(str, "A player’s name."),
    "partner": parameter(list[str], "Names on the same side as that player."),
    "rules": parameter(str, "A rule set’s name."),
    "state": parameter(str, "Only matches in this state.", enum=list(STATES)),
    **PERIOD,
}


def query_zone() -> tzinfo:
    name = request.args.get("tz")
    if name and zone_named(name) is None:
        raise RefusedError("bad_query", "“tz” must be a time zone such as America/Chicago.")
    return zone_named(name) or UTC


def checked(form: FormT) -> FormT:
    if not form.validate():
        field = next(field for field in form if field.errors)
        raise RefusedError("bad_query", f"“{field.name}”: {field.errors[0]}")
    return form
