"""Importing: choose files, look over how they were read, then save."""

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import RequestEntityTooLarge

from scorekeeper.files import limits
from scorekeeper.services import matches
from scorekeeper.services.errors import RefusedError
from scorekeeper.services.transfer import imports
from scorekeeper.services.transfer.imports import Imported
from scorekeeper.web.core.access import Access, needs, remember, visitor
from scorekeeper.web.core.guards.new_clubs import refuse_if_nowhere_to_save
from scorekeeper.web.core.template_filters import match_count
from scorekeeper.web.core.zones import viewer_zone
from scorekeeper.web.transfer import import_form as form

blueprint = Blueprint("imports", __name__)


@blueprint.url_value_preprocessor
def allow_uploads(_endpoint: object, _values: object) -> None:
    form.allow_uploads()


@blueprint.errorhandler(RequestEntityTooLarge)
def too_large(_error: RequestEntityTooLarge) -> ResponseReturnValue:
    return _choose_page(form.TOO_LARGE), 413


@blueprint.errorhandler(RefusedError)
def refused(error: RefusedError) -> ResponseReturnValue:
    return _choose_page(str(error)), 422


@blueprint.get("/import")
@needs(Access.ANYONE)
def choose() -> ResponseReturnValue:
    refuse_if_nowhere_to_save(visitor())
    return _choose_page()


@blueprint.post("/import")
@needs(Access.ANYONE)
def preview_or_save() -> ResponseReturnValue:
    usual = matches.next_setup(_club_id())
    sent = form.read_sent(usual.rule_sets, usual.choice.key)
    if not sent and "leave_out" in request.form:
        return redirect(url_for(".choose"), 303)
    if not sent:
        raise RefusedError("no_file", "Choose a file to import.")
    previews = imports.preview_import(_club_id(), [each.upload for each in sent], viewer_zone())
    is_sound = all(preview.is_sound for preview in previews)
    if is_sound and form.wants_saving(sent):
        member, imported = imports.save_import(visitor(), previews)
        remember(member)
        flash(_told(imported))
        return redirect(_where_next(imported), 303)
    page = render_template(
        "transfer/preview.html",
        files=list(zip(sent, previews, strict=True)),
        usual=usual,
        fates=form.FATES,
        is_sound=is_sound,
        added=sum(preview.added for preview in previews),
        is_spent=all(each.restoration and each.restoration.is_repeat for each in previews),
    )
    return page, 200 if is_sound else 422


def _club_id() -> int | None:
    current = visitor().club
    return current.id if current else None


def _choose_page(error: str | None = None) -> str:
    usual = matches.next_setup(_club_id())
    return render_template("transfer/import.html", usual=usual, error=error, limits=limits)


def _told(imported: Imported) -> str:
    if count := len(imported.matches) + sum(each.matches for each in imported.restorations):
        return f"Imported {match_count(count)}."
    if any(each.adds_something for each in imported.restorations):
        return "Imported the archive’s players and rule sets."
    if not all(each.is_repeat for each in imported.restorations):
        return "Imported the archive, which has no matches."
    return "The club already had all of that, so nothing was added."


def _where_next(imported: Imported) -> str:
    if len(imported.matches) == 1 and not imported.restorations:
        return url_for("review.show", match_id=imported.matches[0].id)
    return url_for("history.index")
