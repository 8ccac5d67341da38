"""Who might be at the table, with what fair teams are chosen by."""

from collections import Counter
from dataclasses import dataclass

from sqlalchemy import select

from scorekeeper.insight.stats.fair_teams import Present
from scorekeeper.insight.stats.nights import Period
from scorekeeper.insight.stats.ratings import START
from scorekeeper.scoring.names import name_key
from scorekeeper.services.history import listing
from scorekeeper.services.history.players import all_players
from scorekeeper.services.history.ratings import ratings_now
from scorekeeper.services.history.tallies import during
from scorekeeper.store.database import db
from scorekeeper.store.models import MatchRecord, Seat


@dataclass(frozen=True, slots=True)
class Attendance:
    known: dict[str, Present]  # by ``name_key``
    regulars: list[str]  # those of them who have not retired

    def of(self, name: str) -> Present:
        """Someone new has the rating that everyone starts with."""
        return self.known.get(name_key(name)) or Present(name, START, 0)


def attendance(club_id: int, tonight: Period) -> Attendance:
    ratings, players = ratings_now(club_id), all_players(club_id).values()
    seated = (
        select(Seat.player_id)
        .join(MatchRecord, MatchRecord.id == Seat.match_id)
        .where(*listing.kept(club_id), *during(MatchRecord.played_at, tonight))
        .where(MatchRecord.state != "abandoned")
    )
    played = Counter(db.session.scalars(seated))
    keyed = {name_key(each.name): each for each in players}
    return Attendance(
        {
            key: Present(each.name, ratings.get(key, START), played[each.id])
            for key, each in keyed.items()
        },
        [each.name for each in players if not each.retired],
    )
