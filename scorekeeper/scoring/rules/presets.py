"""The built-in rule sets, and reading rules that are written as differences from one."""

import json
from collections.abc import Iterator, Mapping, Sequence
from importlib.resources import files
from types import MappingProxyType

from scorekeeper.scoring.errors import IllegalError, MalformedError, Path
from scorekeeper.scoring.model import Json, shown, validate
from scorekeeper.scoring.rules import Rules


def parse_rules(data: object) -> Rules:
    """Rules from a preset's key, or from an object of an optional ``preset`` and what differs."""
    if isinstance(data, str):
        return _preset(data)
    if not isinstance(data, dict):
        raise MalformedError(f"the rules must be a preset’s key or an object, not {shown(data)}.")
    differences = {key: value for key, value in data.items() if key != "preset"}
    return amend(_preset(data.get("preset", "standard")), differences)


def amend(rules: Rules, differences: Json) -> Rules:
    """A group merges setting by setting; anything else is replaced."""
    merged = rules.to_json()
    for key, value in differences.items():
        is_group = isinstance(value, dict) and isinstance(merged.get(key), dict)
        merged[key] = merged[key] | value if is_group else value
    amended = validate(Rules, merged, "the rules")
    for path, cause in contradictions(amended):
        raise IllegalError(cause, path=path)
    return amended


def contradictions(rules: Rules) -> Iterator[tuple[Path, str]]:
    """Settings that cannot be scored together, each with the path of the one to change."""
    table, tricks = rules.table, f"{rules.words.trick}s"
    if table.players % table.sides:
        yield ("table", "sides"), f"{table.players} players cannot make {table.sides} equal sides."
    for index, special in enumerate(rules.specials):
        name = f"“{special.name}”"
        if special.tricks > table.tricks:
            cause = f"{name} needs {special.tricks} {tricks}, but a hand has only {table.tricks}."
            yield ("specials", index, "tricks"), cause
        if special.automatic and (special.first or not special.replaces_bid):
            cause = f"{name} must be announced, as it is a side bet or is for the first {tricks}."
            yield ("specials", index, "automatic"), cause
    automatic = [special.tricks if special.automatic else None for special in rules.specials]
    for index in _repeats(automatic):
        cause = f"a plain bid of {automatic[index]} can stand for only one special bid."
        yield ("specials", index, "automatic"), cause
    for index, penalty in enumerate(rules.penalties):
        if penalty.transfer and table.sides != 2:
            cause = f"“{penalty.name}” gives {tricks} to the other side, which needs two sides."
            yield ("penalties", index, "transfer"), cause
    for group, offers in (("specials", rules.specials), ("penalties", rules.penalties)):
        for index in _repeats([offer.key for offer in offers]):
            yield (group, index, "key"), f'two {group} share the key "{offers[index].key}".'


def _repeats(values: Sequence[object]) -> list[int]:
    return [at for at, value in enumerate(values) if value is not None and value in values[:at]]


def _preset(key: object) -> Rules:
    if isinstance(key, str) and key in PRESETS:
        return PRESETS[key]
    raise MalformedError(
        f"there is no preset called {shown(key)}. The presets are {', '.join(PRESETS)}.",
        path=("preset",),
    )


_WRITTEN = json.loads(files("scorekeeper.scoring.rules").joinpath("presets.json").read_bytes())
PRESETS: Mapping[str, Rules] = MappingProxyType(
    {key: amend(Rules(), differences) for key, differences in _WRITTEN.items()}
)
