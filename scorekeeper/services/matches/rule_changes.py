"""The changes of rules in a match's log."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import select

from scorekeeper.scoring import Rules, parse_rules
from scorekeeper.services.matches.finding import MatchRef
from scorekeeper.store.database import db
from scorekeeper.store.models import LogEntry


@dataclass(frozen=True, slots=True)
class RuleChange:
    id: int
    at: datetime
    device_name: str
    before: Rules
    after: Rules


def list_rule_changes(ref: MatchRef) -> list[RuleChange]:
    """Newest first."""
    logged = select(LogEntry).filter_by(match_id=ref.id, field="rules").order_by(LogEntry.id.desc())
    return [
        RuleChange(row.id, row.at, row.device_name, parse_rules(row.before), parse_rules(row.after))
        for row in db.session.scalars(logged)
        if row.before != row.after
    ]
