"""A club's own rule sets. A match holds its rules in full, so nothing here touches one."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from itertools import count

from sqlalchemy import ColumnElement, select

from scorekeeper.scoring import PRESETS, Rules, limits, parse_rules
from scorekeeper.scoring.model import Json
from scorekeeper.scoring.names import name_key
from scorekeeper.scoring.rulebook.differences import amendment, nearest_preset
from scorekeeper.scoring.rulebook.problems import require_sound
from scorekeeper.scoring.rules.presets import amend
from scorekeeper.services import codes
from scorekeeper.services.clubs import Visitor, create_club, lock_club
from scorekeeper.services.errors import GoneError, NotFoundError, RefusedError
from scorekeeper.services.retention import KEPT_FOR, days_left
from scorekeeper.services.rules.offered import rule_sets_on_offer
from scorekeeper.store.database import db, writing
from scorekeeper.store.models import Club, RuleSet, now

MOST_RULE_SETS = 100
NAME_TAKEN = "There are already rules with that name. Choose another."


@dataclass(frozen=True, slots=True)
class RuleSetInfo:
    key: str  # a preset's key, or a rule set's public id
    rules: Rules
    preset: str  # the one that it grew from
    is_default: bool = False
    share_token: str | None = None
    days_left: int | None = None  # to restore it, once it is deleted

    @property
    def is_own(self) -> bool:
        return self.share_token is not None

    @property
    def is_deleted(self) -> bool:
        return self.days_left is not None


class RuleSetDeletedError(GoneError):
    """The club's own, and it can still be restored."""

    def __init__(self, info: RuleSetInfo) -> None:
        super().__init__(
            "These rules were deleted. Restore them on the Rules page.", "rule_set_deleted"
        )
        self.info = info


def list_rule_sets(club_id: int | None) -> list[RuleSetInfo]:
    """The club's own, then the presets."""
    club = db.session.get(Club, club_id) if club_id else None
    default = club.default_rules if club else None
    rows = db.session.scalars(select(RuleSet).filter_by(club_id=club_id, deleted_at=None))
    own = {row.public_id: row for row in rows}
    return [
        describe(own[key], default) if key in own else RuleSetInfo(key, rules, key, key == default)
        for key, rules in rule_sets_on_offer(club_id).items()
    ]


def find_rule_set(club_id: int | None, key: str) -> RuleSetInfo:
    for info in list_rule_sets(club_id):
        if info.key == key:
            return info
    raise RuleSetDeletedError(describe(kept_row(club_id, key)))


def has_rule_set(club_id: int, key: str) -> bool:
    found = select(RuleSet.id).filter_by(public_id=key).where(kept_in(club_id))
    return db.session.scalar(found) is not None


def find_shared(share_token: str) -> RuleSetInfo:
    row = db.session.scalar(select(RuleSet).filter_by(share_token=share_token, deleted_at=None))
    if row is None:
        raise NotFoundError
    return describe(row)


def names_in_use(club_id: int | None, but: str | None = None) -> set[str]:
    offered = rule_sets_on_offer(club_id)
    return {name_key(rules.name) for key, rules in offered.items() if key != but}


def free_name(wanted: str, in_use: Collection[str]) -> str:
    """The name, numbered if need be, so that no two rule sets look alike in a list."""
    stem = wanted[: limits.NAME - 4].rstrip()
    names = (wanted if place == 1 else f"{stem} {place}" for place in count(1))
    return next(name for name in names if name_key(name) not in in_use)


def add_rule_set(
    visitor: Visitor, rules: Rules, preset: str | None = None, *, exact_name: bool = False
) -> tuple[Visitor, RuleSetInfo]:
    """Save rules in the visitor's current club, making one if they have none.

    Rules that the club already has under that name are not saved twice. Unless the club has a
    default, the start form offers these next. A name in use is numbered, or with ``exact_name``
    refused.
    """
    require_sound(rules)
    with writing():
        if visitor.club is None:
            visitor = create_club(visitor)
        club = lock_club(visitor.clubs[0].id)
        own = [info for info in list_rule_sets(club.id) if info.is_own]
        for info in own:
            if info.rules == rules or (not exact_name and _is_copy(info.rules, rules)):
                return visitor, info
        if exact_name:
            _require_free(rules.name, names_in_use(club.id))
        require_room(club.id)
        row = RuleSet(
            club_id=club.id,
            public_id=codes.new_id(),
            share_token=codes.new_link_token(),
            preset=preset or nearest_preset(rules),
            rules=rules.to_json() | {"name": free_name(rules.name, names_in_use(club.id))},
        )
        db.session.add(row)
        _offer_next(club, row.public_id)
        return visitor, describe(row, club.default_rules)


