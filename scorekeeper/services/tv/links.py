"""What members do with their current club's TV link."""

from sqlalchemy import delete, select, update

from scorekeeper.services import codes
from scorekeeper.services.clubs import Visitor, lock_own_club
from scorekeeper.services.errors import GoneError
from scorekeeper.services.matches import MatchRef
from scorekeeper.store.database import db, writing
from scorekeeper.store.models import TvLink, now

_IS_OFF = "The club’s TV link was turned off. Make a new one on the club’s page."


def tv_code(club_id: int) -> str | None:
    return db.session.scalar(select(TvLink.code).where(TvLink.club_id == club_id))


def make_link(member: Visitor) -> None:
    """One that exists is kept, so that a second tap does not cut a television off."""
    with writing():
        club = lock_own_club(member, member.clubs[0].id)
        if tv_code(club.id) is None:
            db.session.add(TvLink(club_id=club.id, code=codes.new_tv_code()))


def replace_link(member: Visitor) -> None:
    _change(member, code=codes.new_tv_code())


def put_on_tv(member: Visitor, ref: MatchRef) -> None:
    _change(member, match_id=ref.id, chosen_at=now())


def turn_off(member: Visitor) -> None:
    with writing():
        club = lock_own_club(member, member.clubs[0].id)
        db.session.execute(delete(TvLink).where(TvLink.club_id == club.id))


def _change(member: Visitor, **values: object) -> None:
    with writing():
        club = lock_own_club(member, member.clubs[0].id)
        if tv_code(club.id) is None:
            raise GoneError(_IS_OFF)
        db.session.execute(update(TvLink).where(TvLink.club_id == club.id).values(values))
