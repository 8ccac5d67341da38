"""The manual's two lists of settings, as blocks of Markdown: for players, and for programs."""

import json
from collections.abc import Iterable, Iterator, Sequence

from scorekeeper.scoring import PRESETS, limits
from scorekeeper.scoring.rulebook.sentences.phrases import either
from scorekeeper.scoring.rulebook.settings import GROUPS, LOOSE, Setting
from scorekeeper.scoring.words import number


def settings_page() -> Iterator[str]:
    yield "# Settings"
    yield (
        "Everything that you can change in your [house rules](house-rules.md), in the order of the "
        "rules editor.\nThe editor hides a setting that does not apply, and keeps its value. "
        "Those in italics are under **More**."
    )
    headings = ("Setting", "What it does", "Choices")
    for group in sorted(GROUPS.values(), key=lambda each: each.editing.rare):
        settings = sorted(group.settings, key=lambda each: each.editing.rare)
        yield f"## {group.label}"
        if group.is_list:
            offered = ", ".join(each.name for each in getattr(PRESETS["standard"], group.name))
            room = f"You can have up to {limits.OFFERS}."
            yield f"{group.help} {room} Standard has {offered or 'none'}."
            # The editor makes the key, so a player never meets it.
            rows = (_for_players(each)[:3] for each in settings if each.name != "key")
            yield _table(headings, rows)
        else:
            yield group.help
            yield _table((*headings, "In Standard"), map(_for_players, settings))
    yield "## Name and notes"
    yield _table(headings, (_for_players(each)[:3] for each in LOOSE.values()))


def _for_players(setting: Setting) -> tuple[str, str, str, str]:
    explanation = f"{setting.help} {setting.documentation.detail}".strip()
    standard = "" if setting.default is ... else setting.say(setting.default)
    label = f"*{setting.label}*" if setting.editing.rare else setting.label
    return label, explanation, " · ".join(_choices(setting)), standard


def _choices(setting: Setting) -> list[str]:
    if setting.kind == "choice":
        return list(setting.choices.values())
    if setting.kind == "switch":
        return [setting.say(True), setting.say(False)]
    if setting.kind == "money":
        return [setting.say(0), "An amount"]
    if setting.kind == "text":
        return [f"Up to {number(setting.most)} characters"]
    off = [setting.say(None)] if setting.nullable or setting.editing.off else []
    span = f"From {setting.least} to {setting.most}" if setting.most < limits.NUMBER else "A number"
    common = [number(value) for value in setting.editing.common if value]
    if not common or len(common) > setting.most - setting.least:
        return [*off, span]
    return [*off, f"{span}, such as {either(common)}"]


def rule_keys_page() -> Iterator[str]:
    yield "# Rule keys"
    yield (
        "The `rules` object of a match file, a rules file and the API. Numbers are whole, and a "
        "key that is\nleft out takes its preset’s value. [Settings](../playing/settings.md) says "
        "what each does, under its label."
    )
    rows = [_for_programs("", setting) for setting in LOOSE.values()]
    for group in GROUPS.values():
        if group.is_list:
            keys = ", ".join(f"`{each.key}`" for each in getattr(PRESETS["standard"], group.name))
            values = f"A list of up to {limits.OFFERS}, which replaces the preset’s"
            rows.append((f"`{group.name}`", group.label, values, keys or "Empty"))
        prefix = f"{group.name}[]." if group.is_list else f"{group.name}."
        rows += (_for_programs(prefix, setting) for setting in group.settings)
    yield _table(("Key", "Label", "Values", "Default"), rows)
    yield "## Presets"
    yield "`preset` takes one of these keys, and is `standard` when left out."
    yield _table(("Key", "Name"), ((f"`{key}`", rules.name) for key, rules in PRESETS.items()))


def _for_programs(prefix: str, setting: Setting) -> tuple[str, str, str, str]:
    default = "Required" if setting.default is ... else _code(setting.default)
    return f"`{prefix}{setting.name}`", setting.label, _values(setting), default


def _values(setting: Setting) -> str:
    if setting.kind == "choice":
        return ", ".join(f"{_code(value)} ({label})" for value, label in setting.choices.items())
    if setting.kind == "switch":
        return "`true` or `false`"
    unit = {"text": " characters", "money": " cents"}.get(setting.kind, "")
    null = f", or `null` ({setting.say(None)})" if setting.nullable else ""
    return f"{number(setting.least)} to {number(setting.most)}{unit}{null}"


def _code(value: object) -> str:
    return f"`{json.dumps(value, ensure_ascii=False)}`"


def _table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [f"| {' | '.join(cells)} |" for cells in (headings, *rows)]
    return "\n".join([lines[0], "|---" * len(headings) + "|", *lines[1:]])
