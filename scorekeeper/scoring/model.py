"""The strict base of every model, and pydantic's complaints put into plain words."""

import json
import re
import unicodedata
from collections.abc import Mapping
from difflib import get_close_matches
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, BaseModel, ConfigDict, ValidationError

from scorekeeper.scoring.errors import MalformedError, Path

Json = dict[str, Any]

# Control codes and direction overrides would let a name rewrite the text around it.
_UNPRINTABLE = re.compile(
    r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)


def clean_paragraphs(text: str) -> str:
    return unicodedata.normalize("NFC", _UNPRINTABLE.sub("", text)).strip()


def clean_line(text: str) -> str:
    return " ".join(clean_paragraphs(" ".join(text.split())).split())


Line = Annotated[str, AfterValidator(clean_line)]
Paragraphs = Annotated[str, AfterValidator(clean_paragraphs)]


class Model(BaseModel):
    model_config = ConfigDict(frozen=True, strict=True, extra="forbid")


ModelT = TypeVar("ModelT", bound=BaseModel)


def shown(value: object) -> str:
    """A refused value as it was written, cut short."""
    if isinstance(value, dict):
        return "an object"
    if isinstance(value, list | tuple):
        return "a list"
    text = clean_paragraphs(json.dumps(value, default=str, ensure_ascii=False))
    return text if len(text) <= 40 else text[:39] + "…"


def validate(model: type[ModelT], data: object, what: str, *, hand: int | None = None) -> ModelT:
    """Build ``model``, or refuse with the first fault. ``what`` names the whole, as "the rules"."""
    try:
        return model.model_validate(data)
    except ValidationError as error:
        faults = error.errors()
        # A misspelt key also leaves a required one missing; the misspelling is the news.
        fault = next((each for each in faults if each["type"] == "extra_forbidden"), faults[0])
        raise MalformedError(_cause(model, fault, what), hand=hand, path=fault["loc"]) from None


_DEMANDS = {
    "int_type": "must be a whole number",
    "bool_type": "must be true or false",
    "string_type": "must be text",
    "string_unicode": "must be readable text",
    "list_type": "must be a list",
    "tuple_type": "must be a list",
    "model_type": "must be an object in {{ }}",
    "dict_type": "must be an object in {{ }}",
    "literal_error": "must be {expected}",
    "greater_than_equal": "must be at least {ge:,}",
    "less_than_equal": "must be at most {le:,}",
    "string_pattern_mismatch": "may hold only letters, digits, - and _",
}
_VERDICTS = {
    "missing": "is missing",
    "string_too_short": "cannot be empty",
    "string_too_long": "can be at most {max_length:,} characters long",
    "too_long": "can have at most {max_length:,} entries",
}


def _cause(model: type[BaseModel], fault: Mapping[str, Any], what: str) -> str:
    path: Path = fault["loc"]
    kind, context = fault["type"], fault.get("ctx", {})
    if kind == "value_error":
        return str(context["error"])
    if kind == "extra_forbidden":
        return f"there is no {shown(_dotted(path))} in {what}.{_suggestion(model, path)}"
    subject = f"{shown(_dotted(path))} in {what}" if path else what
    if kind in ("too_short", "too_long") and isinstance(fault["input"], str):
        kind = f"string_{kind}"
    if kind in _VERDICTS:
        return f"{subject} {_VERDICTS[kind].format(**context)}."
    demand = _DEMANDS.get(kind, "must be something else").format(**context)
    return f"{subject} {demand}, not {shown(fault['input'])}."


def _dotted(path: Path) -> str:
    return ".".join(str(step + 1) if isinstance(step, int) else step for step in path)


def _suggestion(model: type[BaseModel], path: Path) -> str:
    group: Any = model
    for step in path[:-1]:
        field = getattr(group, "model_fields", {}).get(step)
        group = field.annotation if field else None
    close = get_close_matches(str(path[-1]).lower(), getattr(group, "model_fields", {}), n=1)
    return f' Did you mean "{close[0]}"?' if close else ""
