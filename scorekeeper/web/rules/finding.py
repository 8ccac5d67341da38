"""The rule set that an address means."""

from flask import abort, flash, redirect, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.services.errors import NotFoundError
from scorekeeper.services.rules import rule_sets
from scorekeeper.services.rules.rule_sets import RuleSetDeletedError, RuleSetInfo
from scorekeeper.web.core.access import visitor


def club_id() -> int | None:
    current = visitor().club
    return current.id if current else None


def find(key: str, *, even_deleted: bool = False) -> RuleSetInfo:
    """An address that names no club goes on to whichever of the device's clubs has the rules."""
    try:
        return rule_sets.find_rule_set(club_id(), key)
    except RuleSetDeletedError as error:
        if even_deleted:
            return error.info
        raise
    except NotFoundError:
        names_club = "club" in request.args or "shown_club" in request.form
        for other in () if names_club else visitor().clubs[1:]:
            if rule_sets.has_rule_set(other.id, key):
                abort(redirect(url_for(str(request.endpoint), key=key, club=other.public_id), 307))
        raise


def find_own(key: str, *, even_deleted: bool = False) -> RuleSetInfo:
    info = find(key, even_deleted=even_deleted)
    if not info.is_own:
        raise NotFoundError
    return info


def to_card(key: str, message: str) -> ResponseReturnValue:
    flash(message)
    return redirect(url_for("rules.show", key=key), 303)
