"""Storing what a finished match adds to the statistics."""

import json
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import delete, insert, select

from scorekeeper.insight.narration.story import feats
from scorekeeper.insight.stats.counts import SUMMED, Counts, add_together, count_hands
from scorekeeper.insight.stats.outcomes import Team, line_up, seats_by_team, team_key
from scorekeeper.insight.stats.splits import pack
from scorekeeper.scoring import Match, Sheet
from scorekeeper.store.database import db
from scorekeeper.store.models import MatchRecord, Outcome, Seat, Tally

CLUB_RECORDS = ("comeback", "best_hand", "longest_match")
# The keys of the tallies that add up a match's others, so that a club's average is quick to read.
ALL_PLAYERS, ALL_PARTNERSHIPS = "all-players", "all-partnerships"
Row = dict[str, Any]


@dataclass(frozen=True, slots=True)
class Counted:
    """Rows of outcomes and tallies."""

    outcomes: list[Row] = field(default_factory=list)
    tallies: list[Row] = field(default_factory=list)

    def changed(self, players: Mapping[int, int], **columns: object) -> "Counted":
        """With these players in place of those, which needs no scoring."""

        def team(ids: Iterable[int]) -> Team:
            return tuple(sorted(players.get(each, each) for each in ids))

        def lineup(written: str) -> str:
            sides = json.loads(written)
            return json.dumps([(place, won, team(ids), rest) for place, won, ids, rest in sides])

        def key(written: str) -> str:
            if written in (ALL_PLAYERS, ALL_PARTNERSHIPS):
                return written
            return team_key(team(map(int, written.split("-"))))

        return Counted(
            [row | columns | {"lineup": lineup(row["lineup"])} for row in self.outcomes],
            [row | columns | {"team": key(row["team"])} for row in self.tallies],
        )


def club_key(team: Team) -> str:
    """The key of the tally that includes theirs."""
    return ALL_PLAYERS if len(team) == 1 else ALL_PARTNERSHIPS


def count(match: Match, sheet: Sheet, players: Mapping[int, int]) -> Counted:
    """``players`` gives the id in each named seat. The rows do not yet say whose they are."""
    if not players:
        return Counted()
    lineup, offered = line_up(match, sheet, players), feats(match, sheet)
    values = {name: offered[name].value if name in offered else 0 for name in CLUB_RECORDS}
    tallies = []
    peers: dict[str, list[Counts]] = {}
    for team, seats in seats_by_team(match.rules.table, players).items():
        counts = count_hands(match, sheet, seats)
        tallies.append(_row(team_key(team), counts))
        peers.setdefault(club_key(team), []).append(counts)
    tallies += [_row(key, add_together(counted)) for key, counted in peers.items()]
    return Counted([values | {"lineup": json.dumps(lineup)}], tallies)


def store_counts(counted: Collection[Counted]) -> None:
    connection = db.session.connection()
    if outcomes := [row for each in counted for row in each.outcomes]:
        connection.execute(insert(Outcome), outcomes)
        connection.execute(insert(Tally), [row for each in counted for row in each.tallies])


def seated_in(match_id: int) -> dict[int, int]:
    seated = select(Seat.seat, Seat.player_id).filter_by(match_id=match_id)
    return dict(db.session.execute(seated).all())


def add_counts(record: MatchRecord, counted: Counted) -> None:
    whose = {"match_id": record.id, "club_id": record.club_id, "played_at": record.played_at}
    store_counts([counted.changed({}, **whose)])


def uncount_match(match_id: int) -> None:
    db.session.execute(delete(Outcome).filter_by(match_id=match_id))
    db.session.execute(delete(Tally).filter_by(match_id=match_id))


def recount_as(match_ids: Collection[int], players: Mapping[int, int], club_id: int) -> None:
    """Inside a transaction: these matches count for other players, or in another club."""

    def take(kind: type[Outcome | Tally]) -> list[Row]:
        taking = delete(kind).where(kind.match_id.in_(match_ids)).returning(*kind.__table__.c)
        return [row._asdict() for row in db.session.connection().execute(taking)]

    store_counts([Counted(take(Outcome), take(Tally)).changed(players, club_id=club_id)])


def _row(key: str, counts: Counts) -> Row:
    specials = {name: [rate.count, rate.of] for name, rate in counts.specials.items()}
    summed = {name: getattr(counts, name) for name in SUMMED}
    return summed | {"team": key, "specials": specials or None, "splits": pack(counts.splits)}
