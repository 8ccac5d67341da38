"""A club's archive on its way out, the same for pages and the API."""

from contextlib import ExitStack
from datetime import UTC, datetime
from tempfile import TemporaryFile

from flask import Response, request
from werkzeug.wsgi import wrap_file

from scorekeeper.files.writing import file_stem
from scorekeeper.services.clubs import ClubInfo
from scorekeeper.services.transfer.archives import export_archive
from scorekeeper.web.core.downloads import as_attachment


def send_archive(club: ClubInfo) -> Response:
    """Written out in full first, so that a failure is an error and never half an archive."""
    with ExitStack() as on_failure:
        file = on_failure.enter_context(TemporaryFile())
        export_archive(club.id, file)
        on_failure.pop_all()
    size = file.tell()
    file.seek(0)
    response = Response(
        wrap_file(request.environ, file), mimetype="application/gzip", direct_passthrough=True
    )
    response.content_length = size
    stem = file_stem("scorekeeper", datetime.now(UTC).date().isoformat(), club.name)
    return as_attachment(response, f"{stem}.jsonl.gz")
