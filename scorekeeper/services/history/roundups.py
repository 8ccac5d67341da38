"""The standings and best moments of a night or a year."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, datetime, tzinfo

from sqlalchemy import func, select

from scorekeeper.insight.roundup.moments import Moment, moments
from scorekeeper.insight.roundup.standings import Place, Played, standings
from scorekeeper.insight.stats.nights import Period, night_of
from scorekeeper.services.history import listing
from scorekeeper.services.history.players import all_players
from scorekeeper.services.history.statistics import club_records
from scorekeeper.services.history.tallies import during
from scorekeeper.services.matches import catch_up
from scorekeeper.store.database import db
from scorekeeper.store.models import MatchRecord, Tally


@dataclass(frozen=True, slots=True)
class Roundup:
    """Only finished matches count."""

    places: list[Place]
    moments: list[Moment]
    nights: Counter[date]  # the matches of each
    player_ids: dict[str, int]  # by name

    @property
    def matches(self) -> int:
        return self.nights.total()

    @property
    def by_month(self) -> list[int]:
        months = Counter(night.month for night in self.nights.elements())
        return [months[month] for month in range(1, 13)]


def roundup(club_id: int, period: Period) -> Roundup:
    catch_up(club_id)
    rows = db.session.connection().execute(
        select(MatchRecord.public_id, MatchRecord.played_at, MatchRecord.summary)
        .where(*listing.kept(club_id), *during(MatchRecord.played_at, period))
        .where(MatchRecord.state == "finished")
        .order_by(MatchRecord.played_at, MatchRecord.id)
    )
    played, nights = [], Counter[date]()
    for match_id, played_at, summary in rows:
        players, sides = tuple(summary["players"]), tuple(summary["sides"])
        totals, is_forfeit = tuple(summary["totals"]), summary["reason"] == "forfeit"
        played.append(Played(match_id, players, sides, totals, summary["winner"], is_forfeit))
        nights[night_of(played_at, period.zone)] += 1
    places, records = standings(played), club_records(club_id, period)
    feats = {name: (record.feat, record.match_id) for name, record in records.items()}
    ids = {player.name: player.id for player in all_players(club_id).values()}
    hand = records["best_hand"].hand if "best_hand" in records else None
    best = moments(played, places, feats, _nils_made(club_id, ids, period), hand)
    return Roundup(places, list(best), nights, ids)


def _nils_made(club_id: int, ids: Mapping[str, int], period: Period) -> dict[str, int]:
    names = {str(player): name for name, player in ids.items()}
    made = db.session.execute(
        select(Tally.team, func.sum(Tally.nils_made + Tally.blind_nils_made))
        .where(Tally.club_id == club_id, Tally.team.in_(names), *during(Tally.played_at, period))
        .group_by(Tally.team)
    )
    return dict(sorted((names[team], count) for team, count in made))


def years_around(club_id: int, year: Period) -> tuple[int | None, int | None]:
    """The nearest years with a match, before and after this one."""
    played_at = MatchRecord.played_at
    kept = select(played_at).where(*listing.kept(club_id)).limit(1)
    before = db.session.scalar(kept.where(played_at < year.start).order_by(played_at.desc()))
    after = db.session.scalar(kept.where(played_at >= year.stop).order_by(played_at))
    return _year_of(before, year.zone), _year_of(after, year.zone)


def _year_of(moment: datetime | None, zone: tzinfo) -> int | None:
    return night_of(moment, zone).year if moment else None