def amend_rule_set(club_id: int, key: str, differences: Json) -> RuleSetInfo:
    """Change only what is named. A list is replaced whole, and a name in use is numbered."""
    with writing():
        club, row = lock_club(club_id), own_row(club_id, key)
        rules = amend(parse_rules(row.rules), differences)
        if differences.keys() - {"name"}:
            require_sound(rules)
        # Scorekeeper 0.1.0 allowed names that look alike, and they stay until they are changed.
        is_renamed = rules.name != parse_rules(row.rules).name
        name = free_name(rules.name, names_in_use(club_id, but=key) if is_renamed else ())
        return _store(club, row, rules.model_copy(update={"name": name}))


def revise_rule_set(club_id: int, seen: RuleSetInfo, rules: Rules) -> RuleSetInfo:
    """Store exactly ``rules`` in place of ``seen``, or refuse. If it was deleted, it comes back."""
    with writing():
        club, row = lock_club(club_id), kept_row(club_id, seen.key)
        if (parse_rules(row.rules), bool(row.deleted_at)) != (seen.rules, seen.is_deleted):
            raise RefusedError(
                "rule_set_changed", "Someone changed these rules just now. Try again."
            )
        if row.deleted_at:
            require_room(club_id)
        if row.deleted_at or rules.name != seen.rules.name:
            _require_free(rules.name, names_in_use(club_id, but=seen.key))
        row.deleted_at = None
        return _store(club, row, rules)


def keep_for_next_time(
    visitor: Visitor, source: RuleSetInfo, rules: Rules, *, updates: bool, as_default: bool
) -> RuleSetInfo:
    """Store rules in place of ``source`` or beside it, and have the start form offer them next."""
    with writing():
        club = lock_club(visitor.clubs[0].id)
        if rules == source.rules:
            kept = source
        elif updates:
            kept = revise_rule_set(club.id, source, require_sound(rules))
        else:
            _, kept = add_rule_set(visitor, rules, source.preset, exact_name=True)
        if as_default:
            club.default_rules = kept.key
        _offer_next(club, kept.key)
        return kept


def replace_share_link(club_id: int, key: str) -> None:
    with writing():
        lock_club(club_id)
        own_row(club_id, key).share_token = codes.new_link_token()


def set_default(visitor: Visitor, key: str, is_default: bool) -> tuple[Visitor, RuleSetInfo]:
    """Without a default, a new match starts from whatever was played last."""
    with writing():
        if visitor.club is None:
            visitor = create_club(visitor)
        club = lock_club(visitor.clubs[0].id)
        if is_default:
            club.default_rules = key
            _offer_next(club, key)
        elif club.default_rules == key:
            club.default_rules = None
        return visitor, find_rule_set(club.id, key)


def _is_copy(saved: Rules, rules: Rules) -> bool:
    """The same rules under the same name, or under the numbered one that they were given."""
    is_same_name = re.fullmatch(rf"{re.escape(rules.name)}( [0-9]+)?", saved.name) is not None
    return is_same_name and amendment(saved, rules).keys() <= {"name"}


def _offer_next(club: Club, key: str) -> None:
    """This drops the start form's quick changes, which would hide the rule set's own values."""
    club.last_setup = (club.last_setup or {}) | {"choice": {"key": key}}


def _store(club: Club, row: RuleSet, rules: Rules) -> RuleSetInfo:
    row.rules = rules.to_json()
    if (club.last_setup or {}).get("choice", {}).get("key") == row.public_id:
        _offer_next(club, row.public_id)
    return describe(row, club.default_rules)


def _require_free(name: str, in_use: Collection[str]) -> None:
    if name_key(name) in in_use:
        raise RefusedError("name_taken", NAME_TAKEN)


def require_room(club_id: int) -> None:
    if len(rule_sets_on_offer(club_id).keys() - PRESETS.keys()) >= MOST_RULE_SETS:
        raise RefusedError(
            "too_many_rule_sets", f"A club can keep {MOST_RULE_SETS} rule sets. Delete one first."
        )


def kept_in(club_id: int | None) -> ColumnElement[bool]:
    """The club's rule sets, with the deleted ones that can still be restored."""
    is_kept = RuleSet.deleted_at.is_(None) | (RuleSet.deleted_at >= now() - KEPT_FOR)
    return (RuleSet.club_id == club_id) & is_kept


def kept_row(club_id: int | None, key: str) -> RuleSet:
    row = db.session.scalar(select(RuleSet).filter_by(public_id=key).where(kept_in(club_id)))
    if row is None:
        raise NotFoundError
    return row


def own_row(club_id: int, key: str) -> RuleSet:
    if key in PRESETS:
        raise RefusedError(
            "preset_is_fixed", "A preset cannot be changed or deleted. Make a copy of it instead."
        )
    row = kept_row(club_id, key)
    if row.deleted_at:
        raise RuleSetDeletedError(describe(row))
    return row


def describe(row: RuleSet, default: str | None = None) -> RuleSetInfo:
    key, rules = row.public_id, parse_rules(row.rules)
    preset = row.preset if row.preset in PRESETS else nearest_preset(rules)
    left = days_left(row.deleted_at) if row.deleted_at else None
    return RuleSetInfo(key, rules, preset, key == default, row.share_token, left)
