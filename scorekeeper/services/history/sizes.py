"""Cheap counts, which tell small work from heavy work before it starts."""

from collections.abc import Collection

from sqlalchemy import func, select

from scorekeeper.services.matches import MatchRef
from scorekeeper.store.database import db
from scorekeeper.store.models import MatchRecord, Player, Seat


def matches_played(club_id: int, player_ids: Collection[int]) -> int:
    # The ids are as they were sent, and may be too large to put in a query.
    own = set(db.session.scalars(select(Player.id).filter_by(club_id=club_id))) & set(player_ids)
    return db.session.scalar(select(func.count()).where(Seat.player_id.in_(own))) or 0


def hands_played(ref: MatchRef) -> int:
    summary = db.session.scalar(select(MatchRecord.summary).filter_by(id=ref.id))
    return int((summary or {}).get("hands", 0))
