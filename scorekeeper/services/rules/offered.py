"""The rule sets that a club can choose from."""

from sqlalchemy import select

from scorekeeper.scoring import PRESETS, Rules, parse_rules
from scorekeeper.store.database import db
from scorekeeper.store.models import RuleSet

FIRST_RULES = "family"


def rule_sets_on_offer(club_id: int | None) -> dict[str, Rules]:
    """The club's own rule sets by public id, then the presets by key."""
    live = select(RuleSet).filter_by(club_id=club_id, deleted_at=None)
    own = db.session.scalars(live.order_by(RuleSet.id))
    offered = {rule_set.public_id: parse_rules(rule_set.rules) for rule_set in own}
    return offered | {FIRST_RULES: PRESETS[FIRST_RULES]} | dict(PRESETS)
