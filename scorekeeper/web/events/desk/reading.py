"""Reading what was typed. A refusal's ``path`` names the field at fault."""

import json
from typing import Any

from flask import request

from scorekeeper.pairing.errors import EventError
from scorekeeper.pairing.running.corrections import Choice
from scorekeeper.scoring import limits, words
from scorekeeper.scoring.model import clean_line
from scorekeeper.scoring.names import clean_name
from scorekeeper.web.core.forms import PageForm, WholeNumberField


def refusal(field: str, cause: str) -> EventError:
    return EventError(cause, path=(field,), code="malformed")


def whole_number(
    field: str, label: str, least: int = -limits.NUMBER, most: int = limits.NUMBER
) -> int | None:
    """None if it is empty."""
    form = type("Number", (PageForm,), {field: WholeNumberField()})()
    number: int | None = form[field].data
    if not form.validate():
        raise refusal(field, f"{label} must be a whole number.")
    if number is not None and not least <= number <= most:
        raise refusal(field, f"{label} must be from {words.number(least)} to {words.number(most)}.")
    return number


def name(field: str) -> str:
    typed = clean_name(request.form.get(field, ""))
    if len(typed) > limits.NAME:
        raise refusal(field, f"a name can have at most {limits.NAME} characters.")
    return typed


def note(field: str) -> str:
    typed = clean_line(request.form.get(field, ""))
    if len(typed) > limits.NOTE:
        raise refusal(field, f"a note can have at most {limits.NOTE} characters.")
    return typed


def packed(field: str) -> Any:
    """What an Undo carries as JSON. The caller checks its shape."""
    try:
        return json.loads(request.form.get(field, ""))
    except (ValueError, RecursionError):
        raise refusal(field, "that form was damaged. Reload the page.") from None


def later() -> Choice | None:
    choices: dict[str | None, Choice] = {"keep": "keep", "redraw": "redraw"}
    return choices.get(request.form.get("later"))
