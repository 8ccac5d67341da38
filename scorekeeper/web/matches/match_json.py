"""The view: a match as the API and the table screen see it."""

from flask import url_for

from scorekeeper.scoring.model import Json
from scorekeeper.services.matches.stored import StoredMatch
from scorekeeper.web.core.addresses import shared_url


def watcher_view(stored: StoredMatch) -> Json:
    return {
        "id": stored.id,
        "revision": stored.revision,
        "match": stored.match.to_json(),
        "sheet": stored.sheet.to_json(),
    }


def member_view(stored: StoredMatch) -> Json:
    return watcher_view(stored) | {
        "url": url_for("table.show", match_id=stored.id, _external=True),
        "watch_url": shared_url("watch.show", watch_token=stored.watch_token),
        "rematch": stored.rematch,
    }
