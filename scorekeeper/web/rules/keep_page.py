"""“Keep this for next time”: a match's rules, saved for the matches that follow it."""

from hashlib import sha256

from flask import flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.scoring import ScoringError
from scorekeeper.scoring.names import name_key
from scorekeeper.scoring.rulebook.differences import adopt
from scorekeeper.services import matches
from scorekeeper.services.errors import RefusedError
from scorekeeper.services.matches import Keepable, MatchRef, keepable
from scorekeeper.services.rules import rule_sets
from scorekeeper.web.core.access import Access, needs, visitor
from scorekeeper.web.rules.editor import as_field
from scorekeeper.web.rules.forms import RenameForm
from scorekeeper.web.rules.sharing_pages import keep_copy

_MOVED = "These rules were changed meanwhile. Check the list, then keep them."


@needs(Access.MATCH)
def keep(ref: MatchRef) -> ResponseReturnValue:
    stored = matches.load_match(ref)
    offer, sent = keepable(ref, stored.match), request.form
    if request.method == "POST" and "seen" not in sent:
        return keep_copy(offer.rules)
    form = RenameForm(name=_free_name(ref, offer))
    is_as_seen = sent.get("seen") == _fingerprint(offer)
    chosen = set(sent.getlist("change")) if is_as_seen else offer.ours
    problem = None
    if request.method == "POST":
        if not offer.is_kept:
            problem = _save(ref, offer, chosen, form) if is_as_seen else _MOVED
        if not (problem or form.errors):
            return redirect(url_for(".card", match_id=stored.id), 303)
    page = render_template(
        "rules/match/keep.html",
        stored=stored,
        offer=offer,
        chosen=chosen,
        form=form,
        seen=_fingerprint(offer),
        is_default="default" in sent
        if is_as_seen
        else offer.source.is_default or not offer.changes,
        problem=problem,
    )
    return page, 422 if problem or form.errors else 200


def _save(ref: MatchRef, offer: Keepable, chosen: set[str], form: RenameForm) -> str | None:
    """Gives the reason if it is not saved, unless the form does."""
    source = offer.source
    updates = not offer.changes or (source.is_own and "update" in request.form)
    if not (updates or form.validate()):
        return None
    changes = [change for change in offer.changes if change.place in chosen]
    if offer.changes and not changes:
        return "Switch on at least one change to keep."
    try:
        rules = adopt(source.rules, offer.rules, changes)
        if not updates:
            rules = rules.model_copy(update={"name": form.name.data})
        kept = rule_sets.keep_for_next_time(
            visitor(), source, rules, updates=updates, as_default="default" in request.form
        )
    except (ScoringError, RefusedError) as error:
        if error.code != "name_taken":
            return f"Not kept. {error}"
        form.name.errors = [str(error)]
        return None
    setup = matches.next_setup(ref.club_id)
    if setup.choice.key == kept.key:
        flash(f"Kept. The next match starts with “{kept.rules.name}”.")
    else:
        usual = setup.rule_sets[setup.choice.key].name
        flash(f"Kept in “{kept.rules.name}”. New matches still start with your default, “{usual}”.")
    return None


def _free_name(ref: MatchRef, offer: Keepable) -> str:
    wanted, source = offer.rules.name, offer.source
    if not source.is_own and name_key(wanted) == name_key(source.rules.name):
        wanted = "Our rules"
    return rule_sets.free_name(wanted, rule_sets.names_in_use(ref.club_id))


def _fingerprint(offer: Keepable) -> str:
    """Of what the page listed, so that nothing else is saved."""
    listed = offer.source.key + as_field(offer.source.rules) + as_field(offer.rules)
    return sha256(listed.encode()).hexdigest()[:16]
