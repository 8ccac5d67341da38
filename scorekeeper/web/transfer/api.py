"""Exports, and restoring a club's archive."""

from flask import Blueprint, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import RequestEntityTooLarge

from scorekeeper.files import limits
from scorekeeper.files.archive import Archive
from scorekeeper.files.writing import export_match
from scorekeeper.services import matches
from scorekeeper.services.matches import MatchRef
from scorekeeper.services.transfer import archives
from scorekeeper.web.core.access import Access, club, needs
from scorekeeper.web.core.api import PREFIX
from scorekeeper.web.core.downloads import send_download
from scorekeeper.web.core.errors import refuse
from scorekeeper.web.transfer.archive_download import send_archive

blueprint = Blueprint("api_files", __name__, url_prefix=PREFIX)


@blueprint.url_value_preprocessor
def allow_an_archive(_endpoint: object, _values: object) -> None:
    request.max_content_length = limits.ARCHIVE_BYTES


@blueprint.errorhandler(RequestEntityTooLarge)
def too_large(_error: RequestEntityTooLarge) -> ResponseReturnValue:
    return refuse(413, f"An archive can be at most {limits.megabytes(limits.ARCHIVE_BYTES)}.")


@blueprint.get("/matches/<match_id>/export.<any(json, csv, xlsx):kind>")
@needs(Access.MATCH)
def export(ref: MatchRef, kind: str) -> ResponseReturnValue:
    return send_download(export_match(matches.load_match(ref).match, kind))


@blueprint.get("/archive")
@needs(Access.CLUB)
def archive() -> ResponseReturnValue:
    return send_archive(club())


@blueprint.post("/archive")
@needs(Access.CLUB)
def restore() -> ResponseReturnValue:
    sent = Archive(request.get_data())
    # Checked first, so that a bad archive never keeps other tables waiting for the lock.
    archives.survey_archive(club().id, sent)
    done = archives.restore_archive(club().id, sent)
    added = {
        "matches": done.matches,
        "players": len(done.players),
        "rule_sets": len(done.rule_sets),
    }
    return {"added": added, "already_here": done.already_here, "changed_here": done.changed_here}
