"""The editor page, for a rule set and for a match."""

import json
from typing import Any

from flask import render_template, request
from flask.typing import ResponseReturnValue

from scorekeeper.files.rules_file import read_rules
from scorekeeper.scoring import Rules
from scorekeeper.scoring.rulebook.card import rule_card
from scorekeeper.scoring.rulebook.differences import lineage
from scorekeeper.scoring.rulebook.settings import GROUPS
from scorekeeper.web.rules.editor_search import LONGEST_QUERY, Search
from scorekeeper.web.rules.folds import Folds
from scorekeeper.web.rules.forms import RulesForm
from scorekeeper.web.rules.meanwhile import opening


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


def is_scripted() -> bool:
    """Whether the editor's script sent this request."""
    return request.accept_mimetypes.best == "application/json"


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
    search = Search(form, request.values)
    # Without script each answer is a new page, which reopens what was being worked on.
    folds = Folds(form, origin, search, form.rules if is_scripted() else was, is_match)
    is_refused = is_refused or "save" in request.form
    html = render_template(
        "rules/editor.html",
        form=form,
        was=as_field(was),
        opening=opening(),
        origin=origin,
        common=[folds.group(group) for group in GROUPS.values() if not group.editing.rare],
        rare=[folds.group(group) for group in GROUPS.values() if group.editing.rare],
        search=search,
        longest_query=LONGEST_QUERY,
        lineage=lineage(origin, form.rules),
        card=rule_card(form.rules) if form.is_sound else None,
        is_match=is_match,
        **page,
    )
    return html, 422 if is_refused else 200
