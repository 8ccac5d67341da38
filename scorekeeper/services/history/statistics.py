"""The leaderboard, club records, and the statistics of a player or a partnership."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from sqlalchemy import select

from scorekeeper.insight.charts.ratings import RatingChart, chart_ratings
from scorekeeper.insight.narration.highlights import scored_hands
from scorekeeper.insight.narration.story import Feat, feats
from scorekeeper.insight.stats import outcomes
from scorekeeper.insight.stats.counts import ENOUGH_TO_JUDGE, Counts, Rate, add_together
from scorekeeper.insight.stats.nights import Period, night_of
from scorekeeper.insight.stats.outcomes import Finish, Lineup, Rivalry, Standing, Team, standing_out
from scorekeeper.insight.stats.ratings import Rating, RatingHistory, clip
from scorekeeper.scoring import Match, Sheet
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
    def team(self) -> Team:
        return tuple(sorted(player.id for player in self.players))

    @property
    def key(self) -> str:
        return outcomes.team_key(self.team)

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
    hand: int | None = None  # the one that set it, if one did


@dataclass(frozen=True, slots=True)
class Leaders:
    """Those who stand out, among all who have enough to go on."""

    in_form: list[tuple[Who, Rate]]  # by wins lately
    bidders: list[tuple[Who, Rate]]  # by bids made
    partnerships: list[tuple[Who, Rate]]  # by wins


@dataclass(frozen=True, slots=True)
class Leaderboard:
    ranked: list[Entry]  # the established by rating, then the provisional
    others: list[Entry]  # retired, or with no match in the period
    partnerships: list[tuple[Who, Standing]]
    chart: RatingChart | None
    records: dict[str, ClubRecord]
    club: Counts  # all its players' bidding
    leaders: Leaders


@dataclass(frozen=True, slots=True)
class Profile:
    entry: Entry
    chart: RatingChart | None
    partnerships: list[tuple[Who, Standing]]
    best_partner: Who | None
    rivals: list[tuple[Who, Rivalry]]
    lately: list[Finish]  # oldest first
    club_won: Rate  # by all its players, or by all its partnerships

    @property
    def proven_partners(self) -> list[Who]:
        """Unlike ``best_partner``, nobody until there are matches enough to tell."""
        return [who.without(self.entry.who) for who, _ in _best_pairs(self.partnerships)]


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
    entries = [replace(entry, rank=merits.index(merit) + 1) for merit, entry, _ in ranked]
    pairs = [pair for pair in _partnerships(standings, players) if not pair[0].retired]
    return Leaderboard(
        entries,
        others,
        pairs,
        _chart([(entry.who.name, trail) for _, entry, trail in ranked], match_order, period),
        records,
        add_together(list(counts.values())),
        _leaders(entries, pairs, match_order.lineups[span.start : span.stop]),
    )


def _leaders(
    entries: Sequence[Entry], pairs: Sequence[tuple[Who, Standing]], lineups: Sequence[Lineup]
) -> Leaders:
    recent = outcomes.lately((entry.who.team for entry in entries), lineups)
    wins = {
        entry.who: Rate(sum(finish.won for finish in finishes), len(finishes))
        for entry, finishes in zip(entries, recent.values(), strict=True)
    }
    bids = {entry.who: entry.counts.rate("bids_made") for entry in entries}
    return Leaders(
        standing_out(wins, outcomes.LATELY), standing_out(bids, ENOUGH_TO_JUDGE), _best_pairs(pairs)
    )


def _best_pairs(pairs: Sequence[tuple[Who, Standing]]) -> list[tuple[Who, Rate]]:
    return standing_out({who: standing.won for who, standing in pairs}, outcomes.ENOUGH_TOGETHER)


def profile(club_id: int, key: str, period: Period, order: MatchOrder | None = None) -> Profile:
    """The statistics of a player or a partnership, by ``Who.key``."""
    match_order, players = order or read_match_order(club_id), all_players(club_id)
    who, span = find_who(key, players), match_order.span(period)
    team, lineups = who.team, match_order.lineups[span.start : span.stop]
    standings, counts = outcomes.standings(lineups), tallies.add_up(club_id, who.key, period)
    theirs = {each: found for each, found in standings.items() if set(team) < set(each)}
    best = outcomes.best_partnership(list(theirs.items()))
    rivals = [
        (who_is(rival, players), rivalry)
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
        who_is(best, players).without(who) if best else None,
        sorted(rivals, key=lambda each: (-each[1].matches, each[0].name)),
        outcomes.lately([team], lineups)[team],
        sum((found.won for each, found in standings.items() if _alike(each, team)), Rate()),
    )


def _alike(one: Team, other: Team) -> bool:
    return matches.club_key(one) == matches.club_key(other)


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
                holders = _holders(feat, stored.match)
                hand = _hand_worth(feat.value, stored.sheet) if name == "best_hand" else None
                found[name] = ClubRecord(feat, stored.id, record.played_at, holders, hand)
    return found


def _hand_worth(points: int, sheet: Sheet) -> int:
    hands = scored_hands(sheet)
    return next(place for place, scores in hands if any(each.points == points for each in scores))


def _holders(feat: Feat, match: Match) -> tuple[str, ...]:
    """A feat that names no one side is the whole table's."""
    table = match.rules.table
    sides = [side for side, name in enumerate(match.side_names) if name == feat.holder]
    seats = (seat for side in sides or range(table.sides) for seat in table.seats(side))
    return tuple(match.players[seat] for seat in seats if not is_placeholder(match.players[seat]))


def find_who(key: str, players: Mapping[int, PlayerInfo]) -> Who:
    named = key.split("-")
    team = tuple(player for player in players if str(player) in named)
    if len(team) != len(named) or len(team) > LARGEST_SIDE:
        raise NotFoundError
    return who_is(team, players)


def who_is(team: Team, players: Mapping[int, PlayerInfo]) -> Who:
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

    pairs = ((who_is(team, players), found) for team, found in standings.items() if len(team) > 1)
    return sorted(pairs, key=order)


def _chart(
    trails: Sequence[tuple[str, RatingHistory]], match_order: MatchOrder, period: Period
) -> RatingChart | None:
    return chart_ratings(trails, lambda place: night_of(match_order.times[place], period.zone))
