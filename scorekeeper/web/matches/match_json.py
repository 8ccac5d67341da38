"""A stored match as the API and the table screen get it."""

from flask import url_for

from scorekeeper.scoring.model import Json
from scorekeeper.services.matches.stored import StoredMatch
from scorekeeper.web.core.addresses import shared_url


def watcher_json(stored: StoredMatch) -> Json:
    return {
        "id": stored.id,
        "revision": stored.revision,
        "match": stored.match.to_json(),
        "sheet": stored.sheet.to_json(),
    }


def member_json(stored: StoredMatch) -> Json:
    return watcher_json(stored) | {
        "url": url_for("table.show", match_id=stored.id, _external=True),
        "watch_url": shared_url("watch.show", watch_token=stored.watch_token),
        "rematch": stored.rematch,
    }
