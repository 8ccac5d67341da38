"""The editor page, for a rule set and for a match: what is shown round the form's fields."""

import json
from dataclasses import dataclass
from typing import Any

from flask import render_template, request
from flask.typing import ResponseReturnValue

from scorekeeper.files.rules_file import read_rules
from scorekeeper.scoring import Rules, limits
from scorekeeper.scoring.model import Model
from scorekeeper.scoring.rulebook.card import offer_terms, rule_card
from scorekeeper.scoring.rulebook.deal import deal, deck
from scorekeeper.scoring.rulebook.differences import differences, lineage
from scorekeeper.scoring.rulebook.examples import Example, group_examples, offer_examples
from scorekeeper.scoring.rulebook.headlines import headline
from scorekeeper.scoring.rulebook.problems import has_ending
from scorekeeper.scoring.rulebook.ready import Offer, ready_offers
from scorekeeper.scoring.rulebook.settings import GROUPS, Group
from scorekeeper.web.rules.forms import RulesForm
from scorekeeper.web.rules.meanwhile import opening
from scorekeeper.web.rules.setting_fields import SettingField


@dataclass(frozen=True, slots=True)
class Row:
    field: Any
    is_shown: bool
    options: dict[str, str]  # what is one tap
    was: str | None  # set where it differs from the origin


@dataclass(frozen=True, slots=True)
class Fold:
    """A group, or one special bid or penalty."""

    field: Any
    title: str
    headline: str
    mark: str
    has_faults: bool
    rows: tuple[Row, ...] = ()
    note: str = ""
    examples: tuple[Example, ...] = ()
    entries: tuple["Fold", ...] = ()
    ready: tuple[Offer, ...] | None = None  # None where nothing can be added


def as_field(rules: Rules) -> str:
    """Rules for a hidden field."""
    return json.dumps(rules.to_json(), separators=(",", ":"))


def sent_rules(name: str, otherwise: Rules | None = None) -> Rules:
    """The rules that ``as_field`` put in the form."""
    if otherwise and name not in request.form:
        return otherwise
    return read_rules(request.form.get(name, "").encode())


def wants_saving(form: RulesForm) -> bool:
    """Any other POST only asks to see the page under the values sent."""
    return "save" in request.form and form.is_sound


def render_editor(
    form: RulesForm,
    was: Rules,
    origin: Rules,
    *,
    is_match: bool = False,
    is_refused: bool = False,
    **page: Any,
) -> ResponseReturnValue:
    """``was`` is what the editor opened with, and differences from ``origin`` are marked."""
    editor = _Editor(form, origin, is_match)
    is_refused = is_refused or "save" in request.form
    html = render_template(
        "rules/editor.html",
        form=form,
        was=as_field(was),
        opening=opening(),
        origin=origin,
        folds=[editor.fold(group) for group in GROUPS.values()],
        lineage=lineage(origin, form.rules),
        card=rule_card(form.rules) if form.is_sound else None,
        is_match=is_match,
        **page,
    )
    return html, 422 if is_refused else 200


class _Editor:
    def __init__(self, form: RulesForm, origin: Rules, is_match: bool) -> None:
        self.form, self.rules, self.origin = form, form.rules, origin
        self.changed = {each.group for each in differences(origin, form.rules)}
        self.fixed = ("table-players", "table-sides") if is_match else ()
        self.can_seat = self.rules.table.players % self.rules.table.sides == 0

    def fold(self, group: Group) -> Fold:
        field, holder = self.form[group.name], getattr(self.rules, group.name)
        has_faults = bool(self.form.faults(field))
        mark = "changed" if group.name in self.changed else ""
        heading = (field, group.label, headline(self.rules, group.name), mark, has_faults)
        if group.is_list:
            origins = {offer.key: offer for offer in getattr(self.origin, group.name)}
            entries = tuple(
                self._entry(entry, offer, origins.get(offer.key))
                for entry, offer in zip(field, holder, strict=True)
            )
            ready = tuple(ready_offers(self.rules, group.name))
            has_room = len(entries) < limits.OFFERS
            return Fold(*heading, entries=entries, ready=ready if has_room else None)
        rows = self._rows(field, holder, getattr(self.origin, group.name))
        shows = self.can_seat and not has_faults
        examples = tuple(group_examples(self.rules, group.name)) if shows else ()
        return Fold(*heading, rows, self._note(group.name) if shows else "", examples)

    def _entry(self, field: Any, offer: Offer, origin: Offer | None) -> Fold:
        has_faults = bool(self.form.faults(field))
        mark = "added" if origin is None else "changed" if offer != origin else ""
        examples = offer_examples(self.rules, offer) if self.can_seat and not has_faults else []
        rows = self._rows(field, offer, origin)
        terms = offer_terms(offer)
        return Fold(field, offer.name, terms, mark, has_faults, rows, examples=tuple(examples))

    def _rows(self, fields: Any, holder: Model, origin: Model | None) -> tuple[Row, ...]:
        rows = []
        for field in (each for each in fields if isinstance(each, SettingField)):
            setting = field.setting
            applies = setting.applies(self.rules, holder) and field.name not in self.fixed
            old = getattr(origin or holder, setting.name)
            differs = not field.errors and old != field.data
            was = setting.say(old, self.origin.stakes.symbol) if differs else None
            rows.append(Row(field, applies or bool(field.errors), self._options(field), was))
        return tuple(rows)

    def _options(self, field: Any) -> dict[str, str]:
        if field.setting.kind == "choice":
            choices = dict(field.setting.choices)
            is_alone = self.rules.table.side_size == 1
            if field.name == "nil-tricks" and is_alone and field.data != "help":
                del choices["help"]
            return choices
        if field.name != "table-sides":
            return field.options() if field.setting.kind == "number" else {}
        players = self.rules.table.players
        words = {1: "No partners", 2: "{} pairs", 3: "{} sides of 3"}
        return {
            str(sides): words[players // sides].format(sides)
            for sides in range(2, players + 1)
            if players % sides == 0
        }

    def _note(self, group: str) -> str:
        rules = self.rules
        if group == "table":
            return f"{deck(rules.table)} {deal(rules.table)}"
        if group == "end" and not has_ending(rules):
            return "These rules have no ending, so the table must call the match when it stops."
        if group == "end" and rules.end.floor is not None and rules.end.floor >= 0:
            return "Sides start on 0, so a floor is usually below that, such as −200."
        if group == "end" and rules.end.target is None and rules.end.hands is None:
            return "With no target or hand limit, the table may have to call the match."
        if group == "blind" and rules.nil.blind_points is None and not rules.blind.numbers:
            return "To play blind nil, switch it on under Nil."
        return ""
