"""A match's chances. Only readers work them out, so no save waits for them."""

import hashlib

from scorekeeper.insight.chances.course import Course, chances_now, course_of
from scorekeeper.insight.chances.estimator import Estimator, Shares, learn
from scorekeeper.insight.narration.highlights import scored_hands, told_hands
from scorekeeper.scoring import Rules
from scorekeeper.services.matches.chances.earlier import earlier_hands, earlier_matches
from scorekeeper.services.matches.finding import MatchRef
from scorekeeper.services.matches.stored import StoredMatch
from scorekeeper.services.recent import Recent

MOST_KEPT = 400

# By a digest of all that one is learned from, so none is ever stale. Each keeps its own answers.
_estimators = Recent[Estimator](MOST_KEPT)


def match_course(ref: MatchRef, stored: StoredMatch) -> Course | None:
    """None for a match with no hand to tell of."""
    if not told_hands(stored.sheet):
        return None
    return course_of(stored.match, stored.sheet, _estimator(ref, stored.match.rules))


def live_chances(ref: MatchRef, stored: StoredMatch) -> Shares | None:
    """None before the first hand is scored, and once the match is over."""
    if stored.sheet.result or not scored_hands(stored.sheet):
        return None
    return chances_now(stored.match, stored.sheet, _estimator(ref, stored.match.rules))


def _estimator(ref: MatchRef, rules: Rules) -> Estimator:
    earlier = earlier_matches(ref)
    key = hashlib.sha256(f"{earlier} {rules.model_dump_json()}".encode()).digest()
    return _estimators.get(key, lambda: learn(rules, earlier_hands(earlier, rules)))
