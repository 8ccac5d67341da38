"""A rule set's card, and making and editing rule sets."""

from typing import Any

from flask import Blueprint, flash, jsonify, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.scoring import PRESETS, Rules
from scorekeeper.scoring.names import name_key
from scorekeeper.scoring.rulebook.card import rule_card
from scorekeeper.scoring.rulebook.differences import differences, lineage, nearest_preset
from scorekeeper.scoring.rulebook.summary import summarise
from scorekeeper.services.errors import NotFoundError, RefusedError
from scorekeeper.services.rules import rule_sets
from scorekeeper.services.rules.rule_sets import NAME_TAKEN
from scorekeeper.web.core.access import Access, club, needs, remember, visitor
from scorekeeper.web.core.guards.new_clubs import refuse_if_nowhere_to_save
from scorekeeper.web.rules import list_page
from scorekeeper.web.rules.editor import is_scripted, render_editor, sent_rules, wants_saving
from scorekeeper.web.rules.finding import club_id, find, find_own, to_card
from scorekeeper.web.rules.forms import RenameForm, RulesForm
from scorekeeper.web.rules.meanwhile import Meanwhile, note_saved

blueprint = Blueprint("rules", __name__)
blueprint.add_app_template_filter(summarise)
blueprint.add_url_rule("/rules", view_func=list_page.index)


@blueprint.get("/rules/<key>")
@needs(Access.ANYONE)
def show(key: str) -> ResponseReturnValue:
    info = find(key)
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
    try:
        source = find(key, even_deleted=request.method == "POST")
    except NotFoundError:
        if "was" not in request.form:
            raise
        return _new_rules(sent_rules("was"))
    wanted = source.rules.name if source.is_own else "Our rules"
    name = rule_sets.free_name(wanted, rule_sets.names_in_use(club_id()))
    return _new_rules(source.rules.model_copy(update={"name": name}), source.preset, key)


def _new_rules(
    start: Rules, preset: str | None = None, source: str | None = None, notice: str | None = None
) -> ResponseReturnValue:
    """With a ``notice``, nothing is saved until it has been seen."""
    form, preset = RulesForm(start, request.form), preset or nearest_preset(start)
    # The same form sent twice finds its own name in use, which is no fault.
    if all(form.rules != each.rules for each in rule_sets.list_rule_sets(club_id()) if each.is_own):
        _check_name(form)
    problem = None
    if wants_saving(form) and not notice:
        try:
            member, info = rule_sets.add_rule_set(visitor(), form.rules, preset, exact_name=True)
        except RefusedError as error:
            problem = str(error)
        else:
            remember(member)
            return _saved(info.key, "Saved. This is your rule card.")
    action = url_for("rules.copy", key=source or preset)
    return _editor(
        form, start, preset, title="New rules", action=action, problem=problem, notice=notice
    )


@blueprint.route("/rules/<key>/edit", methods=["GET", "POST"])
@needs(Access.ANYONE)
def edit(key: str) -> ResponseReturnValue:
    if key in PRESETS:
        return redirect(url_for("rules.copy", key=key), 303)
    try:
        info = find_own(key, even_deleted=request.method == "POST")
    except NotFoundError:
        if "was" not in request.form:
            raise
        gone = "These rules are no longer in this club. Saving keeps this page as new rules."
        return _new_rules(sent_rules("was"), notice=gone)
    was = sent_rules("was", info.rules)
    form = RulesForm(was, request.form)
    meanwhile = Meanwhile(was, info.rules, form.rules)
    if form.rules.name != was.name or info.is_deleted:
        _check_name(form, but=key)
    problem = meanwhile.problem if form.is_sound else None
    is_agreed = not info.is_deleted or "restores" in request.form
    if wants_saving(form) and meanwhile.rules and is_agreed:
        try:
            rule_sets.revise_rule_set(club().id, info, meanwhile.rules)
        except RefusedError as error:
            problem = str(error)
        else:
            note_saved()
            if others := ", ".join(change.label for change in meanwhile.taken_in):
                return _saved(key, f"Saved, along with what was changed meanwhile: {others}.")
            return _saved(key, "Saved. Matches that have already started keep their own rules.")
    return _editor(
        form,
        was,
        info.preset,
        title=info.rules.name,
        action=url_for("rules.edit", key=key),
        problem=problem,
        meanwhile=meanwhile,
        restores=info.is_deleted,
        notice="These rules have been deleted." if info.is_deleted else None,
    )


def _check_name(form: RulesForm, but: str | None = None) -> None:
    if name_key(form.rules.name) in rule_sets.names_in_use(club_id(), but):
        form.blame(("name",), NAME_TAKEN)


def _editor(form: RulesForm, was: Rules, preset: str, **page: Any) -> ResponseReturnValue:
    way_back = url_for("rules.index"), "Rules"
    return render_editor(form, was, PRESETS[preset], way_back=way_back, **page)


def _saved(key: str, message: str) -> ResponseReturnValue:
    """The editor's script is told where to go, and where Back should then lead."""
    if not is_scripted():
        return to_card(key, message)
    flash(message)
    return jsonify(card=url_for("rules.show", key=key), editor=url_for("rules.edit", key=key))


@blueprint.route("/rules/<key>/rename", methods=["GET", "POST"])
@needs(Access.ANYONE)
def rename(key: str) -> ResponseReturnValue:
    info = find_own(key)
    stored = info.rules.name
    form = RenameForm(name=stored)
    if form.validate_on_submit():
        if form.was.data and stored not in (form.was.data, form.name.data):
            form.name.errors = [f"These rules are now called “{stored}”. Rename them anyway?"]
        else:
            try:
                renamed = info.rules.model_copy(update={"name": form.name.data})
                rule_sets.revise_rule_set(club().id, info, renamed)
                return to_card(key, "Renamed.")
            except RefusedError as error:
                form.name.errors = [str(error)]
    return render_template("rules/rename.html", info=info, form=form), 422 if form.errors else 200


@blueprint.post("/rules/<key>/default")
@needs(Access.ANYONE)
def default(key: str) -> ResponseReturnValue:
    find(key)
    member, info = rule_sets.set_default(visitor(), key, "clear" not in request.form)
    remember(member)
    start = "these rules" if info.is_default else "whatever you played last"
    return to_card(key, f"New matches will start with {start}.")
