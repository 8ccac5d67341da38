"""Deleting a rule set, restoring it, and erasing it once its time is up."""

from sqlalchemy import delete, select

from scorekeeper.scoring import parse_rules
from scorekeeper.services.clubs import lock_club
from scorekeeper.services.retention import KEPT_FOR
from scorekeeper.services.rules.rule_sets import (
    RuleSetInfo,
    describe,
    free_name,
    kept_in,
    kept_row,
    names_in_use,
    own_row,
    require_room,
)
from scorekeeper.store.database import db, writing
from scorekeeper.store.models import RuleSet, now


def delete_rule_set(club_id: int, key: str) -> None:
    """The club still names it as its default, to no effect unless it is restored."""
    with writing():
        lock_club(club_id)
        own_row(club_id, key).deleted_at = now()


def deleted_rule_sets(club_id: int) -> list[RuleSetInfo]:
    """Newest first. Those whose time is up are erased."""
    if db.session.scalar(select(RuleSet.id).filter_by(club_id=club_id).where(~kept_in(club_id))):
        with writing():
            lock_club(club_id)
            erase_expired_rule_sets(club_id)
    deleted = select(RuleSet).where(kept_in(club_id), RuleSet.deleted_at.is_not(None))
    return [
        describe(row) for row in db.session.scalars(deleted.order_by(RuleSet.deleted_at.desc()))
    ]


def restore_rule_set(club_id: int, key: str) -> RuleSetInfo:
    """Restoring one that is not deleted does nothing, so a second tap is harmless."""
    with writing():
        club, row = lock_club(club_id), kept_row(club_id, key)
        if row.deleted_at:
            require_room(club_id)
            bring_back(row)
        return describe(row, club.default_rules)


def bring_back(row: RuleSet) -> None:
    """Under the club's lock. Its name is numbered if another has taken it."""
    name = free_name(parse_rules(row.rules).name, names_in_use(row.club_id))
    row.rules, row.deleted_at = row.rules | {"name": name}, None


def erase_expired_rule_sets(club_id: int) -> None:
    """Under the club's lock."""
    expired = RuleSet.deleted_at < now() - KEPT_FOR
    db.session.execute(delete(RuleSet).filter_by(club_id=club_id).where(expired))
