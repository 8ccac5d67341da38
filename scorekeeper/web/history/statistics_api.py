"""The leaderboard, club records, and a player's or a partnership's statistics."""

from dataclasses import asdict

from flask import Blueprint
from flask.typing import ResponseReturnValue

from scorekeeper.insight.stats.nights import Period
from scorekeeper.insight.stats.outcomes import Standing
from scorekeeper.scoring.model import Json
from scorekeeper.scoring.parse import write_moment
from scorekeeper.services.history import statistics
from scorekeeper.services.history.statistics import Entry, Who
from scorekeeper.web.core.access import Access, club, needs
from scorekeeper.web.core.api import PREFIX
from scorekeeper.web.history.api_filters import checked, query_zone
from scorekeeper.web.history.filter_forms import PeriodForm

blueprint = Blueprint("api_statistics", __name__, url_prefix=PREFIX)


@blueprint.get("/players")
@needs(Access.CLUB)
def leaderboard() -> ResponseReturnValue:
    board = statistics.leaderboard(club().id, _period())
    return {
        "players": [_entry(each) | {"rank": each.rank} for each in board.ranked + board.others],
        "partnerships": [_standing(*pair) for pair in board.partnerships],
    }


@blueprint.get("/players/<key>")
@needs(Access.CLUB)
def show(key: str) -> ResponseReturnValue:
    profile = statistics.profile(club().id, key, _period())
    counts = profile.entry.counts
    return _entry(profile.entry) | {
        "rates": {name: asdict(rate) for name, rate in counts.rates().items()},
        "specials": {name: asdict(rate) for name, rate in counts.specials.items()},
        "partnerships": [_standing(*pair) for pair in profile.partnerships],
        "best_partner": profile.best_partner and _who(profile.best_partner),
        "head_to_head": [_who(who) | asdict(rivalry) for who, rivalry in profile.rivals],
    }


@blueprint.get("/records")
@needs(Access.CLUB)
def records() -> ResponseReturnValue:
    return {
        name: asdict(record.feat)
        | {"match": record.match_id, "played_at": write_moment(record.played_at)}
        for name, record in statistics.club_records(club().id, _period()).items()
    }


def _period() -> Period:
    return checked(PeriodForm(query_zone())).period()


def _who(who: Who) -> Json:
    return {"id": who.key, "name": who.name}


def _standing(who: Who, standing: Standing) -> Json:
    return _who(who) | asdict(standing)


def _entry(entry: Entry) -> Json:
    rating = entry.rating and asdict(entry.rating)
    return _standing(entry.who, entry.standing) | {"retired": entry.who.retired, "rating": rating}
