"""What a player's or a partnership's page adds to their statistics."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import timedelta

from scorekeeper.insight.charts.form import FormChart, chart_form
from scorekeeper.insight.stats.counts import Counts, Rate, add_together
from scorekeeper.insight.stats.figures import NILS
from scorekeeper.insight.stats.form import Spell, Trend, spells, trend
from scorekeeper.insight.stats.nights import Period
from scorekeeper.insight.stats.outcomes import Lineup, Team, company_of
from scorekeeper.services.history import tallies
from scorekeeper.services.history.players import PlayerInfo, all_players
from scorekeeper.services.history.ratings import read_match_order
from scorekeeper.services.history.statistics import Profile, Who, profile, who_is
from scorekeeper.services.matches import club_key

_DAY = timedelta(days=1)
# A match's place in the history, and the counts of its bids made, nils and blind nils.
_Match = tuple[int, tuple[int, ...]]


@dataclass(frozen=True, slots=True)
class NilsWith:
    """One player's nils in one company."""

    bidder: Who
    company: str  # as ``company_of`` gives it
    partners: Who | None  # unless the bidder was alone, or beside an unnamed seat
    made: Rate


@dataclass(frozen=True, slots=True)
class Breakdown:
    profile: Profile
    club: Counts  # of all its players, or of all its partnerships
    form: FormChart | None
    trend: Trend
    nils: dict[str, list[NilsWith]]  # by the key of their figure

    @property
    def counts(self) -> Counts:
        return self.profile.entry.counts


def breakdown(club_id: int, key: str, period: Period) -> Breakdown:
    order = read_match_order(club_id)
    found = profile(club_id, key, period, order)
    who, span = found.entry.who, order.span(period)

    def matches_of(whose: Who) -> list[_Match]:
        counted = tallies.rates_by_match(club_id, whose.key, ("bids_made", *NILS), period)
        return [(place, counted[at]) for place in span if (at := order.match_ids[place]) in counted]

    own = matches_of(who)
    theirs = spells([(order.times[place], row[0], row[1]) for place, row in own], period.zone)
    # The club's tallies are read once, in parts that give its share in each spell as well.
    parts = [tallies.add_up(club_id, club_key(who.team), part) for part in _parts(period, theirs)]
    form = chart_form(theirs, [part.rate("bids_made") for part in parts[1::2]])

    players = all_players(club_id)
    nils: dict[str, list[NilsWith]] = {kind: [] for kind in NILS}
    for bidder in (Who((player,)) for player in who.players):
        played = own if bidder == who else matches_of(bidder)
        for kind, company, made in _nils(bidder, played, order.lineups):
            if bidder == who or company == who.key:
                partners = partners_in(company, bidder, players)
                nils[kind].append(NilsWith(bidder, company, partners, made))
    return Breakdown(found, add_together(parts), form, trend(theirs), nils)


def _parts(period: Period, theirs: Sequence[Spell]) -> Iterator[Period]:
    """The whole period, as gaps and spells by turns. A gap may end before it starts."""
    first = period.first
    for spell in theirs:
        yield Period(first, spell.first - _DAY, period.zone)
        yield Period(spell.first, spell.last, period.zone)
        first = spell.last + _DAY
    yield Period(first, period.last, period.zone)


def _nils(
    bidder: Who, played: Sequence[_Match], lineups: Sequence[Lineup]
) -> Iterator[tuple[str, str, Rate]]:
    """Each kind of nil in each company that it was bid in, the most often bid first."""
    alike = Counter((lineups[place], row[2:]) for place, row in played if any(row[2:]))
    sums: dict[tuple[str, str], Rate] = defaultdict(Rate)
    for (lineup, row), times in alike.items():
        company = company_of(bidder.team[0], lineup)
        for kind, made, bid in zip(NILS, row[::2], row[1::2], strict=True):
            sums[kind, company] += Rate(made * times, bid * times)
    for (kind, company), rate in sorted(sums.items(), key=lambda each: (-each[1].of, each[0])):
        if rate.of:
            yield kind, company, rate


def partners_in(company: str, bidder: Who, players: Mapping[int, PlayerInfo]) -> Who | None:
    team: Team = tuple(player for player in players if str(player) in company.split("-"))
    others = who_is(team, players).without(bidder)
    return others if others.players else None
