"""The rules editor's form, and the small forms round it."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from werkzeug.datastructures import MultiDict
from wtforms import FieldList, FileField, Form, FormField, HiddenField

from scorekeeper.scoring import Rules, limits
from scorekeeper.scoring.errors import Path
from scorekeeper.scoring.model import Json, Model, clean_line
from scorekeeper.scoring.rulebook.deal import USUAL_TABLES
from scorekeeper.scoring.rulebook.problems import bounds, problems
from scorekeeper.scoring.rulebook.ready import blank_offer, new_key, ready_offers
from scorekeeper.scoring.rulebook.settings import GROUPS, LOOSE, Group
from scorekeeper.scoring.rulebook.variants import variants
from scorekeeper.web.core.forms import PageForm
from scorekeeper.web.rules.setting_fields import NumberField, SettingField, field_for

_FIELD_NAME = re.compile(r"[a-z0-9_-]{1,60}")
_LIST_EDIT = re.compile(r"(add|remove|vary) (specials|penalties) (\S{1,30})")
# "No bags" and "no nil" each take two settings, and it is easy to stop at one.
WITHOUT: Mapping[str, Json] = {
    "bags": {"points": 0, "limit": None},
    "nil": {"points": None, "blind_points": None},
}
_NEW_BONUS = {"name": "New bonus", "points": 10, "bonus": True}


def _group_field(group: Group) -> Any:
    fields = {setting.name: field_for(setting) for setting in group.settings}
    if group.is_list:
        # Recorded hands refer to the key, so it outlives a change of name and is never typed.
        fields["key"] = HiddenField()
    entry: Any = FormField(type(f"{group.name.title()}Form", (Form,), fields))
    return FieldList(entry, max_entries=limits.OFFERS) if group.is_list else entry


_Settings: Any = type(
    "Settings",
    (Form,),
    {name: field_for(setting) for name, setting in LOOSE.items()}
    | {name: _group_field(group) for name, group in GROUPS.items()},
)


class RulesForm(_Settings):  # type: ignore[misc]
    """Every setting. Once it is built, ``rules`` holds the values and the fields hold any errors.

    Where a field cannot be read, ``rules`` has a stand-in, so the rest of the page still works.
    """

    def __init__(self, start: Rules, sent: "MultiDict[str, str] | None" = None) -> None:
        pairs = sent.items(multi=True) if sent else ()
        sent = MultiDict([pair for pair in pairs if _FIELD_NAME.fullmatch(pair[0])])
        super().__init__(formdata=sent or None, obj=start)
        self.added: list[str] = []
        self.renumbered: set[str] = set()  # lists that have just lost an entry
        self._propose_table(sent.get("seen", ""))
        self._read()
        if edits := sent.getlist("edit"):
            self._go_without(edits)
            self._edit_lists(edits)
            self._read()
        for field in self.faults():
            if isinstance(field, NumberField):
                field.refuse_outside(*bounds(self.rules, field.name.split("-")[0], field.setting))
        for path, cause in problems(self.rules):
            self.blame(path, cause)
        sign = self["stakes"]["cents"].typed_sign
        if sign not in self.rules.stakes.symbol:
            self.blame(
                ("stakes", "symbol"), f"The stake is typed in {sign}, so put {sign} here too."
            )

    @property
    def is_sound(self) -> bool:
        return not self.faults()

    @property
    def seen(self) -> str:
        """The table as this page shows it, to tell next time what the person changed."""
        table = self.rules.table
        return f"{table.players} {table.sides} {table.tricks}"

    def faults(self) -> list[Any]:
        """The fields with errors."""
        return [field for field in _leaves(self) if field.errors]

    def settings(self) -> Iterator[tuple[Any, Model]]:
        """The fields of every group and entry, each with the part of ``rules`` that it is in."""
        for name, group in GROUPS.items():
            fields, held = self[name], getattr(self.rules, name)
            for part, holder in (
                zip(fields, held, strict=True) if group.is_list else [(fields, held)]
            ):
                yield from ((field, holder) for field in part if isinstance(field, SettingField))

    def blame(self, path: Path, cause: str) -> None:
        """Put a refusal beside the field that caused it."""
        field: Any = self
        for step in path:
            field = field[step]
        field.errors = field.errors or [cause]

    def _read(self) -> None:
        self.validate()
        written: Json = {name: _value(self[name]) for name in LOOSE}
        for name, group in GROUPS.items():
            written[name] = _entries(self[name]) if group.is_list else _values(self[name])
        self.rules = Rules.model_validate(written)

    def _propose_table(self, seen: str) -> None:
        """A new player count brings its usual sides and tricks, unless those were changed too."""
        table, before = self["table"], seen.split()
        players = table["players"].data
        if len(before) != 3 or str(players) == before[0] or players not in USUAL_TABLES:
            return
        for name, old, usual in zip(
            ("sides", "tricks"), before[1:], USUAL_TABLES[players], strict=True
        ):
            if str(table[name].data) == old:
                _put(table, {name: usual})

    def _go_without(self, edits: list[str]) -> None:
        for name, values in WITHOUT.items():
            if f"without {name}" in edits:
                _put(self[name], values)

    def _edit_lists(self, edits: list[str]) -> None:
        """Each is "add GROUP KEY" (or own, or bonus), "vary GROUP KEY" or "remove GROUP PLACE"."""
        asked = [found.groups() for edit in edits if (found := _LIST_EDIT.fullmatch(edit))]
        for name in ("specials", "penalties"):
            entries, added = self[name], []
            for entry, offer in zip(entries, getattr(self.rules, name), strict=True):
                for key, (_, varied) in variants(self.rules, name, offer).items():
                    if ("vary", name, key) in asked:
                        _put(entry, varied.model_dump(exclude={"key"}))
            for place in reversed(range(len(entries))):
                if ("remove", name, str(place)) in asked:
                    entries.pop_entry(place)
                    self.renumbered.add(name)
            offers = {offer.key: offer for offer in ready_offers(self.rules, name)}
            offers["own"] = blank_offer(self.rules, name)
            if name == "penalties":
                offers["bonus"] = offers["own"].model_copy(update=_NEW_BONUS)
            for key, offer in offers.items():
                if ("add", name, key) in asked and len(entries) < limits.OFFERS:
                    added.append(entries.append_entry(offer).id)
            self.added += added


def _put(fields: Any, values: Json) -> None:
    """Replace what was sent for these fields."""
    for name, value in values.items():
        fields[name].process(None, value)
        fields[name].raw_data = None


def _leaves(fields: Any) -> Iterator[Any]:
    for field in fields:
        if isinstance(field, FormField | FieldList):
            yield from _leaves(field)
        else:
            yield field


def _value(field: SettingField) -> Any:
    return field.stand_in() if field.errors else field.data


def _values(group: Any) -> Json:
    return {field.short_name: _value(field) for field in group if isinstance(field, SettingField)}


def _entries(entries: Any) -> list[Json]:
    given = [clean_line(entry["key"].data or "")[: limits.NAME] for entry in entries]
    written: list[Json] = []
    for entry, key in zip(entries, given, strict=True):
        values, earlier = _values(entry), [each["key"] for each in written]
        if not key or key in earlier:
            key = new_key(values["name"], given + earlier)
        written.append(values | {"key": key})
    return written


class RenameForm(PageForm):
    name = field_for(LOOSE["name"])
    was = HiddenField()


class UploadForm(PageForm):
    file = FileField("Rules file", description="A .json file that was downloaded from Scorekeeper.")


class TargetForm(Form):
    target = field_for(GROUPS["end"].setting("target"))
