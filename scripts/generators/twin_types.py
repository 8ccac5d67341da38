"""The rules as TypeScript types, laid out as Biome would lay them out."""

import json
from collections.abc import Iterable, Iterator

from scorekeeper.scoring.rulebook.settings import GROUPS, LOOSE, Setting

_LINE_WIDTH = 100
_TYPES = {"number": "number", "money": "number", "switch": "boolean", "text": "string"}


def rule_types() -> Iterator[str]:
    members = [_setting(setting) for setting in LOOSE.values()]
    for group in GROUPS.values():
        name = group.model.__name__
        yield _interface(name, map(_setting, group.settings))
        members.append(_member(group.name, group.help, [f"{name}[]" if group.is_list else name]))
    yield _interface("Rules", members)


def _interface(name: str, members: Iterable[str]) -> str:
    return "\n".join([f"export interface {name} {{", *members, "}"])


def _setting(setting: Setting) -> str:
    types = [json.dumps(choice) for choice in setting.choices] or [_TYPES[setting.kind]]
    return _member(setting.name, setting.help, [*types, "null"] if setting.nullable else types)


def _member(name: str, comment: str, union: list[str]) -> str:
    line = f"  {name}: {' | '.join(union)};"
    if len(line) > _LINE_WIDTH:
        line = "\n    | ".join([f"  {name}:", *union]) + ";"
    return f"  /** {comment} */\n{line}"
