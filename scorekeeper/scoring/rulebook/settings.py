"""The declarations in ``scoring.rules``, in the shape that code built on them needs."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal, TypeVar, get_args

from pydantic.fields import FieldInfo

from scorekeeper.scoring.model import Model
from scorekeeper.scoring.rules import Documentation, Editing, Need, Rules, Words
from scorekeeper.scoring.words import money, number, reword

Kind = Literal["number", "money", "switch", "choice", "text"]
_Note = TypeVar("_Note")


@dataclass(frozen=True, slots=True)
class Setting:
    name: str
    label: str
    help: str
    kind: Kind
    least: int  # a number's value, or a text's length
    most: int
    nullable: bool
    choices: Mapping[str, str]
    default: Any  # ``...`` where it must be given
    editing: Editing
    documentation: Documentation

    def applies(self, rules: Rules, holder: Model) -> bool:
        return not self.unmet(rules, holder)

    def unmet(self, rules: Rules, holder: Model) -> list[Need]:
        return [need for need in self.editing.needs if not need.is_met(rules, holder)]

    def worded(self, rules: Rules, holder: Model) -> "Setting":
        """With its label, help and choices in the table's words."""
        if isinstance(holder, Words):  # these must show both words
            return self
        label = self.editing.called and self.editing.called(rules, holder)
        return replace(
            self,
            label=reword(label or self.label, rules),
            help=reword(self.help, rules),
            choices={value: reword(said, rules) for value, said in self.choices.items()},
        )

    def say(self, value: Any, symbol: str = "") -> str:
        """A value as the editor shows it."""
        if self.kind == "switch":
            return "On" if value else "Off"
        if self.kind == "money":
            return money(value, symbol) if value else "Off"
        if self.kind == "number":
            if value is None:
                return self.editing.off or "Off"
            is_off = value == 0 and not self.nullable
            return self.editing.off if is_off and self.editing.off else number(value)
        return self.choices.get(value) or str(value) or "None"


@dataclass(frozen=True, slots=True)
class Group:
    name: str
    label: str
    help: str
    model: type[Model]
    settings: tuple[Setting, ...]
    is_list: bool  # special bids and penalties: each entry has these settings
    editing: Editing

    def setting(self, name: str) -> Setting:
        return next(each for each in self.settings if each.name == name)


def _noted(declared: FieldInfo, kind: type[_Note]) -> _Note:
    return next(each for each in declared.metadata if isinstance(each, kind))


def _settings_of(model: type[Model]) -> dict[str, Setting]:
    found = {}
    for name, written in model.model_json_schema()["properties"].items():
        shape = written.get("anyOf", [written])[0]
        kinds: dict[str, Kind] = {"integer": "number", "boolean": "switch", "string": "text"}
        if shape.get("type") not in kinds:
            continue
        kind = "choice" if "enum" in shape else kinds[shape["type"]]
        declared = model.model_fields[name]
        found[name] = Setting(
            name=name,
            label=written["title"],
            help=written["description"],
            kind="money" if name == "cents" else kind,
            least=shape.get("minimum", shape.get("minLength", 0)),
            most=shape.get("maximum", shape.get("maxLength", 0)),
            nullable="anyOf" in written,
            choices={value: written["x-choices"][value] for value in shape.get("enum", ())},
            default=written.get("default", ...),
            editing=_noted(declared, Editing),
            documentation=_noted(declared, Documentation),
        )
    return found


def _group(name: str) -> Group:
    declared = Rules.model_fields[name]
    entries = get_args(declared.annotation)
    model: Any = entries[0] if entries else declared.annotation
    label, explanation = str(declared.title), str(declared.description)
    settings = tuple(_settings_of(model).values())
    editing = _noted(declared, Editing)
    return Group(name, label, explanation, model, settings, bool(entries), editing)


# The name and the notes, which are in no group.
LOOSE: Mapping[str, Setting] = _settings_of(Rules)
GROUPS: Mapping[str, Group] = {
    name: _group(name) for name in Rules.model_fields if name not in LOOSE
}
