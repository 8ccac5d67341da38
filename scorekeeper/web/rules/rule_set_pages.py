"""The rules page, a rule set's card, and making, editing and deleting rule sets."""

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.scoring import PRESETS, ScoringError
from scorekeeper.scoring.rulebook.card import rule_card
from scorekeeper.scoring.rulebook.differences import amendment, differences, lineage
from scorekeeper.scoring.rulebook.summary import summarise
from scorekeeper.services.errors import NotFoundError, RefusedError
from scorekeeper.services.rules import rule_sets
from scorekeeper.services.rules.rule_sets import RuleSetInfo
from scorekeeper.web.core.access import Access, club, needs, remember, visitor
from scorekeeper.web.core.guards.new_clubs import refuse_if_nowhere_to_save
from scorekeeper.web.rules.editor import render_editor, sent_rules, wants_saving
from scorekeeper.web.rules.forms import NAME_TAKEN, RenameForm, RulesForm

blueprint = Blueprint("rules", __name__)
blueprint.add_app_template_filter(summarise)


def club_id() -> int | None:
    current = visitor().club
    return current.id if current else None


@blueprint.app_template_global()
def rules_url(endpoint: str, **values: str) -> str:
    """An address that stays in this club, should the device be in more than one."""
    if len(visitor().clubs) > 1:
        values["club"] = club().public_id
    return url_for(endpoint, **values)  # type: ignore[arg-type]


def own_rule_set(key: str) -> RuleSetInfo:
    info = rule_sets.find_rule_set(club_id(), key)
    if not info.is_own:
        raise NotFoundError
    return info


def to_card(key: str, message: str) -> ResponseReturnValue:
    flash(message)
    return redirect(rules_url("rules.show", key=key), 303)


@blueprint.get("/rules")
@needs(Access.ANYONE)
def index() -> ResponseReturnValue:
    return render_template("rules/index.html", rule_sets=rule_sets.list_rule_sets(club_id()))


@blueprint.get("/rules/<key>")
@needs(Access.ANYONE)
def show(key: str) -> ResponseReturnValue:
    info = rule_sets.find_rule_set(club_id(), key)
    preset = PRESETS[info.preset]
    return render_template(
        "rules/show.html",
        preset=preset,
        info=info,
        card=rule_card(info.rules),
        lineage=lineage(preset, info.rules) if info.is_own else "Preset",
        changes=differences(preset, info.rules),
    )


@blueprint.route("/rules/<key>/copy", methods=["GET", "POST"])
@needs(Access.ANYONE)
def copy(key: str) -> ResponseReturnValue:
    refuse_if_nowhere_to_save(visitor())
    source, in_use = rule_sets.find_rule_set(club_id(), key), rule_sets.names_in_use(club_id())
    name = rule_sets.free_name(source.rules.name if source.is_own else "Our rules", in_use)
    start = source.rules.model_copy(update={"name": name})
    form = RulesForm(start, request.form)
    # The same form sent twice finds its own name in use, which is no fault.
    saved_already = any(form.rules == each.rules for each in rule_sets.list_rule_sets(club_id()))
    if form.rules.name.casefold() in in_use and not saved_already:
        form.blame(("name",), NAME_TAKEN)
    problem = None
    if wants_saving(form):
        try:
            member, info = rule_sets.add_rule_set(visitor(), form.rules, source.preset)
        except RefusedError as error:
            problem = str(error)
        else:
            remember(member)
            return to_card(info.key, "Saved. This is your rule card.")
    return render_editor(
        form,
        start,
        PRESETS[source.preset],
        title="New rules",
        action=rules_url("rules.copy", key=key),
        way_back=(rules_url("rules.index"), "Rules"),
        problem=problem,
    )


@blueprint.route("/rules/<key>/edit", methods=["GET", "POST"])
@needs(Access.ANYONE)
def edit(key: str) -> ResponseReturnValue:
    if key in PRESETS:
        return redirect(rules_url("rules.copy", key=key), 303)
    info = own_rule_set(key)
    was, problem = sent_rules("was", info.rules), None
    form = RulesForm(was, request.form, rule_sets.names_in_use(club().id, but=key))
    if wants_saving(form):
        try:
            rule_sets.amend_rule_set(club().id, key, amendment(was, form.rules))
        except ScoringError as error:
            problem = f"Someone else has changed these rules too, and the two do not fit. {error}"
        else:
            return to_card(key, "Saved. Matches that have already started keep their own rules.")
    return render_editor(
        form,
        was,
        PRESETS[info.preset],
        title=info.rules.name,
        action=rules_url("rules.edit", key=key),
        way_back=(rules_url("rules.index"), "Rules"),
        problem=problem,
    )


@blueprint.route("/rules/<key>/rename", methods=["GET", "POST"])
@needs(Access.ANYONE)
def rename(key: str) -> ResponseReturnValue:
    info = own_rule_set(key)
    form = RenameForm(name=info.rules.name)
    if form.validate_on_submit():
        if form.name.data.casefold() not in rule_sets.names_in_use(club().id, but=key):
            rule_sets.amend_rule_set(club().id, key, {"name": form.name.data})
            return to_card(key, "Renamed.")
        form.name.errors = [NAME_TAKEN]
    return render_template("rules/rename.html", info=info, form=form), 422 if form.errors else 200


@blueprint.route("/rules/<key>/delete", methods=["GET", "POST"])
@needs(Access.ANYONE)
def delete(key: str) -> ResponseReturnValue:
    info = own_rule_set(key)
    if request.method != "POST":
        return render_template("rules/delete.html", info=info)
    rule_sets.delete_rule_set(club().id, key)
    flash(f"Deleted “{info.rules.name}”. Its matches are as they were.")
    return redirect(rules_url("rules.index"), 303)


@blueprint.post("/rules/<key>/default")
@needs(Access.ANYONE)
def default(key: str) -> ResponseReturnValue:
    member, info = rule_sets.set_default(visitor(), key, "clear" not in request.form)
    remember(member)
    start = "these rules" if info.is_default else "whatever you played last"
    return to_card(key, f"New matches will start with {start}.")
