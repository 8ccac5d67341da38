"""The changes of rules in a match's log."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import select

from scorekeeper.scoring import Match, Rules, ScoringError, parse_rules
from scorekeeper.scoring.changes import with_rules
from scorekeeper.scoring.rulebook.merging import Merge, touched
from scorekeeper.scoring.rulebook.problems import problems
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


def ways_back(match: Match, newest_first: list[RuleChange]) -> dict[int, Rules]:
    """For each change that can be taken back, the rules that the match would then have.

    It cannot be once a later change has touched the same setting, or if the rules without it
    would not make sense or could not score the hands.
    """
    found: dict[int, Rules] = {}
    since: set[tuple[str, str]] = set()
    for change in newest_first:
        places = touched(change.before, change.after)
        if not places & since:
            with suppress(ScoringError):
                rules = Merge(change.after, match.rules, change.before).rules()
                with_rules(match, rules)
                if set(problems(rules)) <= set(problems(change.before)):
                    found[change.id] = rules
        since |= places
    return found
