"""A club's archive on its way out, the same for pages and the API."""

from datetime import UTC, datetime
from functools import partial

from flask import Response

from scorekeeper.files.writing import file_stem
from scorekeeper.services.clubs import ClubInfo
from scorekeeper.services.transfer.archives import export_archive
from scorekeeper.web.core.downloads import send_written


def send_archive(club: ClubInfo) -> Response:
    stem = file_stem("scorekeeper", datetime.now(UTC).date().isoformat(), club.name)
    return send_written(partial(export_archive, club.id), f"{stem}.jsonl.gz", "application/gzip")
