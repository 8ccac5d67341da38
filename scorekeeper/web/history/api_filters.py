"""Reading an API call's period and filters with the pages' own forms."""

from datetime import UTC, tzinfo
from typing import TypeVar

from flask import request
from wtforms import Form

from scorekeeper.services.errors import RefusedError
from scorekeeper.web.core.zones import zone_named

FormT = TypeVar("FormT", bound=Form)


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
