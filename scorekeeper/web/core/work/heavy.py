"""Which requests are heavy. So is every upload: see guards/uploads.py."""

from collections.abc import Callable

from flask import request

from scorekeeper.services.history import hands_played, matches_played
from scorekeeper.web.core.access import club
from scorekeeper.web.core.work.admission import is_upload

# Up to these, the work takes less time than handing it over would.
FEW_MATCHES = 40
FEW_HANDS = 300
FEW_HANDS_TO_RESCORE = 40  # under every rule set that the club has


def _always() -> bool:
    return True


def _has_many_matches() -> bool:
    players = [(request.view_args or {})["player_id"], request.form.get("into", 0, int)]
    return matches_played(club().id, players) > FEW_MATCHES


def _is_large_merge() -> bool:
    return "confirmed" in request.form and _has_many_matches()


def _hands() -> int:
    return hands_played((request.view_args or {})["ref"])


def _is_long_match() -> bool:
    return _hands() > FEW_HANDS


def _is_long_to_rescore() -> bool:
    return _hands() > FEW_HANDS_TO_RESCORE


HEAVY: dict[tuple[str, str], Callable[[], bool]] = {
    ("GET", "exports.archive"): _always,
    ("GET", "exports.workbook"): _always,
    ("GET", "exports.table"): _always,
    ("GET", "api_transfer.archive"): _always,
    ("GET", "exports.match"): _is_long_match,
    ("GET", "api_transfer.export"): _is_long_match,
    ("GET", "match_rules.compare"): _is_long_to_rescore,
    ("GET", "match_rules.choose"): _is_long_to_rescore,
    ("GET", "review.show"): _is_long_match,
    ("GET", "review.recap"): _is_long_match,
    ("GET", "review.picture"): _is_long_match,
    ("GET", "api_chances.show"): _is_long_match,
    ("GET", "log.show"): _is_long_match,
    ("POST", "players.edit"): _has_many_matches,
    ("POST", "players.merge"): _is_large_merge,
    ("POST", "club_move.move"): _always,
}
# A worker starts while someone reads one of these pages.
LEADS_TO_HEAVY = ("imports.choose", "exports.index", "club_move.move")


def may_wait_for_heavy() -> bool:
    """However small it is, it waits while other such work is done in its club."""
    return request.method == "POST" and ("POST", request.endpoint) in HEAVY


def is_heavy() -> bool:
    method = "GET" if request.method == "HEAD" else request.method
    test = HEAVY.get((method, request.endpoint or ""))
    return is_upload() or bool(test and test())
