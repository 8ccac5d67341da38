"""Every call of the API: what it takes and what it gives."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from scorekeeper.files.writing import MEDIA_TYPES
from scorekeeper.scoring import Change, Rules
from scorekeeper.scoring.model import Json
from scorekeeper.web.clubs import NewClub
from scorekeeper.web.history import STATES
from scorekeeper.web.openapi import shapes


@dataclass(frozen=True, slots=True)
class Call:
    """A shape is a type, a JSON Schema, or a tuple of media types for a file."""

    name: str
    summary: str
    gives: Any
    status: int = 200
    takes: Any = None
    query: tuple[str, ...] = ()
    refusals: Mapping[int, Any] = field(default_factory=dict)  # besides those of its kind of call


def ref(name: str) -> Json:
    return {"$ref": f"#/components/schemas/{name}"}


_TEXT = {"type": "string"}
_DATE = {"type": "string", "format": "date"}
PARAMETERS: dict[str, tuple[str, Json]] = {
    "match_id": ("The match’s id.", _TEXT),
    "watch_token": ("The end of the match’s watch link.", _TEXT),
    "key": ("A preset’s key or a rule set’s.", _TEXT),
    "player_id": ("A player’s or a partnership’s id, from the leaderboard.", _TEXT),
    "kind": ("The file’s format.", _TEXT | {"enum": list(MEDIA_TYPES)}),
    "day": ("The date on which the night began.", _DATE),
    "club": ("For a browser that is in several clubs: the one that is meant.", _TEXT),
    "from": ("The first night.", _DATE),
    "to": ("The last night.", _DATE),
    "tz": ("The time zone of nights; UTC if not given.", _TEXT | {"examples": ["America/Chicago"]}),
    "player": ("A player’s name.", _TEXT),
    "partner": ("Names on the same side as that player.", {"type": "array", "items": _TEXT}),
    "rules": ("A rule set’s name.", _TEXT),
    "state": ("Only matches in this state.", _TEXT | {"enum": list(STATES)}),
    "known": (
        "The revision that you have, to be sent the match if it differs.",
        {"type": "integer"},
    ),
    "cursor": ("The `next` of the page before.", _TEXT),
}

_PERIOD = ("from", "to", "tz")
_ARCHIVE = ("application/gzip",)
_MAKES_CLUB = {403: shapes.Error, 429: shapes.Error}

CALLS: dict[str, dict[str, Call]] = {
    "Clubs": {
        "POST /clubs": Call(
            "createClub", "Make a club", shapes.MadeClub, 201, NewClub, refusals=_MAKES_CLUB
        ),
        "GET /csrf": Call("getCsrfToken", "Get a browser’s CSRF token", shapes.CsrfToken),
        "GET /archive": Call("exportArchive", "Download the club’s archive", _ARCHIVE),
        "POST /archive": Call(
            "restoreArchive",
            "Add what an archive has and the club lacks",
            shapes.Restoration,
            takes=_ARCHIVE,
            refusals={429: shapes.Error},
        ),
    },
    "Matches": {
        "POST /matches": Call(
            "createMatch",
            "Start a match. Sending an id again gives the same match",
            shapes.View,
            201,
            ref("MatchFile"),
            refusals=_MAKES_CLUB,
        ),
        "GET /matches": Call(
            "listMatches",
            "List matches, newest first",
            shapes.MatchList,
            query=("player", "partner", "rules", "state", *_PERIOD, "cursor"),
        ),
        "GET /matches/{match_id}": Call("getMatch", "Read a match and its sheet", shapes.View),
        "GET /matches/{match_id}/revision": Call(
            "pollMatch", "Poll a match", shapes.Poll, query=("known",)
        ),
        "POST /matches/{match_id}/changes": Call(
            "changeMatch",
            "Enter, correct or undo one hand or field",
            shapes.ChangedView,
            takes=Change,
            refusals={409: shapes.RefusedChange, 422: shapes.RefusedChange | shapes.Error},
        ),
        "GET /matches/{match_id}/log": Call("getLog", "See who changed what", shapes.Log),
        "GET /matches/{match_id}/export.{kind}": Call(
            "exportMatch", "Download a match as a file", tuple(MEDIA_TYPES.values())
        ),
        "DELETE /matches/{match_id}": Call("deleteMatch", "Delete a match", shapes.DeletedMatch),
        "POST /matches/{match_id}/restore": Call(
            "restoreMatch", "Bring back a deleted match", shapes.View
        ),
    },
    "Watching": {
        "POST /matches/{match_id}/watch-link": Call(
            "replaceWatchLink", "Replace a match’s watch link", shapes.View
        ),
        "GET /watch/{watch_token}": Call("watchMatch", "Read a watched match", shapes.WatchedView),
        "GET /watch/{watch_token}/revision": Call(
            "pollWatchedMatch", "Poll a watched match", shapes.WatchedRevision
        ),
    },
    "House rules": {
        "GET /rule-sets": Call(
            "listRuleSets", "List the club’s rule sets, then the presets", shapes.RuleSetList
        ),
        "POST /rule-sets": Call(
            "createRuleSet", "Save a rule set", shapes.RuleSet, 201, ref("RulesFile")
        ),
        "GET /rule-sets/{key}": Call("getRuleSet", "Read a rule set", shapes.RuleSet),
        "PUT /rule-sets/{key}": Call(
            "replaceRuleSet", "Replace a rule set", shapes.RuleSet, takes=ref("RulesFile")
        ),
        "PATCH /rule-sets/{key}": Call(
            "amendRuleSet", "Change only the settings that are sent", shapes.RuleSet, takes=Rules
        ),
        "DELETE /rule-sets/{key}": Call("deleteRuleSet", "Delete a rule set", None, 204),
        "PUT /rule-sets/{key}/default": Call(
            "setDefaultRuleSet", "Start new matches with these rules", shapes.RuleSet
        ),
        "DELETE /rule-sets/{key}/default": Call(
            "clearDefaultRuleSet", "Stop starting new matches with these rules", shapes.RuleSet
        ),
    },
    "Statistics": {
        "GET /players": Call(
            "getLeaderboard", "Rank players and partnerships", shapes.Leaderboard, query=_PERIOD
        ),
        "GET /players/{player_id}": Call(
            "getPlayer", "Read a player’s or partnership’s figures", shapes.Profile, query=_PERIOD
        ),
        "GET /records": Call("getRecords", "Read club records", shapes.Records, query=_PERIOD),
        "GET /nights/{day}": Call("getNight", "Settle a night", shapes.Night, query=("tz",)),
    },
    "This document": {
        "GET /openapi.json": Call("getDocument", "Describe the API", {"type": "object"}),
    },
}
