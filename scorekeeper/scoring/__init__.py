"""House rules, a match and its sheet. Pure: no Flask, no database, no clock.

The names exported here are public. The modules behind them are internal.
"""

from scorekeeper.scoring.changes import Change, apply_change, parse_change
from scorekeeper.scoring.errors import ConflictError, IllegalError, MalformedError, ScoringError
from scorekeeper.scoring.fold import score
from scorekeeper.scoring.match import Hand, Match
from scorekeeper.scoring.parse import parse_match
from scorekeeper.scoring.rules import Rules
from scorekeeper.scoring.rules.presets import PRESETS, parse_rules
from scorekeeper.scoring.sheet import Result, Sheet

__all__ = [
    "PRESETS",
    "Change",
    "ConflictError",
    "Hand",
    "IllegalError",
    "MalformedError",
    "Match",
    "Result",
    "Rules",
    "ScoringError",
    "Sheet",
    "apply_change",
    "parse_change",
    "parse_match",
    "parse_rules",
    "score",
]
