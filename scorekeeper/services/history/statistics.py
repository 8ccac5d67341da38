"""The leaderboard, club records, and the statistics of a player or a partnership."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from sqlalchemy import select

from scorekeeper.insight.charts.ratings import RatingChart, chart_ratings
from scorekeeper.insight.narration.story import Feat, feats
from scorekeeper.insight.stats import outcomes
from scorekeeper.insight.stats.counts import Counts
from scorekeeper.insight.stats.nights import Period, night_of
from scorekeeper.insight.stats.outcomes import Rivalry, Standing, Team
from scorekeeper.insight.stats.ratings import Rating, RatingHistory, clip
from scorekeeper.scoring import Match
from scorekeeper.scoring.names import is_placeholder
from scorekeeper.services import matches
from scorekeeper.services.errors import NotFoundError
from scorekeeper.services.history import tallies
from scorekeeper.services.history.players import PlayerInfo, all_players
from scorekeeper.services.history.ratings import MatchOrder, rating_trails, read_match_order
from scorekeeper.services.matches import catch_up, read_record
from scorekeeper.store.database import db
from scorekeeper.store.models import MatchRecord, Outcome

LARGEST_SIDE = 3


@dataclass(frozen=True, slots=True)
class Who:
    """A player, or a partnership."""

    players: tuple[PlayerInfo, ...]

    @property
    def key(self) -> str:
        return matches.team_key(tuple(sorted(player.id for player in self.players)))

    @property
    def name(self) -> str:
        return " & ".join(player.name for player in self.players)

    @property
    def retired(self) -> bool:
        return any(player.retired for player in self.players)

    def without(self, other: "Who") -> "Who":
        return Who(tuple(player for player in self.players if player not in other.players))


@dataclass(frozen=True, slots=True)
class Entry:
    who: Who
    standing: Standing
    counts: Counts
    rating: Rating | None
    rank: int | None = None  # on the leaderboard, where equal ratings share a place


@dataclass(frozen=True, slots=True)
class ClubRecord:
    feat: Feat
    match_id: str
    played_at: datetime
    players: tuple[str, ...] = ()  # the holders, as far as they have names


@dataclass(frozen=True, slots=True)
class Leaderboard:
    ranked: list[Entry]  # the established by rating, then the provisional
    others: list[Entry]  # retired, or with no match in the period
    partnerships: list[tuple[Who, Standing]]
    chart: RatingChart | None
    records: dict[str, ClubRecord]


@dataclass(frozen=True, slots=True)
class Profile:
    entry: Entry
    chart: RatingChart | None
    partnerships: list[tuple[Who, Standing]]
    best_partner: Who | None
    rivals: list[tuple[Who, Rivalry]]


def leaderboard(club_id: int, period: Period) -> Leaderboard:
    match_order, players = read_match_order(club_id), all_players(club_id)
    span = match_order.span(period)
    standings = outcomes.standings(match_order.lineups[span.start : span.stop])
    counts = tallies.bidding(club_id, [(player,) for player in players], period)
    records = club_records(club_id, period)
    trails = rating_trails(club_id, match_order)
    ranked, others = [], []
    for player in players.values():
        team = (player.id,)
        trail, rating = clip(trails.get(player.id, RatingHistory()), span)
        standing = standings.get(team, Standing())
        entry = Entry(Who((player,)), standing, counts.get(team, Counts()), rating)
        if rating and not player.retired:
            ranked.append(((rating.provisional, -rating.value), entry, trail))
        else:
            others.append(entry)
    ranked.sort(key=lambda each: each[0])
    merits = [merit for merit, _, _ in ranked]
    return Leaderboard(
        [replace(entry, rank=merits.index(merit) + 1) for merit, entry, _ in ranked],
        others,
        [pair for pair in _partnerships(standings, players) if not pair[0].retired],
        _chart([(entry.who.name, trail) for _, entry, trail in ranked], match_order, period),
        records,
    )


def profile(club_id: int, key: str, period: Period) -> Profile:
    """The statistics of a player or a partnership, by ``Who.key``."""
    match_order, players = read_match_order(club_id), all_players(club_id)
    named = key.split("-")
    team = tuple(sorted(player for player in players if str(player) in named))
    span = match_order.span(period)
    if len(team) != len(named) or len(team) > LARGEST_SIDE:
        raise NotFoundError
    who, lineups = _who(team, players), match_order.lineups[span.start : span.stop]
    standings, counts = outcomes.standings(lineups), tallies.add_up(club_id, team, period)
    theirs = {each: found for each, found in standings.items() if set(team) < set(each)}
    best = outcomes.best_partnership(list(theirs.items()))
    rivals = [
        (_who(rival, players), rivalry)
        for rival, rivalry in outcomes.head_to_head(team, lineups).items()
        if set(rival) <= players.keys()
    ]
    trails = rating_trails(club_id, match_order)
    clipped = [
        (each.name, *clip(trails.get(each.id, RatingHistory()), span)) for each in who.players
    ]
    rating = clipped[0][2] if len(team) == 1 else None
    return Profile(
        Entry(who, standings.get(team, Standing()), counts, rating),
        _chart([(name, trail) for name, trail, _ in clipped], match_order, period),
        _partnerships(theirs, players),
        _who(best, players).without(who) if best else None,
        sorted(rivals, key=lambda each: (-each[1].matches, each[0].name)),
    )


def club_records(club_id: int, period: Period) -> dict[str, ClubRecord]:
    """Whoever did it first keeps a record that is only equalled."""
    catch_up(club_id)
    found = {}
    for name in matches.CLUB_RECORDS:
        value = getattr(Outcome, name)
        holder = (
            select(Outcome.match_id)
            .where(Outcome.club_id == club_id, *tallies.during(Outcome.played_at, period))
            .order_by(value.desc(), Outcome.played_at, Outcome.match_id)
            .limit(1)
        )
        if record := db.session.scalar(select(MatchRecord).filter_by(id=holder.scalar_subquery())):
            stored = read_record(record)
            if feat := feats(stored.match, stored.sheet).get(name):
                found[name] = ClubRecord(
                    feat, stored.id, record.played_at, _holders(feat, stored.match)
                )
    return found


def _holders(feat: Feat, match: Match) -> tuple[str, ...]:
    """A feat that names no one side is the whole table's."""
    table = match.rules.table
    sides = [side for side, name in enumerate(match.side_names) if name == feat.holder]
    seats = (seat for side in sides or range(table.sides) for seat in table.seats(side))
    return tuple(match.players[seat] for seat in seats if not is_placeholder(match.players[seat]))


def _who(team: Team, players: Mapping[int, PlayerInfo]) -> Who:
    # PostgreSQL may show a merge to one query and not to the one before, so an id can be gone.
    known = (players[player] for player in team if player in players)
    return Who(tuple(sorted(known, key=lambda player: player.name.casefold())))


def _partnerships(
    standings: Mapping[Team, Standing], players: Mapping[int, PlayerInfo]
) -> list[tuple[Who, Standing]]:
    """Those with enough matches to judge come first, by their share of wins."""

    def order(pair: tuple[Who, Standing]) -> tuple[bool, float, int, str]:
        who, played = pair[0], pair[1].matches
        return played < outcomes.ENOUGH_TOGETHER, -pair[1].wins / played, -played, who.name

    pairs = ((_who(team, players), found) for team, found in standings.items() if len(team) > 1)
    return sorted(pairs, key=order)


def _chart(
    trails: Sequence[tuple[str, RatingHistory]], match_order: MatchOrder, period: Period
) -> RatingChart | None:
    return chart_ratings(trails, lambda place: night_of(match_order.times[place], period.zone))
