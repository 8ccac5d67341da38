"""House rules as lines that a person can read and edit: "bags: points=1, limit=10"."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from scorekeeper.files.spreadsheet.grid import quoted, row_error
from scorekeeper.files.spreadsheet.name_lookup import in_quotes, out_of_quotes
from scorekeeper.scoring import Rules, ScoringError, parse_rules
from scorekeeper.scoring.model import Json

_LISTS = {"special": "specials", "penalty": "penalties"}
_WORDS: dict[str, Any] = {"yes": True, "no": False, "off": None}
_SETTING = re.compile(r' *(\w+) *= *("(?:[^"\\]|\\.)*"|[^,"]*) *(?:,|$)')


def write_rule_lines(rules: Rules) -> Iterator[str]:
    """Every setting but the name and the notes, which have rows of their own."""
    written = rules.to_json()
    for group, settings in written.items():
        if isinstance(settings, dict):
            yield _line(group, settings)
    for label, group in _LISTS.items():
        for offer in written[group]:
            yield _line(label, offer)


def read_rule_lines(lines: Sequence[tuple[int, str]], name: str, notes: str) -> Rules:
    """``lines`` pairs each with its row's number."""
    written: Json = {"name": name or "House rules", "notes": notes, "specials": [], "penalties": []}
    rows: dict[tuple[str | int, ...], int] = {}
    for number, line in lines:
        label, _, rest = line.partition(":")
        label, settings = label.strip().lower(), _settings(number, rest.strip())
        if group := _LISTS.get(label):
            rows[group, len(written[group])] = number
            written[group].append(settings)
        elif label in written:
            raise row_error(number, f"the rules already have a line for {quoted(label)}.")
        else:
            rows[label,], written[label] = number, settings
    try:
        return parse_rules(written)
    except ScoringError as error:
        number = rows.get(error.path[:2]) or rows.get(error.path[:1]) or lines[0][0]
        raise row_error(number, error.cause) from None


def _line(label: str, settings: Json) -> str:
    return f"{label}: " + ", ".join(f"{name}={_written(each)}" for name, each in settings.items())


def _written(value: Any) -> str:
    if isinstance(value, str):
        is_word = re.fullmatch("[a-z_]+", value) and value not in _WORDS
        return value if is_word else in_quotes(value)
    return next((word for word, meant in _WORDS.items() if meant is value), str(value))


def _settings(number: int, text: str) -> Json:
    settings: Json = {}
    at = 0
    text = re.sub(" +", " ", text)
    while at < len(text) or not settings:
        found = _SETTING.match(text, at)
        if not found:
            example = "“bags: points=1, limit=10”"
            raise row_error(number, f"{quoted(text[at:])} is not a rule such as {example}.")
        settings[found[1].lower()], at = _value(found[2].strip()), found.end()
    return settings


def _value(text: str) -> Any:
    if re.fullmatch("-?[0-9]{1,12}", text):
        return int(text)
    unquoted = out_of_quotes(text)
    return _WORDS.get(text.lower(), text) if unquoted is None else unquoted
