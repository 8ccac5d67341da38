"""Finding out about a blank match that its event has deleted."""

from sqlalchemy import select

from scorekeeper.services import matches
from scorekeeper.services.errors import NotFoundError
from scorekeeper.services.events.finding import EventRef, event_of_match
from scorekeeper.store.database import db
from scorekeeper.store.models import MatchRecord


def is_deleted(club_id: int, match_id: str) -> bool:
    try:
        matches.find_match([club_id], match_id)
    except NotFoundError:
        return True
    return False


def event_that_had(club_id: int, match_id: str) -> EventRef | None:
    named = select(MatchRecord.id).filter_by(club_id=club_id, public_id=match_id)
    return None if (found := db.session.scalar(named)) is None else event_of_match(found)
